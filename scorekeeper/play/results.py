"""Correcting a result: an old game that is known only by its date, players and final totals."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from sqlalchemy import select

from ..sparts.problems import Refused
from ..store.game import Game, Logged
from ..store.games import load_game
from ..store.groups import Group
from ..store.models import GameRow, db, now
from ..store.saving import insert_games, update_game
from .authors import current_author
from .changes import record_game_change
from .game_checks import checked_game, checked_seats, checked_totals
from .games import edit_game
from .log import logged
from .nights import take_notes_along
from .roster import Roster, seated_pks
from .rounds import refuse_if_reseated
from .setup import change_date, renamed, reseat
from .transaction import Stale, writing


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

    def corrected(game: Game) -> Game:
        if game.final_totals is None:
            message = "This game’s totals come from its rounds. Correct those instead."
            raise Refused.because("has_rounds", message)
        refuse_if_reseated(game, setup_version)
        if len(totals) != len(game.seats) or len(names or totals) != len(game.seats):
            raise Refused.because("incomplete", "Give a name and a total for each player.")
        merged = [old if new is None else new for old, new in zip(game.totals, totals, strict=True)]
        game = change_totals(game, checked_totals(merged, game.names))
        if names:
            game = reseat(game, players=renamed(game, Roster(group), names))
        return game if played_on is None else change_date(game, played_on)

    return edit_game(group, game_id, corrected)


def change_players(
    group: Group, seen: Game, lines: Sequence[tuple[object, object]], played_on: object
) -> None:
    """Give a result other players. Each line is a name and a total.

    The log of a game names its seats, so it cannot outlive them. The result as it was therefore
    goes to the bin with its log, under a new id, and the corrected one takes its place.
    """
    with writing(group) as revision:
        old = load_game(group, seen.id)
        if old.revision != seen.revision:
            raise Stale("stale_version", "The result was changed meanwhile. Look again.", old)
        roster = Roster(group)
        new = checked_game(
            id=old.id,
            played_on=played_on,
            started_at=old.started_at,
            planned_rounds=0,
            rules=old.rules,
            seats=checked_seats([roster.find_or_add(name) for name, _ in lines]),
            final_totals=[total for _, total in lines],
            table_number=old.table_number,
            follows=old.follows,
        )
        binned = {"binned_at": now(), "binned_by": current_author()}
        update_game(old, id=str(uuid4()), revision=revision, **binned)
        [pk] = insert_games(group.pk, revision, [new], seated_pks(group, [new]))
        import_id = db.session.scalar(select(GameRow.import_id).filter_by(pk=old.pk))
        update_game(replace(new, pk=pk), import_id=import_id)
        record_game_change(group, "game_replaced", new)
        take_notes_along(group, old.played_on, new.played_on)


def change_totals(game: Game, totals: Sequence[int]) -> Game:
    changed = replace(game, final_totals=tuple(totals))
    return logged(changed, "result", _logged(game, game.totals), _logged(game, totals))


def _logged(game: Game, totals: Sequence[int]) -> Logged:
    return {"totals": [totals[game.position_of(key)] for key in range(len(game.seats))]}
