"""Bids, piles, saves and take-backs.

A number applies if its cell is blank, equal, or as its author saw it. So six people can enter their
own numbers in the same second, and a phone that returns from being offline undoes no correction.
"""

from ...sparts.cells import (
    Cells,
    cells_of,
    is_full,
    moved,
    owner,
    piles_in,
    round_of,
    without_sitters,
)
from ...sparts.problems import Refused, refuse_any
from ...sparts.round import COUNTS, Round
from ...store.game import Game
from ...store.log import log_of
from ..length import plan_rounds
from ..limits import MOST_DEALS, clean_number
from ..rounds import wipe_round, write_round
from .case import Case
from .disputes import Dispute, Obsolete, last_to_change

Seats = tuple[int, ...]


def take_back(case: Case) -> Game:
    game, number = case.game, case.number
    if _is_thrown_in(case):
        return game
    if number < game.rounds_scored:
        raise Dispute("overtaken", usable=False)
    round, saw = game.round(number), moved(case.saw, case.seat_if_any)
    unseen = round and round.calls.scored and round.cells != saw
    if (unseen or case.entry.reason == "overtaken") and not case.forced:
        raise Dispute("overtaken")
    return wipe_round(game, number)


def enter_numbers(case: Case) -> Game:
    game, number = case.game, case.number
    if _is_thrown_in(case) and not case.forced:
        return _for_an_old_deal(case)
    if not game.round(number) and game.finished:
        game = _reopened(case)

    stored = game.round(number)
    scored = bool(stored and stored.calls.scored)
    sitters = _sitters(case)
    standing = without_sitters(stored.cells if stored else {}, sitters)
    cells, clashes = _merged(case, standing, sitters, scored=scored)
    if (scored or case.flag("save")) and not (clashes or case.forced):
        clashes = _clashes_in_the_sums(case, standing, cells, sitters)
    if not clashes:
        return _written(case, game, cells, sitters)

    # Forget what the author saw in those cells, so that changing one back cannot settle this.
    if scored:
        saw = {cell: n for cell, n in case.saw.items() if cell not in clashes}
        raise Dispute("numbers", clashes, rest={"saw": saw})
    # The other cells go in at once, so that the table can play on.
    left = {cell: case.given[cell] for cell in clashes}
    try:
        game = _written(case, game, cells, sitters)
    except Refused:
        game = _open_round(game, number, cells, sitters)
    raise Dispute("numbers", clashes, game=game, rest={"cells": left, "saw": {}, "sitters": None})


def _is_thrown_in(case: Case) -> bool:
    deal = clean_number(case.get("deal"), "The deal", 0, MOST_DEALS)
    return deal < case.game.deals.get(case.number, 0)


def _for_an_old_deal(case: Case) -> Game:
    """Single numbers are dropped. A saved round is disputed, unless the server has had it."""
    if not case.flag("save"):
        raise Obsolete
    game, whole = case.game, {name: case.entry.body.get(name) for name in ("cells", "sitters")}
    said = moved(case.cells(whole["cells"]), case.seat_if_any)
    known = [
        cells_of(game.by_position(Round.from_dict(line.before)))
        for line in log_of(game)
        if (line.change, line.round_number) == ("round", case.number) and line.before
    ]
    if said in known or ((round := game.round(case.number)) and said == round.cells):
        return game
    raise Dispute("wiped", rest=whole | {"saw": {}})


def _reopened(case: Case) -> Game:
    game = case.game
    if not case.flag("save"):
        raise Obsolete
    if not case.forced:
        raise Dispute("ended", by=last_to_change(game, "end", "length"))
    return plan_rounds(game, max(game.planned_rounds, case.number), game.target)


