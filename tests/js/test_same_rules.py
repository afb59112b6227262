"""The browser's copy of the rules and words gives the same answers as the Python."""

from dataclasses import asdict, replace
from datetime import date, datetime
from random import Random
from types import SimpleNamespace

from scorekeeper.history.nights import Night
from scorekeeper.history.results import result_of
from scorekeeper.play import limits
from scorekeeper.play.adjustments import MOST_ADJUSTMENTS
from scorekeeper.play.game_checks import MOST_TOTAL
from scorekeeper.play.new_games import night_of
from scorekeeper.sparts import deal
from scorekeeper.sparts.checks import only_miscounts, problems_with
from scorekeeper.sparts.round import CARDS, COUNTS, Round
from scorekeeper.sparts.rules import NAMED_SETS, Rules
from scorekeeper.sparts.sheet import Adjustment
from scorekeeper.sparts.words import distinct_short, isolated
from scorekeeper.store.game import Game, Seat, StoredRound
from scorekeeper.store.looks import COLOURS, looks
from scorekeeper.store.names import name_key

from ..rounds import played_round, random_rules, with_a_moon
from ..sparts.test_scoring import CASES

NOBODY = -1
PEOPLE = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gita", "Hugo", "Iris"]
NAMES = [
    *("Ada", "ada", "Ada King", "Adam", "Dan", "Daniel", "Danielle", "Dev", "D", "Étienne", "Zoë"),
    *("Christopher Lee", "Christopher Reeve", "Christopher Robin", "O’Neil", "O'Neil", "Strauß"),
    *("STRAUSS", "Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", "李小龍", "李小龙先生", "דוד", "محمد", "🎲 Dice", "😀"),
    *("Eve\u202e", "\u2800", "\uff21\uff44\uff41", " Ben  Hur ", "Be\u200bn", "1e5", "?"),
]


def random_round(random, rules, seats):
    """Played out legally, but for bids that may add up. Now and then it has a moon."""
    players = random.randint(rules.fewest_players, min(seats, 6))
    round = played_round(random.random(), players, replace(rules, last_bid="free"))
    if random.random() < 0.25:
        round = with_a_moon(random, round)
    if random.random() < 0.1:
        round = replace(round, bids=round.tricks)
    order = list(range(players))
    while len(order) < seats:
        order.insert(random.randint(0, len(order)), None)
    return round.reseated(order)


def miscounted(random, round):
    for _ in range(random.randint(0, 3)):
        field = random.choice(["tricks", "hearts", "hearts", *CARDS])
        if field in CARDS:
            round = replace(round, **{field: random.choice([None, *round.dealt_in])})
        else:
            counts = list(getattr(round, field))
            counts[random.choice(round.dealt_in)] = random.randint(0, 8)
            round = replace(round, **{field: tuple(counts)})
    return round


def random_game(random):
    rules = random_rules(random)
    names = random.sample(PEOPLE, random.choice(rules.game_sizes))
    seats, rounds = len(names), []
    for number in range(1, random.randint(1, 6)):
        round = random_round(random, rules, seats)
        slip = miscounted(random, round)
        stands = random.random() < 0.2 and only_miscounts(problems_with(slip, rules, names))
        rounds.append(StoredRound(number, 0, slip if stands else round))
    if random.random() < 0.1:
        rules = replace(rules, fewest_players=min(seats, 4))  # Changed after three were dealt in.
    away = random.sample(range(1, seats), random.choice([0, 0, 1]))
    return Game(
        id=str(random.random()),
        played_on=date(2026, 3, 14),
        started_at=datetime(2026, 3, 14),
        planned_rounds=max(len(rounds) + random.choice([0, 1, 1, 4]), 1),
        target=random.choice([None, None, 30, 150, -30, -150]),
        rules=rules,
        seats=tuple(Seat(n, name, name, away=n in away) for n, name in enumerate(names)),
        dealer=0,
        rounds=tuple(rounds),
        adjustments=tuple(
            Adjustment(str(n), random.randrange(seats), random.randint(-99, 99), "Renege", n)
            for n in random.sample(range(6), random.choice([0, 0, 2]))
        ),
        ended_early=random.choice([*[None] * 8, "counted", "uncounted"]),
    )


def cells_of(round):
    counts = {f"{name}.{s}": getattr(round, name)[s] for name in COUNTS for s in round.dealt_in}
    return counts | {c: NOBODY if round.holder(c) is None else round.holder(c) for c in CARDS}


def on_a_phone(game):
    return {
        "players": [
            {"id": s.player_id, "name": s.name, "away": s.away, "colour": s.colour, "initial": None}
            for s in game.seats
        ],
        "rounds": [
            {"number": r.number, "cells": cells_of(r.calls), "sitters": r.calls.sitting_out}
            | {"scored": True}
            for r in game.rounds
        ],
        "adjustments": [asdict(a) | {"afterRound": a.after_round} for a in game.adjustments],
        "rules": game.rules.to_dict(),
        "plannedRounds": game.planned_rounds,
        "target": game.target,
        "dealer": game.dealer,
        "endedEarly": game.ended_early,
        "finalTotals": None,
    }


