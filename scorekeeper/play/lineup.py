"""People arriving, stepping out and coming back in the middle of a game.

If bids have been called, the round is played out by those who were dealt in, and the change starts
with the next round. `deal_again` throws the round in instead.
"""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import delete, insert, update

from ..sparts.deal import GAME_SIZES, left_of, next_dealer
from ..sparts.problems import Refused
from ..sparts.words import isolated, listed
from ..store.game import Game, Seat
from ..store.groups import Group
from ..store.log import MOST_SEAT_KEYS, Logged, entries_of, with_former_seats
from ..store.models import PlayerRow, SeatRow, db
from ..store.versions import next_version
from .limits import clean_number
from .log import add_entry
from .roster import Roster
from .rounds import (
    clear_from,
    refuse_if_finished,
    refuse_if_reseated,
    refuse_if_result,
    update_round,
)
from .transaction import edit_game, update_game


def arrive(
    group: Group,
    game_id: str,
    name: object,
    seat: object = None,
    *,
    setup_version: int | None = None,
    deal_again: bool = False,
) -> Game:
    """Seat someone at that place in the circle, or else last.

    Nobody gets a second seat, under any of their names. If they were away, they are back.
    """

    def edit(game: Game) -> None:
        refuse_if_result(game)
        player = Roster(group).find_or_add(name)
        for position, taken in enumerate(game.seats):
            if taken.player_id == player.id:
                if taken.away:
                    refuse_if_reseated(game, setup_version)
                    write_away(game, position, away=False, deal_again=deal_again)
                return
        refuse_if_reseated(game, setup_version)
        refuse_if_finished(game)
        last = len(game.seats)
        position = clean_number(last if seat is None else seat, "The seat", 0, last)
        add_seat(game, player, position, deal_again=deal_again)

    return edit_game(group, game_id, edit)


def set_away(
    group: Group,
    game_id: str,
    seat: object,
    *,
    away: bool,
    setup_version: int | None = None,
    deal_again: bool = False,
) -> Game:
    """Someone steps out or goes home, or with `away=False` comes back."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        refuse_if_reseated(game, setup_version)
        position = clean_number(seat, "The seat", 0, len(game.seats) - 1)
        write_away(game, position, away=away, deal_again=deal_again)

    return edit_game(group, game_id, edit)


def undo_arrival(
    group: Group, game_id: str, seat: object, *, setup_version: int | None = None
) -> Game:
    """Take away the seat of someone who has not played. Bids made with them dealt in are wiped."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        refuse_if_reseated(game, setup_version)
        remove_seat(game, Roster(group), clean_number(seat, "The seat", 0, len(game.seats) - 1))

    return edit_game(group, game_id, edit)


def add_seat(
    game: Game,
    player: PlayerRow,
    position: int,
    *,
    key: int | None = None,
    deal_again: bool = False,
) -> None:
    """`key` is for giving someone back the seat that they had before their arrival was undone."""
    if len(game.seats) == max(GAME_SIZES):
        message = (
            f"A game can have {max(GAME_SIZES)} players, those away included, so there is no seat"
            f" for {isolated(player.name)}. Start a new game with those who are here."
        )
        raise Refused.because("table_size", message)
    if key is None:
        everyone = with_former_seats(game, entries_of(game, change="arrival"))
        key = 1 + max(seat.key for seat in everyone.seats)
    if key >= MOST_SEAT_KEYS:
        message = "Too many arrivals have been undone in this game. Start a new one."
        raise Refused.because("table_size", message)
    seat = Seat(key, player.id, player.name)
    db.session.execute(
        insert(SeatRow).values(game_pk=game.pk, key=key, position=position, player_pk=player.pk)
    )
    seats = [*game.seats[:position], seat, *game.seats[position:]]
    first_round = _change_lineup(game, seats, deal_again=deal_again)
    add_entry(game, "arrival", None, _logged(seat, position), first_round)


def remove_seat(game: Game, roster: Roster, position: int) -> None:
    """Undo an arrival, as long as that person has neither played nor been given points."""
    seat = game.seats[position]
    _refuse_if_needed(game, position)
    for round in game.rounds:
        if round.dealer == position:  # As the seventh player they may have dealt, and not played.
            neighbour = game.seats[left_of(position, len(game.seats))]
            update_round(game, round.number, dealer=neighbour.key)
    db.session.execute(delete(SeatRow).filter_by(game_pk=game.pk, key=seat.key))
    roster.forget_if_unused([seat.player_id])
    others = [other for other in game.seats if other != seat]
    dealt_in = position not in game.sitters_of(game.rounds_scored + 1)
    first_round = _change_lineup(game, others, deal_again=dealt_in)
    add_entry(game, "arrival", _logged(seat, position), None, first_round)


def write_away(game: Game, position: int, *, away: bool, deal_again: bool = False) -> None:
    seat = game.seats[position]
    if seat.away != away:
        seats = [replace(seat, away=away) if other == seat else other for other in game.seats]
        first_round = _change_lineup(game, seats, deal_again=deal_again)
        before, after = ({"seat": seat.key, "away": state} for state in (seat.away, away))
        add_entry(game, "away", before, after, first_round)


def _change_lineup(game: Game, seats: Sequence[Seat], *, deal_again: bool = False) -> int:
    """Store the new circle and its dealer. Gives the first round that the change affects."""
    for position, seat in enumerate(seats):
        row = update(SeatRow).filter_by(game_pk=game.pk, key=seat.key)
        db.session.execute(row.values(position=position, away=seat.away))
    played_out = game.bids_called and not deal_again
    if not played_out:
        clear_from(game, game.rounds_scored + 1)
    dealer = _dealer(game, seats, played_out=played_out)
    update_game(game, dealer=dealer, setup_version=next_version(game.setup_version))
    return game.rounds_scored + (2 if played_out else 1)


def _dealer(game: Game, seats: Sequence[Seat], *, played_out: bool) -> int:
    """The seat key of whoever deals the first round that is not yet scored."""
    keys = [seat.key for seat in seats]
    dealer = game.seats[game.dealer].key
    if dealer not in keys:
        dealer = game.seats[left_of(game.dealer, len(game.seats))].key
    if played_out:
        return dealer
    away = [position for position, seat in enumerate(seats) if seat.away]
    # Unless the table chose this dealer, the deal moves on from the last round in the new circle.
    if game.rounds_scored:
        last = game.dealer_of(game.rounds_scored)
        last_key = game.seats[last].key
        if last_key in keys and game.dealer == next_dealer(last, len(game.seats), game.away):
            return keys[next_dealer(keys.index(last_key), len(keys), away)]
    position = keys.index(dealer)
    return keys[next_dealer(position, len(keys), away)] if position in away else dealer


def _refuse_if_needed(game: Game, position: int) -> None:
    name = isolated(game.names[position])
    played = [str(line.number) for line in game.sheet.rounds if position in line.round.dealt_in]
    if played:
        rounds = f"round{'s' if len(played) > 1 else ''} {listed(played)}"
        raise Refused.because(
            "has_played",
            f"{name} was dealt in to {rounds}. If that is wrong, correct who sat out first."
            " If they have left since, mark them as away instead.",
        )
    if any(adjustment.seat == position for adjustment in game.adjustments):
        raise Refused.because("has_played", f"{name} has an adjustment. Revert that first.")
    if len(game.seats) == min(GAME_SIZES):
        raise Refused.because("table_size", f"Without {name} the game would have too few players.")


def _logged(seat: Seat, position: int) -> Logged:
    return {"key": seat.key, "player_id": seat.player_id, "name": seat.name, "position": position}
