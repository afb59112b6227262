"""What an entry does to a game that exists. Each function gives the game as it then is, or raises
the reason why the entry is not carried out."""

from collections.abc import Callable
from dataclasses import replace

from ...sparts.problems import Refused
from ...store.game import Game
from ...store.log import log_of
from ...store.models import PlayerRow
from .. import adjustments, length, lineup, setup
from ..game_checks import checked_adjustment
from ..rounds import refuse_if_result
from ..shapes import a_list, an_object
from . import numbers, starts
from .case import Case, Fields, Person
from .disputes import Dispute, Waiting, last_to_change


def check_turn(fields: Fields, game: Game) -> None:
    if game.binned_at:
        raise Waiting("binned")
    refuse_if_result(game)
    if fields.number > game.rounds_scored + 1:
        raise Waiting("early")


def decide(case: Case) -> Game:
    check_turn(case, case.game)
    kind = str(case.get("kind"))
    if kind not in _KINDS:
        raise Refused.because("bad_kind", "This server does not know that kind of entry.")
    if case.forced and case.entry.reason == "seating":
        case = Case(case.entry, _with_everyone_seated(case), case.copy, forced=True)
    return _KINDS[kind](case)


def _with_everyone_seated(case: Case) -> Game:
    game = case.game
    for index, person in enumerate(case.people):
        if case.seats[index] is None:
            game = lineup.add_seat(game, _player(case, person), min(index, len(game.seats)))
    return game


def _player(case: Case, person: Person) -> PlayerRow:
    return case.copy.roster.find_or_add(person.get("name"), person.get("id"))


def _start_again(case: Case) -> Game:
    """A start for a game that exists. One that has joined another may ask for another length."""
    game, asked = starts.add_lost_rounds(case), (case.get("plannedRounds"), case.get("target"))
    if case.entry.sent_for == game.id or asked == (game.planned_rounds, game.target):
        return game
    if case.forced:
        return length.plan_rounds(game, *asked)
    earlier = [line.before for line in log_of(game) if line.change == "length" and line.before]
    if any(asked == (each["planned_rounds"], each["target"]) for each in earlier):
        return game  # The two agreed, and the table has changed the length since.
    raise Dispute("length", {"rounds": game.planned_rounds, "target": game.target})


def _arrive(case: Case) -> Game:
    game, player = case.game, _player(case, an_object(case.get("player"), "player"))
    if (seat := game.seat_of(player.id)) is not None:
        return _set_away(case, seat, away=False)
    if game.finished and not case.forced:
        raise Dispute("ended", by=last_to_change(game, "end", "length"))
    if game.ended_early:
        game = length.plan_rounds(game, game.planned_rounds, game.target)
    if case.get("leftOf") is None:
        return lineup.add_seat(game, player, 0)
    neighbour = case.seat_if_any(case.get("leftOf"))
    return lineup.add_seat(game, player, len(game.seats) if neighbour is None else neighbour + 1)


def _away(case: Case) -> Game:
    seat = case.seat_if_any(case.get("seat"))
    return case.game if seat is None else _set_away(case, seat, away=case.flag("away"))


def _set_away(case: Case, seat: int, *, away: bool) -> Game:
    """It comes too late if another phone has recorded that coming or going, and play went on."""
    game = case.game
    too_late = case.number <= game.rounds_scored and any(
        (line.after or {}).get("seat") == game.seats[seat].id
        and (line.round_number or 0) >= case.number
        and not line.is_from(case.entry.device)
        for line in log_of(game)
        if line.change == "away"
    )
    return game if too_late else lineup.set_away(game, seat, away=away)


def _unseat(case: Case) -> Game:
    if case.seat_if_any(case.get("seat")) is None:
        return case.game
    return lineup.remove_seat(case.game, case.seat(case.get("seat")))


def _adjust(case: Case) -> Game:
    game, entry = case.game, case.entry
    made = {(line.before or line.after or {}).get("id"): line for line in log_of(game)}
    if entry.id in made or any(other.id == entry.id for other in game.adjustments):
        return game
    new = checked_adjustment(
        len(game.seats),
        id=entry.id,
        seat=case.seat(case.get("seat")),
        points=case.get("points"),
        reason=case.get("reason"),
        after_round=case.number - 1,
    )
    known = a_list(case.get("known", ()), "known")
    for other in () if case.forced else game.adjustments:
        line = made.get(other.id)
        unseen = other.id not in known and not (line and line.is_from(entry.device))
        if unseen and (other.seat, other.points) == (new.seat, new.points):
            by = line.author.player_id if line and line.author else None
            raise Dispute("twice", {"reason": other.reason}, by=by)
    if entry.reason == "twice" and not case.forced:  # The other one has been reverted since.
        raise Dispute("twice", entry.facts.get("theirs"), by=entry.facts.get("by"))
    return adjustments.apply_adjustment(game, new)


def _end(case: Case) -> Game:
    game, counted = case.game, case.flag("counted")
    if game.has_run_its_course or game.ended_early == ("counted" if counted else "uncounted"):
        return game
    endings = [line for line in log_of(game) if line.change == "end"]
    ended_by_another = game.ended_early and not (endings and endings[-1].is_from(case.entry.device))
    gone_on = case.number <= game.rounds_scored or case.entry.reason == "overtaken"
    if (ended_by_another or gone_on) and not case.forced:
        raise Dispute("overtaken", by=last_to_change(game, "end") if game.ended_early else None)
    return length.end_early(game, counted=counted)


def _length(case: Case) -> Game:
    game, saw = case.game, an_object(case.get("saw"), "saw")
    rounds, target = case.get("rounds"), case.get("target")
    reopens = game.ended_early and saw.get("ended")
    if (rounds, target) == (game.planned_rounds, game.target) and not reopens:
        return game
    standing = {"rounds": game.planned_rounds, "target": game.target, "ended": game.ended_early}
    if not case.forced and (saw != standing or case.entry.reason == "length"):
        raise Dispute("length", standing, by=last_to_change(game, "end", "length"))
    return length.plan_rounds(game, rounds, target)


def _rules(case: Case) -> Game:
    game, said = case.game, an_object(case.get("rules"), "rules")
    rules, saw = game.rules.changed(said), an_object(case.get("saw"), "saw")
    standing = {name: getattr(game.rules, name) for name in said}
    clashes = {n: now for n, now in standing.items() if now not in (said[n], saw.get(n, said[n]))}
    if clashes and not case.forced:
        rest = {"saw": {name: value for name, value in saw.items() if name not in clashes}}
        raise Dispute("rules", clashes, by=last_to_change(game, "rules", of=clashes), rest=rest)
    game = setup.change_rules(game, rules)
    return replace(game, sit_out_chosen=game.sit_out_chosen or "sit_out" in said)


def _dealer(case: Case) -> Game:
    seat = case.seat_if_any(case.get("seat"))
    if seat is None or case.number <= case.game.rounds_scored:
        return case.game
    return setup.change_dealer(case.game, seat)


_KINDS: dict[str, Callable[[Case], Game]] = {
    "start": _start_again,
    "round": numbers.enter_numbers,
    "takeBack": numbers.take_back,
    "arrive": _arrive,
    "away": _away,
    "unseat": _unseat,
    "adjust": _adjust,
    "end": _end,
    "length": _length,
    "rules": _rules,
    "dealer": _dealer,
}