def as_lists(value):
    return [as_lists(part) for part in value] if isinstance(value, list | tuple) else value


def test_random_games_score_the_same_under_random_rules(js):
    random = Random(0)
    games = [random_game(random) for _ in range(600)]
    answers = js(
        """(games) => games.map(sheetOf).map((sheet) => ({
            totals: sheet.lines.map(({totals}) => totals),
            standing: [sheet.totals, sheet.places, sheet.partTimers, sheet.finished, sheet.bags],
            rounds: sheet.rounds.map((round) => [
                round.moon,
                round.asCalled,
                round.scores.map(({bid, cards, sitOut, bags}) => [bid, cards, sitOut, bags]),
                sheet.seats.map((seat) =>
                    arithmetic(sheet.game.rules, round, seat).reduce((sum, [, n]) => sum + n, 0)),
            ]),
            reach: [widestSwing(sheet), sheet.seats.map((seat) => gapToClose(sheet, seat))],
        }))""",
        [on_a_phone(game) for game in games],
    )
    for game, answer in zip(games, answers, strict=True):
        sheet = game.sheet
        expected = {
            "totals": [line.totals for line in sheet.lines],
            "standing": [game.totals, game.places, game.part_timers, game.finished, sheet.bags],
            "rounds": [
                [
                    line.moon,
                    bool(game.problems(line.round)),
                    [
                        *zip(
                            line.bid_points,
                            line.card_points,
                            line.sit_out_points,
                            line.bags,
                            strict=True,
                        )
                    ],
                    line.points,
                ]
                for line in sheet.rounds
            ],
            "reach": [game.widest_swing, game.gaps_to_close],
        }
        assert answer == {name: as_lists(value) for name, value in expected.items()}, game
    lines = [line for game in games for line in game.sheet.rounds]
    assert sum(line.moon is not None for line in lines) > 50
    assert sum(any(line.bag_penalties) for line in lines) > 50
    assert sum(game.sheet.reaches(game.target) for game in games) > 50


def test_a_night_is_ranked_the_same(js):
    random = Random(4)
    nights = [[random_game(random) for _ in range(3)] for _ in range(60)]
    answers = js(
        """(nights) => nights.map((games) => nightStandings(games.map(sheetOf)).map(
            (row) => [row.place, row.player.name, row.games, row.wins, row.leaguePoints, row.points]
        ))""",
        [[on_a_phone(game) for game in games] for games in nights],
    )
    for games, answer in zip(nights, answers, strict=True):
        standings = Night(games[0].played_on, tuple(map(result_of, games))).standings
        assert answer == [
            [s.place, s.name, s.games, s.wins, s.league_points, s.total] for s in standings
        ]


def test_the_named_sets_are_the_same(js):
    assert js("() => NAMED_SETS") == {name: rules.to_dict() for name, rules in NAMED_SETS.items()}


def test_checks_match_on_worked_and_random_rounds(js):
    random = Random(1)
    worked = CASES["scored"] + CASES["impossible"]
    tables = [(Round.from_dict(case["round"]), Rules(**case["rules"])) for case in worked]
    tables = [table for table in tables if not table[0].sitting_out]
    for _ in range(600):
        round = random_round(random, Rules(fewest_players=3), random.randint(3, 8))
        tables.append((miscounted(random, round), random_rules(random)))
    answers = js(
        "(cases) => cases.map((each) => clashes(...each).map(({code}) => code).sort())",
        [(cells_of(round), round.dealt_in, rules.to_dict()) for round, rules in tables],
    )
    for (round, rules), codes in zip(tables, answers, strict=True):
        assert codes == sorted(p.code for p in problems_with(round, rules, PEOPLE))
    assert len({code for codes in answers for code in codes}) == 8


def test_a_legal_round_meets_no_clash_while_it_is_entered_in_any_order(js):
    random, cases = Random(2), []
    for _ in range(300):
        rules = random_rules(random)
        round = played_round(random.random(), random.choice(rules.table_sizes), rules)
        cells = list(cells_of(round).items())
        cases.append((random.sample(cells, len(cells)), round.dealt_in, rules.to_dict()))
    faults = js(
        """(cases) => cases.flatMap(([cells, dealtIn, rules]) => cells.flatMap(
            (_, last) => clashes(Object.fromEntries(cells.slice(0, last + 1)), dealtIn, rules)
        ))""",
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
    keys = js("(names) => names.map(folded)", NAMES)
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
        "target": MOST_TOTAL,
    }
    moments = ["2026-03-01T04:59", "2026-03-01T05:00", "2027-01-01T00:00", "2026-12-31T23:59"]
    nights = js("(moments) => moments.map((moment) => at(moment, tonight))", moments)
    assert nights == [night_of(datetime.fromisoformat(moment)).isoformat() for moment in moments]
