"""Fixing a game's house rules and seating after play has begun."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, exists, update

from ..sparts.deal import left_of
from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..store.game import Game, Seat
from ..store.groups import Group
from ..store.log import add_entry
from ..store.models import AliasRow, PlayerRow, SeatRow, db
from ..store.versions import next_version
from .limits import clean_number
from .roster import Roster
from .rounds import refuse_if_reseated, update_round
from .transaction import edit_game, update_game


def change_rules(group: Group, game_id: str, rules: Rules, *, preview: bool = False) -> Game:
    return edit_game(group, game_id, lambda game: write_rules(game, rules), preview=preview)


def write_rules(game: Game, rules: Rules) -> None:
    if rules != game.rules:
        update_game(game, rules=rules.to_dict())
        add_entry(game, "rules", game.rules.to_dict(), rules.to_dict())


def change_seating(
    group: Group,
    game_id: str,
    *,
    names: Sequence[object],
    order: Sequence[int],
    dealer: int,
    redo_dealers: bool,
    setup_version: int,
) -> Game:
    """Seats are given as they are now, and their scores go with them.

    `names` says who really sits in each, `order` lists them clockwise, and `dealer` deals the
    round in play. `redo_dealers` counts the earlier rounds' dealers back from that one.
    """

    def edit(game: Game) -> None:
        refuse_if_reseated(game, setup_version)
        size = len(game.seats)
        if len(names) != size or sorted(order) != list(range(size)):
            raise Refused.because("bad_order", "Give each player a different seat.")
        clean_number(dealer, "The dealer’s seat", 0, size - 1)
        keys = [game.seats[seat].key for seat in order]
        dealers = [*_dealers(game)[:-1], game.seats[dealer].key]
        if redo_dealers:
            ago = range(-game.rounds_scored, 1)
            dealers = [keys[left_of(order.index(dealer), size, steps)] for steps in ago]
        write_seating(game, Roster(group), keys, [names[seat] for seat in order], dealers)

    return edit_game(group, game_id, edit)


def write_seating(
    game: Game, roster: Roster, keys: Sequence[int], names: Sequence[object], dealers: Sequence[int]
) -> None:
    """`keys` and `names` go clockwise. `dealers` are keys: one a scored round, then the next."""
    players = roster.seat(names)
    seats = tuple(Seat(key, p.id, p.name) for key, p in zip(keys, players, strict=True))
    before, after = _logged(game.seats, _dealers(game)), _logged(seats, dealers)
    if before == after:
        return
    if before["seats"] != after["seats"]:
        for position, (key, player) in enumerate(zip(keys, players, strict=True)):
            seat = update(SeatRow).filter_by(game_pk=game.pk, key=key)
            db.session.execute(seat.values(position=position, player_pk=player.pk))
        update_game(game, setup_version=next_version(game.setup_version))
        _forget_if_unused([roster.pks[seat.player_id] for seat in game.seats])
    for round, dealer in zip(game.rounds, dealers, strict=False):
        update_round(game, round.number, dealer=dealer)
    update_game(game, dealer=dealers[-1])
    add_entry(game, "seating", before, after)


def _dealers(game: Game) -> list[int]:
    return [game.seats[game.dealer_of(n)].key for n in range(1, game.rounds_scored + 2)]


def _logged(seats: Sequence[Seat], dealers: Sequence[int]) -> dict[str, Any]:
    return {
        "seats": [{"key": s.key, "player_id": s.player_id, "name": s.name} for s in seats],
        "dealers": list(dealers),
    }


def _forget_if_unused(player_pks: list[int]) -> None:
    """A mistyped name should not stay in the picker once its seat is put right."""
    db.session.execute(
        delete(PlayerRow).where(
            PlayerRow.pk.in_(player_pks),
            ~exists().where(SeatRow.player_pk == PlayerRow.pk),
            ~exists().where(AliasRow.player_pk == PlayerRow.pk),
        )
    )
