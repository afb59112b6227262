"""The browser's copy of the rules gives the same answers as the Python."""

import json
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.sparts import deal
from scorekeeper.sparts.checks import problems_with
from scorekeeper.sparts.round import CARDS, Round
from scorekeeper.sparts.rules import CHOICES, RULE_NAMES, Rules
from scorekeeper.sparts.scoring import bid_points, bid_table, card_points
from scorekeeper.sparts.standings import places

from ..rounds import NAMES, played_round
from ..sparts.test_scoring import CASES


@pytest.fixture
def run(phone):
    """Calls a script for each case, with the modules `sparts` and `cells` in reach."""
    folder = phone.locator("script[src$='page.js']").get_attribute("src").removesuffix("page.js")
    return lambda script, cases: json.loads(
        phone.evaluate(
            f"""async (cases) => {{
            const sparts = await import("{folder}../game/sparts.js");
            const cells = await import("{folder}../game/cells.js");
            return JSON.stringify(JSON.parse(cases).map({script}));
        }}""",
            json.dumps(cases),
        )
    )


def random_table(random):
    rules = Rules(
        **{
            name: random.choice(CHOICES[name]) if name in CHOICES else random.randint(-100, 100)
            for name in RULE_NAMES
        }
    )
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
    table = bid_table(rules, len(round.bids))
    return {"round": round.to_dict(), "rules": rules.to_dict(), "bid_table": table}


def test_checks_and_scores_match_on_worked_and_random_rounds(run):
    random = Random(1)
    worked = CASES["scored"] + CASES["impossible"]
    tables = [(Round.from_dict(case["round"]), Rules(**case["rules"])) for case in worked]
    for _ in range(1500):
        round, rules = random_table(random)
        tables.append((miscounted(random, round), rules))
    answers = run(
        """(game) => {
            const seats = sparts.range(game.round.bids.length);
            const round = cells.fromApi(game.round, seats);
            const scores = seats.map((seat) => sparts.score(round, seat, game));
            const codes = sparts.clashes(round, seats.length, game.rules).map((c) => c.code);
            return [codes, scores.map((s) => s.bid), scores.map((s) => s.cards)];
        }""",
        [as_json(*table) for table in tables],
    )
    for (round, rules), (codes, bids, cards) in zip(tables, answers, strict=True):
        assert codes == [p.code for p in problems_with(round, rules, NAMES[: len(round.bids)])]
        if not {"out_of_range", "ten_without_heart"} & set(codes):
            assert (tuple(bids), tuple(cards)) == (
                bid_points(round, rules),
                card_points(round, rules),
            )
    assert len({code for codes, *_ in answers for code in codes}) == 6


def test_a_legal_round_meets_no_dimmed_key_or_wrong_guess_in_any_order(run):
    random = Random(2)
    cases = [
        as_json(*random_table(random)) | {"shuffle": random.sample(range(21), 21)}
        for _ in range(600)
    ]
    faults = run(
        """({round, rules, shuffle}) => {
            const players = round.bids.length;
            const full = cells.fromApi(round, sparts.range(players));
            const typed = {};
            return shuffle.map((i) => Object.keys(full)[i]).filter(Boolean).flatMap((id) => {
                typed[id] = full[id];
                const worked = sparts.workOut(typed, players, rules);
                const wrong = Object.keys(worked).filter((other) => worked[other] !== full[other]);
                return [...wrong, ...sparts.clashes({...typed, ...worked}, players, rules)];
            });
        }""",
        cases,
    )
    assert faults == [[]] * len(cases)


def test_the_rotation_and_places_match(run):
    random = Random(3)
    cases = [[random.randint(-3, 3) for _ in range(n)] for n in deal.TABLE_SIZES for _ in range(20)]
    answers = run(
        """(totals, number) => {
            const n = totals.length;
            return [sparts.places(totals), sparts.tricksInRound(n), sparts.kittySize(n),
                sparts.passOffset(number, n), sparts.biddingOrder(number % n, sparts.range(n))];
        }""",
        cases,
    )
    assert answers == [
        [
            list(places(totals)),
            deal.tricks_in_round(len(totals)),
            deal.kitty_size(len(totals)),
            deal.pass_offset(number, len(totals)),
            deal.bidding_order(number % len(totals), len(totals)),
        ]
        for number, totals in enumerate(cases)
    ]
