"""Entering, correcting and taking back rounds."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..locale import _
from ..sparts.cells import Cells
from ..sparts.checks import check
from ..sparts.deal import next_dealer
from ..sparts.problems import Refused
from ..sparts.round import Round
from ..store.game import Game, StoredRound
from .log import logged
from .transaction import Stale


def put_round(
    game: Game,
    number: int,
    calls: Mapping[str, Any],
    *,
    version: int,
    setup_version: int | None = None,
    as_called: bool = False,
) -> Game:
    """Replace a round. Putting what is already there changes nothing, so a retry is harmless.

    Without `sitting_out` in `calls`, the sitters are the stored ones, or else the usual ones.
    """
    refuse_if_result(game)
    sitters = calls.get("sitting_out")
    sitters = game.sitters_of(number) if sitters is None else sitters
    try:
        round = Round.parse({**calls, "sitting_out": sitters}, len(game.seats))
    except Refused:
        refuse_if_reseated(game, setup_version)  # It may have fitted the old line-up.
        raise
    stored = game.round(number)
    if stored and stored.calls == round:
        return game
    if not stored:
        refuse_if_finished(game)
    refuse_if_reseated(game, setup_version)
    _refuse_if_stale(game, number, version)
    return write_round(game, number, round, as_called=as_called)


def take_back(game: Game, number: int, *, version: int) -> Game:
    """Wipe the last scored round, or an open one. A round that is gone already is no error."""
    refuse_if_result(game)
    if not game.round(number):
        return game
    _refuse_if_stale(game, number, version)
    return wipe_round(game, number)


def write_round(
    game: Game,
    number: int,
    round: Round,
    *,
    as_called: bool,
    piles: Cells | None = None,
    restored: bool = False,
) -> Game:
    """`piles` are for an open round. One that is `restored` from the log counts as corrected."""
    stored = game.round(number)
    if stored and (stored.calls, stored.piles) == (round, piles or {}):
        return game
    old = stored.calls if stored and stored.calls.scored else None
    if not stored and number != game.rounds_scored + 1:
        message = _(
            "Rounds are entered in order, and round {number} is next.",
            number=game.rounds_scored + 1,
        )
        raise Refused.because("out_of_order", message)
    if old and not round.scored:
        message = f"Round {number} is scored, and bids alone would wipe it. Take it back instead."
        raise Refused.because("already_scored", message)
    check(round, game.rules, game.names, as_called=as_called)

    corrected = bool(old) or restored
    new = StoredRound(number, game.dealer_of(number), round, corrected=corrected, piles=piles or {})
    passes_on = round.scored and not old
    game = replace(
        game,
        rounds=(*game.rounds[: number - 1], new, *game.rounds[number:]),
        dealer=next_dealer(new.dealer, len(game.seats), game.away) if passes_on else game.dealer,
    )
    if not corrected:
        return game
    before = game.by_seat_id(old).to_dict() if old else None
    return logged(game, "round", before, game.by_seat_id(round).to_dict(), number)


def wipe_round(game: Game, number: int) -> Game:
    """The deal goes back to that round's dealer, and counts as thrown in even if it has no bid."""
    if number < game.rounds_scored:
        message = _(
            "Only the last round can be taken back, and that is round {number}.",
            number=game.rounds_scored,
        )
        raise Refused.because("not_last", message)
    game = replace(game, deals={**game.deals, number: game.deals.get(number, 0) + 1})
    if not (round := game.round(number)):
        return game
    game = replace(
        game,
        rounds=game.rounds[: number - 1],
        dealer=game.unless_away(round.dealer),
        # The game is in play again, unless that would lose the choice not to count it.
        ended_early="uncounted" if game.ended_early == "uncounted" else None,
    )
    wiped = game.by_seat_id(round.calls).to_dict() if round.calls.scored else None
    return logged(game, "round", wiped, None, number)


def without_open_round(game: Game) -> Game:
    return replace(game, rounds=game.rounds[: game.rounds_scored])


def refuse_if_reseated(game: Game, setup_version: int | None) -> None:
    if setup_version not in (None, game.setup_version):
        raise Stale("reseated", _("The players or their seats were changed meanwhile."), game)


def refuse_if_result(game: Game) -> None:
    if game.final_totals is not None:
        message = _(
            "This game is a result without rounds. Only its date, names and totals can change."
        )
        raise Refused.because("no_rounds", message)


def refuse_if_finished(game: Game) -> None:
    if game.finished:
        raise Refused.because("finished", _("This game is finished. Add rounds to it to play on."))


def _refuse_if_stale(game: Game, number: int, version: int) -> None:
    if version != game.version_of(number):
        raise Stale("stale_version", f"Round {number} was changed meanwhile.", game)
