"""Correcting a result: an old game that is known only by its date, players and final totals."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from sqlalchemy import select

from ..store.game import Game, Logged
from ..store.games import load_game
from ..store.groups import Group
from ..store.models import GameRow, db, now
from ..store.saving import insert_games, update_game
from .authors import current_author
from .changes import record_game_change
from .game_checks import checked_seats, checked_totals
from .games import save_change
from .limits import clean_date
from .log import logged
from .nights import take_notes_along
from .roster import Roster, seated_pks
from .setup import change_date, reseat
from .transaction import refuse_if_changed, writing


def correct_result(
    group: Group, seen: Game, lines: Sequence[tuple[object, object]], played_on: object
) -> None:
    """Each line is a name and a total. `seen` is the result that they are a correction of."""
    with writing(group) as revision:
        old, roster = load_game(group, seen.id), Roster(group)
        refuse_if_changed(old, seen.revision)
        names, totals = [name for name, _total in lines], [total for _name, total in lines]
        if len(lines) == len(old.seats):
            new = change_totals(old, checked_totals(totals, old.names))
            typed = zip(old.seats, names, strict=True)
            new = reseat(new, players={s.id: roster.in_place_of(s, name) for s, name in typed})
            save_change(group, revision, old, change_date(new, played_on))
        else:
            seats = checked_seats([roster.find_or_add(name) for name in names])
            new = replace(old, seats=seats, dealer=0, played_on=clean_date(played_on))
            new = replace(new, final_totals=checked_totals(totals, new.names))
            replace_with_result(group, revision, old, new)


def replace_with_result(group: Group, revision: int, old: Game, new: Game) -> None:
    """A log names its game's seats and rounds, so it cannot outlive them.

    The game as it was therefore goes to the bin with its log, under a new id.
    """
    import_id = db.session.scalar(select(GameRow.import_id).filter_by(pk=old.pk))
    binned = {"binned_at": now(), "binned_by": current_author()}
    update_game(old, id=str(uuid4()), revision=revision, **binned)
    [pk] = insert_games(group.pk, revision, [new], seated_pks(group, [new]))
    update_game(replace(new, pk=pk), import_id=import_id)
    record_game_change(group, "game_replaced", new)
    take_notes_along(group, old.played_on, new.played_on)


def change_totals(game: Game, totals: Sequence[int]) -> Game:
    changed = replace(game, final_totals=tuple(totals))
    return logged(changed, "result", _logged(game, game.totals), _logged(game, totals))


def _logged(game: Game, totals: Sequence[int]) -> Logged:
    return {"totals": [totals[game.position_of(id)] for id in range(len(game.seats))]}
