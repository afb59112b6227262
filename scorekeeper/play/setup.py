"""Fixing a game's date, house rules, seating and dealer after play has begun."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..locale import _
from ..sparts.cells import piles_in, round_of, without_sitters
from ..sparts.deal import TABLE_SIZES, bidding_order, usual_sitters
from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..sparts.words import isolated
from ..store.game import Game, Logged, Seat
from ..store.models import PlayerRow
from .game_checks import check_game_size, refuse_two_seats
from .limits import clean_date, clean_number
from .log import logged
from .roster import Roster
from .rounds import refuse_if_reseated, write_round


def change_date(game: Game, played_on: object) -> Game:
    moved = replace(game, played_on=clean_date(played_on))
    before, after = ({"played_on": each.played_on.isoformat()} for each in (game, moved))
    return logged(moved, "date", before, after)


def change_rules(game: Game, rules: Rules) -> Game:
    check_game_size(len(game.seats), rules)
    chosen = game.sit_out_chosen or rules.sit_out != game.rules.sit_out
    changed = replace(game, rules=rules, sit_out_chosen=chosen)
    return logged(changed, "rules", game.rules.to_dict(), rules.to_dict())


def change_dealer(game: Game, dealer: object) -> Game:
    """Say who deals the first round that is not yet scored."""
    seat_id = game.seats[_checked_dealer(game, dealer)].id
    return reseat(game, dealers=[*_dealer_ids(game)[:-1], seat_id])


def change_seating(
    game: Game,
    roster: Roster,
    *,
    names: Sequence[object],
    order: Sequence[int],
    dealer: int | None,
    redo_dealers: bool,
    setup_version: int,
) -> Game:
    """Seats are given as they are now, and their scores go with them.

    `names` says who really sits in each, `order` lists them clockwise, and `dealer` deals the
    round in play. None leaves a name or the dealer as it is. If the order or the dealer changes,
    `redo_dealers` counts the earlier rounds' dealers back from that one.
    """
    refuse_if_reseated(game, setup_version)
    seats = list(range(len(game.seats)))
    if len(names) != len(seats) or sorted(order) != seats:
        raise Refused.because("bad_order", _("Give each player a different seat."))
    deals = game.dealer if dealer is None else _checked_dealer(game, dealer)
    dealers = [*_dealer_ids(game)[:-1], game.seats[deals].id]
    if redo_dealers and (deals != game.dealer or list(order) != seats):
        dealers = [game.seats[seat].id for seat in _counted_back(game, order, deals)]
    seat_ids = [game.seats[seat].id for seat in order]
    typed = zip(game.seats, names, strict=True)
    players = {seat.id: roster.in_place_of(seat, name) for seat, name in typed if name is not None}
    return reseat(game, seat_ids, players, dealers)


def reseat(
    before: Game,
    seat_ids: Sequence[int] | None = None,
    players: Mapping[int, PlayerRow] | None = None,
    dealers: Sequence[int] | None = None,
) -> Game:
    """Change whichever is given: the seat ids clockwise, other players by id, the dealers' ids."""
    seats = {seat.id: seat for seat in before.seats}
    for seat_id, new in (players or {}).items():
        seats[seat_id] = Seat(
            seat_id, new.id, new.name, seats[seat_id].away, new.colour, new.initial
        )
    refuse_two_seats(list(seats.values()))
    game = before.reseated([seats[seat_id] for seat_id in seat_ids or seats])
    turns = [game.position_of(seat_id) for seat_id in dealers or _dealer_ids(before)]
    rounds = tuple(replace(round, dealer=turns[round.number - 1]) for round in game.rounds)
    game = _with_sitters_following(before, replace(game, rounds=rounds, dealer=turns[-1]))
    return logged(game, "seating", seating_of(before), seating_of(game))


def seating_of(game: Game) -> Logged:
    people = [{"key": s.id, "player_id": s.player_id, "name": s.name} for s in game.seats]
    return {"seats": people, "dealers": _dealer_ids(game)}


def _dealer_ids(game: Game) -> list[int]:
    """The seat id of each scored round's dealer, and then of the next."""
    return [game.seats[game.dealer_of(n)].id for n in range(1, game.rounds_scored + 2)]


def _with_sitters_following(before: Game, game: Game) -> Game:
    """At a full table the dealer sits out, so the open round's sitters change with its dealer."""
    number, players = game.rounds_scored + 1, len(game.seats)
    round = game.round(number)
    if not round or before.sitters_of(number) != usual_sitters(before.dealer, players, before.away):
        return game
    sitters = usual_sitters(game.dealer, players, game.away)
    cells = without_sitters(round.cells, sitters)
    calls = round_of(cells, players, sitters, scored=False)
    return write_round(game, number, calls, as_called=False, piles=piles_in(cells))


def _checked_dealer(game: Game, dealer: object) -> int:
    seat = clean_number(dealer, _("The dealer’s seat"), 0, len(game.seats) - 1)
    if seat in game.away and seat != game.dealer:
        message = _("{name} is away, so cannot deal.", name=isolated(game.names[seat]))
        raise Refused.because("away", message)
    return seat


def _counted_back(game: Game, order: Sequence[int], dealer: int) -> list[int]:
    """Every round's dealer, if the deal went round in that order and has now reached `dealer`."""
    dealers = [dealer]
    for round in reversed(game.rounds[: game.rounds_scored]):
        # Sitters were away, unless there was no room for them. Then one of them may have dealt.
        full = len(round.calls.dealt_in) == max(TABLE_SIZES)
        away = set(round.calls.sitting_out) - ({round.dealer} if full else set())
        skipped = [order.index(seat) for seat in away | {dealers[0]}]
        dealers.insert(0, order[bidding_order(order.index(dealers[0]), len(order), skipped)[-1]])
    return dealers
