"""A game's log, put into words: when, what, and from what to what."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from ..locale import _, ngettext, pgettext
from ..sparts.cells import KITTY, cells_of
from ..sparts.round import CARDS, Round
from ..sparts.rulebook import differences
from ..sparts.rules import Rules
from ..sparts.words import isolated, listed, short_date, signed, total
from ..store.game import Game, Logged, LogLine
from ..store.log import log_of, reverted_lines, with_former_seats

Difference = tuple[str, str, str]
"""What changed, from what, to what. For something that came or went, one of those is empty."""


@dataclass(frozen=True)
class Correction:
    number: int
    line: LogLine
    heading: str
    differences: list[Difference]
    reverted: bool


def describe(game: Game, numbers: Iterable[int]) -> list[Correction]:
    """Those lines of the game's log."""
    log = log_of(game)
    everyone, reverted = with_former_seats(game, log), reverted_lines(log)
    lines = ((number, log[number - 1]) for number in numbers)
    return [Correction(n, line, *_words(line, everyone), n in reverted) for n, line in lines]


def _words(line: LogLine, game: Game) -> tuple[str, list[Difference]]:
    before, after, number = line.before or {}, line.after or {}, line.round_number
    logged = before or after
    match line.change:
        case "round" if before and after:
            changed = _round_differences(game, _round(game, before), _round(game, after))
            return _("Round {number} corrected", number=number), changed
        case "round":
            round = _round(game, logged)
            piles = [(game.names[seat], _pile(round, seat)) for seat in round.dealt_in]
            if before:
                return _("Round {number} taken back", number=number), [(*p, "") for p in piles]
            return _("Round {number} put back", number=number), [(n, "", p) for n, p in piles]
        case "adjustment":
            name = _name(game, logged["seat"])
            points = f"{signed(logged['points'])}, {isolated(logged['reason'])}"
            if before:
                return _("Adjustment removed"), [(name, points, "")]
            return _("Adjustment"), [(name, "", points)]
        case "rules":
            return _("House rules changed"), differences(Rules(**before), Rules(**after))
        case "seating":
            return _("Seating changed"), list(_seating_differences(game, before, after))
        case "arrival":
            name = _name(game, logged["key"])
            if before:
                return _("{name}’s seat was taken away", name=name), []
            return _("{name} arrived before round {number}", name=name, number=number), []
        case "away":
            name = _name(game, logged["seat"])
            if after["away"]:
                return _("{name} stepped out before round {number}", name=name, number=number), []
            return _("{name} came back before round {number}", name=name, number=number), []
        case "end":
            counts = after["ended_early"] == "counted"
            return _("Ended early, to count") if counts else _("Ended early, not to count"), []
        case "length":
            heading = _("Playing on") if before["ended_early"] else _("Length changed")
            return heading, list(_length_differences(before, after))
        case "result":
            pairs = enumerate(zip(before["totals"], after["totals"], strict=True))
            changed = [(_name(game, id), total(a), total(b)) for id, (a, b) in pairs if a != b]
            return _("Totals corrected"), changed
        case "date":
            was, now = (short_date(date.fromisoformat(d["played_on"])) for d in (before, after))
            return _("Date changed"), [(_("Date"), was, now)]


def _name(game: Game, seat_id: int) -> str:
    return isolated(game.names[game.position_of(seat_id)])


def _round(game: Game, logged: Logged) -> Round:
    return game.by_position(Round.from_dict(logged))


def _round_differences(game: Game, before: Round, after: Round) -> list[Difference]:
    """Cell by cell. Someone who is now a sitter, or no longer one, has no cells to compare."""
    moved = sorted(set(before.sitting_out) ^ set(after.sitting_out))
    piles = [(game.names[seat], _pile(before, seat), _pile(after, seat)) for seat in moved]
    old, new = cells_of(before), cells_of(after)
    changed = [cell for cell in old if new.get(cell, old[cell]) != old[cell]]
    return piles + [_cell_difference(game, cell, old[cell], new[cell]) for cell in changed]


def _cell_difference(game: Game, cell: str, was: int, now: int) -> Difference:
    if cell in CARDS:
        holders = dict(enumerate(game.names)) | {KITTY: _("Nobody")}
        return CARDS[cell], holders[was], holders[now]
    count, seat = cell.split(".")
    name = isolated(game.names[int(seat)])
    labels = {
        "bids": _("{name}’s bid", name=name),
        "tricks": _("{name}’s tricks", name=name),
        "hearts": _("{name}’s hearts", name=name),
    }
    return labels[count], str(was), str(now)


def _pile(round: Round, seat: int) -> str:
    if seat in round.sitting_out:
        return _("sat out")
    called = _("bid {bid}, took {tricks}", bid=round.bids[seat], tricks=round.tricks[seat])
    hearts = ngettext("{count} heart", "{count} hearts", round.hearts[seat])
    return ", ".join([called, hearts, *(CARDS[card] for card in round.cards_of(seat))])


def _length_differences(before: Logged, after: Logged) -> Iterator[Difference]:
    for name, label in (("planned_rounds", _("Rounds")), ("target", _("Target"))):
        was, now = (total(side[name]) if side[name] else "" for side in (before, after))
        if was != now:
            yield label, was, now


def _seating_differences(game: Game, before: Logged, after: Logged) -> Iterator[Difference]:
    old, new = ({seat["key"]: seat["name"] for seat in side["seats"]} for side in (before, after))
    for seat_id in old:
        if old[seat_id] != new[seat_id]:
            yield _("Player"), old[seat_id], new[seat_id]
    if list(old) != list(new):
        order = pgettext("of the seats", "Order")
        yield order, listed(new[seat_id] for seat_id in old), listed(new.values())
    for number, (was, now) in enumerate(zip(before["dealers"], after["dealers"], strict=False), 1):
        if was != now and (number <= game.rounds_scored or not game.finished):
            yield _("Round {number}’s dealer", number=number), _name(game, was), _name(game, now)
