"""With no server, the end of a game is told in the words that the server would use."""

import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from scorekeeper.history import game_recap
from scorekeeper.history.nights import Night
from scorekeeper.history.results import result_of

from .test_same_rules import on_a_phone, random_game


def test_a_win_and_a_night_are_told_the_same(js, monkeypatch):
    monkeypatch.setattr(game_recap, "feats", lambda *_: [])  # Those need a group's history.
    random, ways = Random(5), set()
    for _ in range(300):
        drawn = [replace(random_game(random), ended_early="counted") for _ in range(2)]
        games = [game for game in drawn if game.rounds]
        if not games:
            continue
        night = Night(games[0].played_on, tuple(map(result_of, games)))
        told = [game_recap.game_recap(game, SimpleNamespace(nights=[night])) for game in games]
        assert js(
            """(games) => games.map(sheetOf).map(
                (sheet, _, all) => [winnerLine(sheet), howItWasWon(sheet), howTheNightStands(all)]
            )""",
            [on_a_phone(game) for game in games],
        ) == [[each.headline, each.how, each.footnote] for each in told]
        ways |= {re.sub(r"[\d−]+", "N", each.how) for each in told}
    assert len(ways) == 7
