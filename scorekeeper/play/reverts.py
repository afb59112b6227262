"""Putting back what a log entry changed, and nothing else. A revert is logged in its turn.

A revert works cell by cell, so later changes to other cells stay. If one of the entry's own cells
has been changed again since, the revert is refused: it would silently undo that later change.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from ..sparts.deal import next_dealer
from ..sparts.problems import Refused
from ..sparts.round import CARDS, COUNTS, Round
from ..sparts.rulebook import LABELS
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment
from ..sparts.words import isolated, listed
from ..store.game import Game
from ..store.groups import Group
from ..store.log import Logged, last_entry_number, load_entry
from ..store.models import PlayerRow
from .adjustments import apply_adjustment, lift_adjustment
from .games import write_date
from .limits import clean_date
from .lineup import add_seat, remove_seat, write_away
from .log import mark_as_reverting
from .results import write_totals
from .roster import Roster
from .rounds import refuse_if_result, wipe_round, write_round
from .setup import dealer_keys, write_rules, write_seating
from .transaction import Stale, edit_game

Cell = TypeVar("Cell")
Value = TypeVar("Value")


def revert(
    group: Group, game_id: str, number: int, *, revision: int | None = None, preview: bool = False
) -> Game:
    """`revision` is the game's when the result was previewed, so that what was shown is done."""

    def edit(game: Game) -> None:
        entry = load_entry(game, number)
        if revision not in (None, game.revision):
            raise Stale("stale_version", "The game was changed meanwhile. Look again.", game)
        before, after = entry.before or {}, entry.after or {}
        last = last_entry_number(game)
        if entry.change not in ("seating", "result", "date"):
            refuse_if_result(game)
        match entry.change:
            case "round":
                _revert_round(game, entry.round_number or 0, before, after)
            case "adjustment":
                _revert_adjustment(game, before or after, applied_before=bool(before))
            case "rules":
                old, new = Rules(**before).to_dict(), Rules(**after).to_dict()
                write_rules(game, Rules(**_undone(game.rules.to_dict(), old, new, LABELS)))
            case "seating":
                _revert_seating(game, Roster(group), before, after)
            case "arrival":
                _revert_arrival(game, Roster(group), before or after, seated_before=bool(before))
            case "away":
                write_away(game, _position(game, before["seat"]), away=before["away"])
            case "result":
                _revert_totals(game, before["totals"], after["totals"])
            case "date":
                now = {"played_on": game.played_on.isoformat()}
                undone = _undone(now, before, after, {"played_on": "the date"})
                write_date(group, game, clean_date(undone["played_on"]))
        mark_as_reverting(game, number, after=last)

    return edit_game(group, game_id, edit, preview=preview)


def _undone(
    now: Mapping[Cell, Value],
    before: Mapping[Cell, Value],
    after: Mapping[Cell, Value],
    labels: Mapping[Cell, str],
) -> dict[Cell, Value]:
    """`now`, with the cells that differ between `before` and `after` as they were before."""
    changed = [cell for cell in now if cell in before and before[cell] != after[cell]]
    again = [labels[cell] for cell in changed if now[cell] not in (before[cell], after[cell])]
    if again:
        raise _changed_again(listed(dict.fromkeys(again)))
    return {**now, **{cell: before[cell] for cell in changed}}


def _changed_again(what: str) -> Refused:
    message = f"A later change touched the same thing: {what}. Revert that change first."
    return Refused.because("changed_again", message)


def _position(game: Game, key: int) -> int:
    if key not in [seat.key for seat in game.seats]:
        message = "This is about someone whose arrival has been undone. Revert that first."
        raise Refused.because("changed_again", message)
    return game.position_of(key)


def _revert_round(game: Game, number: int, before: Logged, after: Logged) -> None:
    def read(logged: Logged) -> Round:
        round = Round.from_dict(logged)
        for key in round.dealt_in:
            _position(game, key)
        return game.by_position(round)

    stored = game.round(number)
    now = stored.calls if stored and stored.calls.scored else None
    if before and after:
        if now is None:
            raise _changed_again(f"round {number} was taken back")
        if (round := _round_undone(game, now, read(before), read(after))) != now:
            write_round(game, number, round, as_called=True)
    elif before:
        if now == read(before):
            return
        if now or (stored and game.bids_called):
            message = f"Round {number} has been entered again since. Take that back first."
            raise Refused.because("changed_again", message)
        write_round(game, number, read(before), as_called=True, restored=True)
    elif now:
        if now != read(after):
            raise _changed_again(f"round {number}")
        if number == game.rounds_scored and game.bids_called:
            message = f"Round {number + 1} has bids, which would be lost. Throw it in first."
            raise Refused.because("changed_again", message)
        wipe_round(game, number)


