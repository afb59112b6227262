"""The start of a game. The same people never get a second live game unless someone asks for it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import false

from ...sparts.cells import moved, piles_in, round_of
from ...sparts.rules import Rules
from ...sparts.sheet import Adjustment
from ...store.game import Game, StoredRound
from ...store.games import NOT_BINNED, load_games
from ...store.journal import Entry
from ...store.models import GameRow
from ..game_checks import checked_adjustment, checked_game, checked_round, checked_seats
from ..limits import clean_id
from ..new_games import began_with
from ..rounds import write_round
from ..shapes import a_flag, a_list, an_object
from .case import Case, Fields
from .disputes import Dispute
from .working_copy import WorkingCopy


def start(entry: Entry, copy: WorkingCopy, waiting: Sequence[Entry], *, forced: bool) -> Game:
    """The new game, or the one that it turns out to be. `waiting` are its other entries."""
    fields = Fields(entry)
    game = _described(fields, copy)
    if forced or game.finished:
        return game
    despite = [copy.real_id(clean_id(id)) for id in a_list(fields.get("despite", ()), "despite")]
    others = [other for other in _sharing_players(game, copy) if other.id not in despite]
    same = [other for other in others if began_with(other, _present(game))]
    for other in same:
        same_start = not other.rounds_scored or (game.follows and other.follows == game.follows)
        if same_start and other.rules == game.rules and not other.finished:
            return other
    in_the_way = [other for other in same if other.id != game.follows]
    # A game that was played to its end while the phone was offline keeps nobody from another.
    if not _is_over(game, waiting):
        in_the_way += [other for other in others if not other.finished]
        in_the_way += _asked_about(entry, game, copy)
    if not in_the_way:
        return game
    other = in_the_way[0]
    raise Dispute("playing", {"game": other.id, "names": other.names, "same": other in same})


def add_lost_rounds(case: Case) -> Game:
    """A start made from a phone's copy has the rounds that a restore may have wiped."""
    game = case.game
    for round in _rounds(case, game.rules)[game.rounds_scored :]:
        if game.finished or not round.calls.scored or round.number in game.deals:
            break
        dealt_in = [case.seat(index) for index in round.calls.dealt_in]
        sitters = [seat for seat in range(len(game.seats)) if seat not in dealt_in]
        calls = round_of(moved(round.cells, case.seat), len(game.seats), sitters, scored=True)
        game = write_round(game, round.number, calls, as_called=True)
    return game


def _described(fields: Fields, copy: WorkingCopy) -> Game:
    rules, follows = Rules().changed(fields.get("rules")), fields.get("follows")
    players = [copy.roster.find_or_add(each.get("name"), each.get("id")) for each in fields.people]
    return checked_game(
        id=fields.entry.game_id,
        played_on=fields.get("playedOn"),
        started_at=fields.get("startedAt"),
        planned_rounds=fields.get("plannedRounds"),
        extra_rounds=fields.get("extraRounds"),
        target=fields.get("target"),
        rules=rules,
        seats=checked_seats(players),
        rounds=_rounds(fields, rules),
        adjustments=[_adjustment(fields, each) for each in _objects(fields, "adjustments")],
        next_dealer=fields.get("dealer"),
        away=fields.get("away"),
        follows=None if follows is None else copy.real_id(clean_id(follows)),
        table_number=fields.get("tableNumber"),
        sit_out_chosen=fields.get("sitOutChosen"),
    )


def _objects(fields: Fields, name: str) -> list[dict[str, Any]]:
    return [an_object(each, name) for each in a_list(fields.get(name, ()), name)]


def _rounds(fields: Fields, rules: Rules) -> list[StoredRound]:
    names, rounds = [str(person.get("name")) for person in fields.people], []
    for number, given in enumerate(_objects(fields, "rounds"), 1):
        cells, scored = fields.cells(given.get("cells")), a_flag(given.get("scored"), "scored")
        round = round_of(cells, len(names), fields.indexes(given.get("sitters")), scored=scored)
        calls = round.to_dict() | {"piles": None if scored else piles_in(cells)}
        dealer, corrected = given.get("dealer"), given.get("corrected") is True
        rounds.append(
            checked_round(
                number, calls, rules, names, dealer=dealer, as_called=True, corrected=corrected
            )
        )
    return rounds


def _adjustment(fields: Fields, given: dict[str, Any]) -> Adjustment:
    parts = {name: given.get(name) for name in ("id", "seat", "points", "reason")}
    return checked_adjustment(len(fields.people), **parts, after_round=given.get("afterRound"))


def _present(game: Game) -> set[str]:
    return {seat.player_id for seat in game.seats if not seat.away}


def _sharing_players(game: Game, copy: WorkingCopy) -> list[Game]:
    """That night's games with any of these players: those in play, and rematches like this one."""
    copy.save()
    sibling = GameRow.follows == game.follows if game.follows else false()
    night = (GameRow.played_on == game.played_on, NOT_BINNED, ~GameRow.finished | sibling)
    return [other for other in load_games(copy.group, *night) if _present(other) & _present(game)]


def _is_over(game: Game, waiting: Sequence[Entry]) -> bool:
    return any(
        body.get("kind") == "end"
        or (body.get("save") is True and body.get("number") == game.planned_rounds)
        for body in (entry.body for entry in waiting)
    )


def _asked_about(entry: Entry, game: Game, copy: WorkingCopy) -> list[Game]:
    """A dispute outlasts the game that it names. Otherwise this one would start when that ends."""
    other = copy.game(entry.games[-1])
    return [other] if other and not other.binned_at and other.id != game.follows else []
