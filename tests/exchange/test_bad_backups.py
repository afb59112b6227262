"""A backup is held to the same checks as a table, and its problems say where they are."""

import json

import pytest

from ..anything import with_part
from .test_anything import BACKUP, problems_in

ROUND, LOG = ("games", 0, "rounds", 0), ("games", 0, "log")


@pytest.mark.parametrize(
    ("path", "part", "expected"),
    [
        (("version",), 4, "This backup is from a newer release."),
        (("format",), "bridge", "This JSON is not a Sparts scorekeeper’s backup."),
        (("players", 1, "name"), "B" * 41, "Player 2: A name can have 40 characters"),
        (("players", 1), BACKUP["players"][0], "Player 2: The id"),
        (("nights", 0, "notes"), "x" * 40_001, "Night 1: The notes can have 40,000 characters"),
        (("games",), BACKUP["games"] * 2, "Game 2: An earlier game has the same id."),
        (("games", 0, "planned_rounds"), 121, "Game 1: The number of rounds must be"),
        (("games", 0, "players"), BACKUP["games"][0]["players"][:1] * 4, "Game 1: Cleo has two"),
        ((*ROUND, "tricks", 0), 4, "Game 1, round 1: The tricks add up to 14"),
        (ROUND, {"dealer": 0, "bids": [1] * 4}, "Game 1: Round 1 has no tricks"),
        (("games", 0, "adjustments", 0, "seat"), 4, "Game 1, adjustment 1: The seat must be"),
        ((*LOG, 0, "before", "bids", 0), 14, "Game 1, line 1 of the log: Cleo’s bid must be"),
        ((*LOG, 1, "after"), None, "Game 1, line 2 of the log: Its before and after do not"),
        ((*LOG, 7, "before", "dealers"), [], "Game 1, line 8 of the log: The number of dealers"),
    ],
)
def test_a_bad_backup_is_refused_with_the_place_and_the_cause(path, part, expected):
    (problem,) = problems_in(json.dumps(with_part(BACKUP, path, part)).encode())
    assert problem.startswith(expected)


def test_json_that_would_exhaust_the_server_is_refused():
    assert problems_in(b'{"a":' * 100_000)[0].startswith("This JSON is damaged")
    assert problems_in(b'{"a":[' + b"{}," * 4_000_000)[0].startswith("This file is too large")