def _round_undone(game: Game, now: Round, before: Round, after: Round) -> Round:
    seats = range(len(game.seats))

    def cells(round: Round) -> dict[tuple[str, int], Any]:
        counts = {(name, seat): getattr(round, name)[seat] for name in COUNTS for seat in seats}
        sitters = {("sitting_out", seat): seat in round.sitting_out for seat in seats}
        return counts | sitters | {(card, 0): round.holder(card) for card in CARDS}

    labels = {
        (name, seat): CARDS.get(name)
        or f"{isolated(game.names[seat])}’s {name.replace('bids', 'bid')}"
        for name, seat in cells(now)
    }
    undone = _undone(cells(now), cells(before), cells(after), labels)
    return Round.from_dict(
        {name: [undone[name, seat] for seat in seats] for name in COUNTS}
        | {card: undone[card, 0] for card in CARDS}
        | {"sitting_out": [seat for seat in seats if undone["sitting_out", seat]]}
    )


def _revert_adjustment(game: Game, logged: Logged, *, applied_before: bool) -> None:
    applies = any(other.id == logged["id"] for other in game.adjustments)
    if applies != applied_before:
        adjustment = replace(Adjustment(**logged), seat=_position(game, logged["seat"]))
        (apply_adjustment if applied_before else lift_adjustment)(game, adjustment)


def _revert_arrival(game: Game, roster: Roster, logged: Logged, *, seated_before: bool) -> None:
    seat = next((seat for seat in game.seats if seat.key == logged["key"]), None)
    if seat and not seated_before:
        remove_seat(game, roster, game.position_of(seat.key))
    elif seated_before and not seat:
        player = _player(roster, logged)
        if player.id not in [seat.player_id for seat in game.seats]:
            add_seat(game, player, min(logged["position"], len(game.seats)), key=logged["key"])


def _revert_totals(game: Game, before: list[int], after: list[int]) -> None:
    now = {seat.key: total for seat, total in zip(game.seats, game.totals, strict=True)}
    labels = {seat.key: f"{isolated(seat.name)}’s total" for seat in game.seats}
    undone = _undone(now, dict(enumerate(before)), dict(enumerate(after)), labels)
    write_totals(game, list(undone.values()))


def _revert_seating(game: Game, roster: Roster, before: Logged, after: Logged) -> None:
    old, new = ({seat["key"]: seat for seat in side["seats"]} for side in (before, after))
    players = {}
    for seat in game.seats:
        if seat.key not in old or old[seat.key] == new[seat.key]:
            continue
        was, became = old[seat.key], new[seat.key]
        if was["player_id"] == became["player_id"]:  # The entry changed only the spelling.
            if seat.name == became["name"]:
                players[seat.key] = roster.in_place_of(seat.player_id, was["name"])
        elif roster.player(seat.player_id) in (_known(roster, was), _known(roster, became)):
            players[seat.key] = _player(roster, was)
        else:
            raise _changed_again(f"who sits in {isolated(seat.name)}’s seat")
    keys = _order_undone([seat.key for seat in game.seats], list(old), list(new))
    dealers = _dealers_undone(game, keys, before["dealers"], after["dealers"])
    write_seating(game, roster, keys, players, dealers)


def _order_undone(now: list[int], before: list[int], after: list[int]) -> list[int]:
    """Whoever has arrived since keeps their position, and the others move among theirs."""
    slots = [position for position, key in enumerate(now) if key in before]
    old, new = (
        dict(zip(slots, (key for key in side if key in now), strict=True))
        for side in (before, after)
    )
    what = "the order of the seats"
    keys = list(_undone(dict(enumerate(now)), old, new, dict.fromkeys(slots, what)).values())
    if sorted(keys) != sorted(now):
        raise _changed_again(what)
    return keys


def _dealers_undone(game: Game, keys: list[int], before: list[int], after: list[int]) -> list[int]:
    """Dealers that the entry set go back, and so do later ones that merely followed from them."""
    away = [keys.index(game.seats[seat].key) for seat in game.away]
    now = dealer_keys(game)
    dealers: list[int] = []
    for index, dealer in enumerate(now):
        if index < len(before):
            dealers.append(
                before[index] if dealer == after[index] and before[index] in keys else dealer
            )
        elif game.position_of(dealer) == next_dealer(
            game.position_of(now[index - 1]), len(keys), game.away
        ):
            dealers.append(keys[next_dealer(keys.index(dealers[-1]), len(keys), away)])
        else:
            dealers.append(dealer)
    if keys.index(dealers[-1]) in away and not game.bids_called:
        dealers[-1] = keys[next_dealer(keys.index(dealers[-1]), len(keys), away)]
    return dealers


def _known(roster: Roster, logged: Logged) -> PlayerRow | None:
    """By id where possible, since the player may have been renamed or merged."""
    return roster.with_id(logged["player_id"]) or roster.named(logged["name"])


def _player(roster: Roster, logged: Logged) -> PlayerRow:
    return _known(roster, logged) or roster.find_or_add(logged["name"])
