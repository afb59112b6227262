"""Why an entry is not carried out.

An entry waits for:

missing    an entry that its author had seen, and the server has not
game       the start of its game
early      the rounds before its own
binned     its game to come out of the bin

It is disputed over:

numbers    cells that someone else has filled in otherwise
sitters    who sat out
seating    a player who has lost their seat, or whose name was swapped with another's
wiped      a round that was taken back or thrown in meanwhile
overtaken  a take-back or an ending, when the table has gone on meanwhile
ended      a round or an arrival, when the game is over
length     the number of rounds, or the target
rules      a house rule
twice      an adjustment that someone else has made too
playing    a start, when some of its players are in another game
refused    anything that cannot be read or cannot have happened
"""

from collections.abc import Collection
from typing import Any

from ...store.game import Game
from ...store.log import log_of
from ...store.models import Change


class Waiting(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Obsolete(Exception):
    """The entry is about something that is gone, and is too slight to ask anyone about."""


class Dispute(Exception):
    """Two authors differ, so a person must settle it.

    `theirs` is what stands in the way, and `by` the player who said that. If part of the entry
    could be carried out, `game` is the result and `rest` is what is left to decide.
    """

    def __init__(
        self,
        reason: str,
        theirs: object = None,
        *,
        by: str | None = None,
        usable: bool = True,
        game: Game | None = None,
        rest: dict[str, Any] | None = None,
    ) -> None:
        self.reason = reason
        self.facts = {"theirs": theirs, "by": by, "usable": usable}
        self.game = game
        self.rest = rest or {}


def last_to_change(game: Game, *changes: Change, of: Collection[str] = ()) -> str | None:
    """The player who made the latest such change, if they said who they are.

    With `of`, it must have been a change to one of those values.
    """
    for line in reversed(log_of(game)):
        before, after = line.before or {}, line.after or {}
        if line.change in changes and (not of or any(before.get(n) != after.get(n) for n in of)):
            return line.author.player_id if line.author else None
    return None