def _sitters(case: Case) -> Seats:
    """Who sits the round out once the entry is in."""
    game, save = case.game, case.flag("save")
    stored, standing = game.round(case.number), game.sitters_of(case.number)
    if case.get("sitters") is None:
        speakers = {owner(*cell) for cell in moved(case.claims, case.seat).items()}
        said = tuple(seat for seat in standing if seat not in speakers)
        allowed = False
    else:
        listed = case.indexes(case.get("sitters"))
        dealt_in = [case.seat(index) for index in range(len(case.people)) if index not in listed]
        said = tuple(seat for seat in range(len(game.seats)) if seat not in dealt_in)
        saw = _sitters_seen(case)
        if not stored or not stored.calls.scored:
            allowed = save or not (stored and stored.cells) or saw == standing
        elif stored.corrected and said == saw and not _speaks_for_any(case, standing):
            return standing  # It corrects other cells, and the sitters were corrected meanwhile.
        else:
            allowed = save and saw == standing
    if said == standing or allowed or case.forced:
        return said
    usable = save or not (stored and stored.calls.scored)
    names = [game.names[seat] for seat in standing]
    raise Dispute("sitters", names, usable=usable, rest={"sawSitters": None})


def _sitters_seen(case: Case) -> Seats | None:
    if case.get("sawSitters") is None:
        return None
    listed = case.indexes(case.get("sawSitters"))
    dealt_in = [seat for index, seat in enumerate(case.seats) if index not in listed]
    return tuple(seat for seat in range(len(case.game.seats)) if seat not in dealt_in)


def _speaks_for_any(case: Case, seats: Seats) -> bool:
    return any(owner(*cell) in seats for cell in moved(case.claims, case.seat).items())


def _merged(
    case: Case, standing: Cells, sitters: Seats, *, scored: bool
) -> tuple[dict[str, int], dict[str, int | None]]:
    """The round's cells with the entry's on top, and the standing values that it may not change."""
    given, saw, claims = case.given, case.saw, case.claims
    cells, seen, clashes = dict(standing), moved(saw, case.seat_if_any), []
    for cell, value in given.items():
        [(here, said)] = moved({cell: value}, case.seat).items()
        if here not in cells or (cell in claims and (case.forced or cells[here] == seen.get(here))):
            cells[here] = said
        elif cell in claims and cells[here] != said:
            clashes.append(cell)
    blanked = {c: n for c, n in saw.items() if c in case.get("cells", {}) and c not in given}
    for here, was in moved({} if scored else blanked, case.seat_if_any).items():
        if cells.get(here) == was:
            del cells[here]
    return without_sitters(cells, sitters), _in_its_seats(case, standing, clashes)


def _clashes_in_the_sums(
    case: Case, standing: Cells, cells: Cells, sitters: Seats
) -> dict[str, int | None]:
    """Two versions of a round may each add up, and not add up when they are merged."""
    game, given = case.game, case.given
    said = without_sitters(moved(given, case.seat), sitters)
    own = {**standing, **said} if case.flag("save") else standing
    merged, alone = (round_of(c, len(game.seats), sitters, scored=True) for c in (cells, own))
    if not game.problems(merged) or game.problems(alone):
        return {}
    differing = moved({c: n for c, n in said.items() if cells[c] != own.get(c)}, case.seats.index)
    return _in_its_seats(case, standing, list(differing))


def _in_its_seats(case: Case, standing: Cells, names: list[str]) -> dict[str, int | None]:
    """None is for a card that is held by someone whom the entry does not list."""
    theirs = moved(standing, {seat: n for n, seat in enumerate(case.seats)}.get) if names else {}
    return {name: theirs.get(name) for name in names}


def _written(case: Case, game: Game, cells: Cells, sitters: Seats) -> Game:
    """A save scores the round as called. Piles sent one by one score it once they add up."""
    stored, players = game.round(case.number), len(game.seats)
    as_called = case.flag("save") or bool(stored and stored.calls.scored)
    if as_called or is_full(cells, players, sitters):
        round = round_of(cells, players, sitters, scored=True)
        if as_called or not game.problems(round):
            return write_round(game, case.number, round, as_called=True)
    if not (stored or cells) and sitters == game.sitters_of(case.number):
        return game
    return _open_round(game, case.number, cells, sitters)


def _open_round(game: Game, number: int, cells: Cells, sitters: Seats) -> Game:
    players, piles = len(game.seats), piles_in(cells)
    if piles:  # They need not add up yet, but each must be a number that a player can have.
        zeros = {f"{name}.{seat}": 0 for name in COUNTS for seat in range(players)}
        problems = game.problems(round_of({**zeros, **cells}, players, sitters, scored=True))
        refuse_any(problem for problem in problems if problem.code == "out_of_range")
    bids = round_of(cells, players, sitters, scored=False)
    return write_round(game, number, bids, as_called=False, piles=piles)
