"""People arriving, stepping out and coming back in the middle of a game.

If bids have been called, the round is played out by those who were dealt in, and the change starts
with the next round. A table that would rather deal again throws the round in first.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..locale import _, ngettext
from ..sparts.deal import GAME_SIZES, next_dealer
from ..sparts.problems import Refused
from ..sparts.words import isolated, listed
from ..store.game import Game, Logged, Seat
from ..store.log import MOST_SEAT_IDS, log_of, with_former_seats
from ..store.models import PlayerRow
from .limits import clean_number
from .log import logged
from .rounds import refuse_if_finished, refuse_if_reseated, refuse_if_result, without_open_round


def arrive(
    game: Game, player: PlayerRow, seat: object = None, *, setup_version: int | None = None
) -> Game:
    """Seat someone at that place in the circle, or else last.

    Nobody gets a second seat. If they were away, they are back.
    """
    refuse_if_result(game)
    seated = game.seat_of(player.id)
    if seated is not None and seated not in game.away:
        return game
    refuse_if_reseated(game, setup_version)
    if seated is not None:
        return set_away(game, seated, away=False)
    refuse_if_finished(game)
    last = len(game.seats)
    return add_seat(game, player, clean_number(last if seat is None else seat, "The seat", 0, last))


def add_seat(game: Game, player: PlayerRow, position: int, *, seat_id: int | None = None) -> Game:
    """`seat_id` gives someone back the seat that they had before their arrival was undone."""
    if len(game.seats) == max(GAME_SIZES):
        message = _(
            "A game can have {most} players, those away included, so there is no seat for {name}."
            " Start a new game with those who are here.",
            most=max(GAME_SIZES),
            name=isolated(player.name),
        )
        raise Refused.because("table_size", message)
    if seat_id is None:
        seat_id = 1 + max(seat.id for seat in with_former_seats(game, log_of(game)).seats)
    if seat_id >= MOST_SEAT_IDS:
        message = _("Too many arrivals have been undone in this game. Start a new one.")
        raise Refused.because("table_size", message)
    seat = Seat(seat_id, player.id, player.name, colour=player.colour, initial=player.initial)
    game = _with_circle(game, [*game.seats[:position], seat, *game.seats[position:]])
    return logged(game, "arrival", None, _logged(seat, position), len(game.rounds) + 1)


def remove_seat(game: Game, position: int) -> Game:
    """Undo the arrival of someone who has not played. An open round that they are in is wiped."""
    seat = game.seats[position]
    _refuse_if_needed(game, position)
    if position not in game.sitters_of(game.rounds_scored + 1):
        game = without_open_round(game)
    game = _with_circle(game, [other for other in game.seats if other != seat])
    return logged(game, "arrival", _logged(seat, position), None, len(game.rounds) + 1)


def set_away(game: Game, position: int, *, away: bool) -> Game:
    """Someone steps out or goes home, or with `away=False` comes back."""
    seat = game.seats[position]
    if seat.away == away:
        return game
    game = _with_circle(game, [replace(s, away=away) if s == seat else s for s in game.seats])
    before, after = ({"seat": seat.id, "away": state} for state in (seat.away, away))
    return logged(game, "away", before, after, len(game.rounds) + 1)


def _with_circle(before: Game, seats: Sequence[Seat]) -> Game:
    if before.bids_called:
        return before.reseated(seats)
    game = without_open_round(before).reseated(seats)
    # Unless the table chose this dealer, the deal moves on from the last round in the new circle.
    if game.rounds:
        last, still = before.dealer_of(len(game.rounds)), game.rounds[-1].dealer
        in_turn = before.dealer == next_dealer(last, len(before.seats), before.away)
        if in_turn and before.seats[last].id == seats[still].id:
            return replace(game, dealer=next_dealer(still, len(seats), game.away))
    return replace(game, dealer=game.unless_away(game.dealer))


def _refuse_if_needed(game: Game, position: int) -> None:
    name = isolated(game.names[position])
    played = [str(line.number) for line in game.sheet.rounds if position in line.round.dealt_in]
    if played:
        message = ngettext(
            "{name} was dealt in to round {rounds}. If that is wrong, correct who sat out first."
            " If they have left since, mark them as away instead.",
            "{name} was dealt in to rounds {rounds}. If that is wrong, correct who sat out first."
            " If they have left since, mark them as away instead.",
            len(played),
            name=name,
            rounds=listed(played),
        )
        raise Refused.because("has_played", message)
    if any(adjustment.seat == position for adjustment in game.adjustments):
        message = _("{name} has an adjustment. Revert that first.", name=name)
        raise Refused.because("has_played", message)
    if len(game.seats) <= game.rules.fewest_players:
        message = _("Without {name} the game would have too few players.", name=name)
        raise Refused.because("table_size", message)


def _logged(seat: Seat, position: int) -> Logged:
    return {"key": seat.id, "player_id": seat.player_id, "name": seat.name, "position": position}
