"""Fixing a game's house rules, seating and dealer after play has begun."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import update

from ..sparts.deal import TABLE_SIZES, bidding_order
from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..sparts.words import isolated
from ..store.game import Game
from ..store.groups import Group
from ..store.log import Logged
from ..store.models import PlayerRow, SeatRow, db
from ..store.versions import next_version
from .edits import Edit
from .game_checks import checked_seats
from .limits import clean_number
from .log import add_entry
from .roster import Roster
from .rounds import refuse_if_reseated, refuse_if_result, update_round
from .transaction import edit_game, update_game


def change_rules(
    group: Group,
    game_id: str,
    rules: Rules,
    *,
    shown: Mapping[str, Any] | None = None,
    preview: bool = False,
) -> Game:
    """Given the rules that a form had `shown`, only those that the person changed are saved."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        write_rules(game, Rules(**Edit(rules.to_dict(), shown).applied_to(game.rules.to_dict())))

    return edit_game(group, game_id, edit, preview=preview)


def choose_sit_out(group: Group, game_id: str, sit_out: object) -> Game:
    """The table's answer to what a round sat out scores. They are not asked again."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        write_rules(game, game.rules.changed({"sit_out": sit_out}))
        update_game(game, sit_out_chosen=True)

    return edit_game(group, game_id, edit)


def write_rules(game: Game, rules: Rules) -> None:
    if rules != game.rules:
        chosen = game.sit_out_chosen or rules.sit_out != game.rules.sit_out
        update_game(game, rules=rules.to_dict(), sit_out_chosen=chosen)
        add_entry(game, "rules", game.rules.to_dict(), rules.to_dict())


def change_dealer(
    group: Group, game_id: str, dealer: object, *, setup_version: int | None = None
) -> Game:
    """Say who deals the first round that is not yet scored."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        refuse_if_reseated(game, setup_version)
        dealers = [*dealer_keys(game)[:-1], game.seats[_checked_dealer(game, dealer)].key]
        write_seating(game, Roster(group), dealers=dealers)

    return edit_game(group, game_id, edit)


def change_seating(
    group: Group,
    game_id: str,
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

    def edit(game: Game) -> None:
        refuse_if_reseated(game, setup_version)
        seats = list(range(len(game.seats)))
        if len(names) != len(seats) or sorted(order) != seats:
            raise Refused.because("bad_order", "Give each player a different seat.")
        deals = game.dealer if dealer is None else _checked_dealer(game, dealer)
        dealers = [*dealer_keys(game)[:-1], game.seats[deals].key]
        if redo_dealers and (deals != game.dealer or list(order) != seats):
            dealers = [game.seats[seat].key for seat in _counted_back(game, order, deals)]
        roster = Roster(group)
        keys = [game.seats[seat].key for seat in order]
        write_seating(game, roster, keys, renamed(game, roster, names), dealers)

    return edit_game(group, game_id, edit)


def renamed(game: Game, roster: Roster, names: Sequence[object]) -> dict[int, PlayerRow]:
    """By seat key, the players that the names typed for the seats stand for. None is skipped."""
    return {
        seat.key: roster.in_place_of(seat.player_id, name)
        for seat, name in zip(game.seats, names, strict=True)
        if name is not None
    }


def write_seating(
    game: Game,
    roster: Roster,
    keys: Sequence[int] | None = None,
    players: dict[int, PlayerRow] | None = None,
    dealers: Sequence[int] | None = None,
) -> None:
    """Store whichever is given: the seat keys clockwise, other players by key, `dealer_keys`."""
    before = _logged(
        [(seat.key, seat.player_id, seat.name) for seat in game.seats], dealer_keys(game)
    )
    seated = {seat.key: roster.player(seat.player_id) for seat in game.seats} | (players or {})
    keys, dealers = keys or list(seated), dealers or dealer_keys(game)
    checked_seats(list(seated.values()))
    after = _logged([(key, seated[key].id, seated[key].name) for key in keys], dealers)
    if before == after:
        return
    if [(key, seated[key].id) for key in keys] != [(s.key, s.player_id) for s in game.seats]:
        for position, key in enumerate(keys):
            seat = update(SeatRow).filter_by(game_pk=game.pk, key=key)
            db.session.execute(seat.values(position=position, player_pk=seated[key].pk))
        update_game(game, setup_version=next_version(game.setup_version))
        roster.forget_if_unused([seat.player_id for seat in game.seats])
    for round, dealer in zip(game.rounds, dealers, strict=False):
        update_round(game, round.number, dealer=dealer)
    update_game(game, dealer=dealers[-1])
    add_entry(game, "seating", before, after)


def dealer_keys(game: Game) -> list[int]:
    """The seat key of each scored round's dealer, and then of the next."""
    return [game.seats[game.dealer_of(n)].key for n in range(1, game.rounds_scored + 2)]


def _checked_dealer(game: Game, dealer: object) -> int:
    seat = clean_number(dealer, "The dealer’s seat", 0, len(game.seats) - 1)
    if seat in game.away and seat != game.dealer:
        raise Refused.because("away", f"{isolated(game.names[seat])} is away, so cannot deal.")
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


def _logged(seats: Sequence[tuple[int, str, str]], dealers: Sequence[int]) -> Logged:
    people = [{"key": key, "player_id": id, "name": name} for key, id, name in seats]
    return {"seats": people, "dealers": list(dealers)}
