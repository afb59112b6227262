"""The browser's copy of the rules and words gives the same answers as the Python."""

from dataclasses import asdict, replace
from datetime import datetime
from random import Random
from types import SimpleNamespace

from scorekeeper.play import limits
from scorekeeper.play.adjustments import MOST_ADJUSTMENTS
from scorekeeper.play.new_games import night_of
from scorekeeper.sparts import deal
from scorekeeper.sparts.checks import problems_with
from scorekeeper.sparts.round import CARDS, Round
from scorekeeper.sparts.rules import CHOICES, RULE_NAMES, Rules
from scorekeeper.sparts.scoring import arithmetic
from scorekeeper.sparts.words import distinct_short, isolated
from scorekeeper.store.looks import COLOURS, looks
from scorekeeper.store.names import name_key
from scorekeeper.web.api.table_json import lookups

from ..rounds import played_round
from ..sparts.test_scoring import CASES

NAMES = [
    *("Ada", "ada", "Ada King", "Adam", "Dan", "Daniel", "Danielle", "Dev", "D", "Étienne", "Zoë"),
    *("Christopher Lee", "Christopher Reeve", "Christopher Robin", "O’Neil", "O'Neil", "Strauß"),
    *("STRAUSS", "Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", "李小龍", "李小龙先生", "דוד", "محمد", "🎲 Dice", "😀"),
    *("Eve\u202e", "\u2800", "\uff21\uff44\uff41", " Ben  Hur ", "Be\u200bn", "1e5", "?"),
]


def random_rules(random):
    return Rules(
        **{
            name: random.choice(CHOICES[name]) if name in CHOICES else random.randint(-100, 100)
            for name in RULE_NAMES
        }
    )


def with_sitters(random, round):
    """The round at a table of up to eight, where the others sit out."""
    order = list(range(len(round.bids)))
    for _ in range(random.randint(0, max(deal.GAME_SIZES) - len(order))):
        order.insert(random.randint(0, len(order)), None)
    return round.reseated(order)


def random_table(random):
    rules = random_rules(random)
    return played_round(random.random(), random.choice(deal.TABLE_SIZES), rules), rules


def miscounted(random, round):
    players = len(round.bids)
    for _ in range(random.randint(0, 3)):
        field = random.choice(["tricks", "hearts", "hearts", *CARDS])
        if field in CARDS:
            round = replace(round, **{field: random.choice([None, *range(players)])})
        else:
            counts = list(getattr(round, field))
            counts[random.randrange(players)] = random.randint(0, 8)
            round = replace(round, **{field: tuple(counts)})
    return round


def as_json(round, rules):
    size = len(round.dealt_in)
    return {
        "round": {"sitting_out": [], **round.to_dict()},
        "dealtIn": round.dealt_in,
        "game": {
            "rules": rules.to_dict(),
            "lookups": {size: lookups(rules).get(size)},
            "players": round.bids,
        },
    }


def test_checks_and_arithmetic_match_on_worked_and_random_rounds(js):
    random = Random(1)
    worked = CASES["scored"] + CASES["impossible"]
    tables = [(Round.from_dict(case["round"]), Rules(**case["rules"])) for case in worked]
    tables = [table for table in tables if not table[0].sitting_out]
    for _ in range(500):
        round, rules = random_table(random)
        tables.append((with_sitters(random, miscounted(random, round)), rules))
    answers = js(
        """(cases) => cases.map(({round, dealtIn, game}) => {
            const keys = range(round.bids.length);
            const deal = {cells: cellsFromJson(round, keys), dealtIn};
            const scored = {...deal, scores: scoresOf(game, deal)};
            const codes = clashes(deal.cells, dealtIn, game.rules).map(({code}) => code);
            return [codes, keys.map((key) => arithmetic({game}, scored, key))];
        })""",
        [as_json(*table) for table in tables],
    )
    for (round, rules), (codes, steps) in zip(tables, answers, strict=True):
        seats = range(len(round.bids))
        assert codes == [p.code for p in problems_with(round, rules, NAMES[: len(seats)])]
        if not {"out_of_range", "ten_without_heart"} & set(codes):
            assert steps == [list(map(list, arithmetic(round, seat, rules))) for seat in seats]
    assert len({code for codes, _ in answers for code in codes}) == 6


def test_a_legal_round_meets_no_dimmed_key_or_wrong_guess_in_any_order(js):
    random = Random(2)
    cases = []
    for _ in range(300):
        round, rules = random_table(random)
        shuffle = {"shuffle": random.sample(range(21), 21)}
        cases.append(as_json(with_sitters(random, round), rules) | shuffle)
    faults = js(
        """(cases) => cases.flatMap(({round, dealtIn, game: {rules}, shuffle}) => {
            const full = cellsFromJson(round, range(round.bids.length));
            const typed = {};
            return shuffle.map((i) => Object.keys(full)[i]).filter(Boolean).flatMap((id) => {
                typed[id] = full[id];
                const worked = workOut(typed, dealtIn, rules);
                const wrong = Object.keys(worked).filter((other) => worked[other] !== full[other]);
                return [...wrong, ...clashes({...typed, ...worked}, dealtIn, rules)];
            });
        })""",
        cases,
    )
    assert faults == []


def test_looks_and_short_names_match(js):
    random = Random(3)
    tables = [
        [
            {
                "name": name,
                "colour": random.choice(COLOURS[: random.choice([3, 12])]),
                "initial": random.choice([None, None, None, "A", "Da"]),
            }
            for name in random.sample(NAMES, random.choice(deal.GAME_SIZES))
        ]
        for _ in range(400)
    ]
    assert js("(tables) => tables.map(looks)", tables) == [
        [asdict(look) for look in looks([SimpleNamespace(**player) for player in table])]
        for table in tables
    ]
    cases = [([player["name"] for player in table], random.randint(3, 12)) for table in tables]
    short = js("(cases) => cases.map((each) => distinctShort(...each))", cases)
    assert short == [distinct_short(*case) for case in cases]


def test_names_are_told_apart_and_isolated_alike(js):
    keys = js("(names) => names.map(nameKey)", NAMES)
    python_keys = [name_key(name) for name in NAMES]
    assert [keys.index(key) for key in keys] == [python_keys.index(key) for key in python_keys]
    assert js("(names) => names.map(isolated)", NAMES) == [isolated(name) for name in NAMES]


def test_the_limits_and_the_end_of_a_night_match(js):
    assert js("() => LIMITS") == {
        "name": limits.NAME_LENGTH,
        "reason": limits.LINE_LENGTH,
        "rounds": limits.MOST_ROUNDS,
        "adjustment": limits.MOST_ADJUSTMENT,
        "adjustments": MOST_ADJUSTMENTS,
    }
    moments = ["2026-03-01T04:59", "2026-03-01T05:00", "2027-01-01T00:00", "2026-12-31T23:59"]
    assert js("(moments) => moments.map((moment) => nightOf(new Date(moment)))", moments) == [
        night_of(datetime.fromisoformat(moment)).isoformat() for moment in moments
    ]
