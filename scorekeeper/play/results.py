"""Correcting a result: an old game that is known only by its date, players and final totals."""

from collections.abc import Sequence

from sqlalchemy import update

from ..sparts.problems import Refused
from ..store.game import Game
from ..store.groups import Group
from ..store.log import Logged
from ..store.models import SeatRow, db
from .game_checks import checked_totals
from .games import write_date
from .limits import clean_date
from .log import add_entry
from .roster import Roster
from .rounds import refuse_if_reseated
from .setup import renamed, write_seating
from .transaction import edit_game


def correct_result(
    group: Group,
    game_id: str,
    *,
    totals: Sequence[object],
    names: Sequence[object] | None = None,
    played_on: object = None,
    setup_version: int | None = None,
) -> Game:
    """`totals` and `names` have an entry for each seat. None, there or for all, changes nothing."""

    def edit(game: Game) -> None:
        if game.final_totals is None:
            message = "This game’s totals come from its rounds. Correct those instead."
            raise Refused.because("has_rounds", message)
        refuse_if_reseated(game, setup_version)
        if len(totals) != len(game.seats) or len(names or totals) != len(game.seats):
            raise Refused.because("incomplete", "Give a name and a total for each player.")
        merged = [old if new is None else new for old, new in zip(game.totals, totals, strict=True)]
        write_totals(game, checked_totals(merged, game.names))
        if names:
            roster = Roster(group)
            write_seating(game, roster, players=renamed(game, roster, names))
        if played_on is not None:
            write_date(group, game, clean_date(played_on))

    return edit_game(group, game_id, edit)


def write_totals(game: Game, totals: Sequence[int]) -> None:
    if tuple(totals) != game.totals:
        for seat, total in zip(game.seats, totals, strict=True):
            row = update(SeatRow).filter_by(game_pk=game.pk, key=seat.key)
            db.session.execute(row.values(final_total=total))
        add_entry(game, "result", _logged(game, game.totals), _logged(game, totals))


def _logged(game: Game, totals: Sequence[int]) -> Logged:
    return {"totals": [totals[game.position_of(key)] for key in range(len(game.seats))]}
