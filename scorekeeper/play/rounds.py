"""Entering, correcting and taking back rounds."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import bindparam, insert, update

from ..sparts.checks import check
from ..sparts.deal import next_dealer
from ..sparts.problems import Refused
from ..sparts.round import Round
from ..store.game import Game
from ..store.groups import Group
from ..store.models import RoundRow, db
from ..store.versions import next_version
from .log import add_entry
from .transaction import Stale, edit_game, update_game

_INSERT = insert(RoundRow)
_UPDATE = update(RoundRow).where(
    RoundRow.game_pk == bindparam("of_game"), RoundRow.number == bindparam("of_number")
)


def put_round(
    group: Group,
    game_id: str,
    number: int,
    calls: Mapping[str, Any],
    *,
    version: int,
    setup_version: int | None = None,
    as_called: bool = False,
    preview: bool = False,
) -> Game:
    """Replace a round. Putting what is already there changes nothing, so a retry is harmless.

    Without `sitting_out` in `calls`, the sitters are the stored ones, or else the usual ones.
    """

    def edit(game: Game) -> None:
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
            return
        if not stored:
            refuse_if_finished(game)
        refuse_if_reseated(game, setup_version)
        _refuse_if_stale(game, number, version)
        write_round(game, number, round, as_called=as_called)

    return edit_game(group, game_id, edit, preview=preview)


def take_back(group: Group, game_id: str, number: int, *, version: int) -> Game:
    """Wipe the last scored round, or the bids of an open one. The deal goes back to its dealer."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        if game.round(number):
            _refuse_if_stale(game, number, version)
            wipe_round(game, number)

    return edit_game(group, game_id, edit)


def write_round(
    game: Game,
    number: int,
    round: Round,
    *,
    as_called: bool,
    restored: bool = False,
    dealer: int | None = None,
) -> None:
    """`restored` says that the round comes back out of the log, which is a correction too.

    `dealer` is for a round that is known to have been dealt by someone other than the next in turn.
    """
    stored = game.round(number)
    old = stored.calls if stored and stored.calls.scored else None
    if not stored:
        # A game that was ended and does not count stays so when a round is taken or put back.
        if not (restored and game.ended_early == "uncounted" and number < game.planned_rounds):
            refuse_if_finished(game)
        if number != game.rounds_scored + 1:
            message = f"Rounds are entered in order, and round {game.rounds_scored + 1} is next."
            raise Refused.because("out_of_order", message)
    if old and not round.scored:
        message = f"Round {number} is scored, and bids alone would wipe it. Take it back instead."
        raise Refused.because("already_scored", message)
    check(round, game.rules, game.names, as_called=as_called)

    dealer = game.dealer_of(number) if dealer is None else dealer
    calls = game.by_key(round).to_dict()
    corrected = bool(old) or restored
    columns = {
        "version": next_version(game.version_of(number)),
        "dealer": game.seats[dealer].key,
        "calls": calls,
        "corrected": corrected,
    }
    if game.version_of(number):
        update_round(game, number, **columns)
    else:
        db.session.connection().execute(_INSERT, {"game_pk": game.pk, "number": number, **columns})
    if corrected:
        add_entry(game, "round", game.by_key(old).to_dict() if old else None, calls, number)
    if not old:
        dealer = next_dealer(dealer, len(game.seats), game.away) if round.scored else dealer
        update_game(game, dealer=game.seats[dealer].key)


def wipe_round(game: Game, number: int) -> None:
    if number < game.rounds_scored:
        message = f"Only the last round can be taken back, and that is round {game.rounds_scored}."
        raise Refused.because("not_last", message)
    round = game.rounds[number - 1]
    clear_from(game, number)
    dealer = round.dealer
    if dealer in game.away:
        dealer = next_dealer(dealer, len(game.seats), game.away)
    # The game is in play again, unless that would lose the choice not to count it.
    ended_early = "uncounted" if game.ended_early == "uncounted" else None
    update_game(game, dealer=game.seats[dealer].key, ended_early=ended_early)
    if round.calls.scored:
        add_entry(game, "round", game.by_key(round.calls).to_dict(), None, number)


def clear_from(game: Game, number: int) -> None:
    """Empty that round and any later ones. Their rows stay, with new versions."""
    for round in game.rounds[number - 1 :]:
        version = next_version(round.version)
        update_round(game, round.number, calls=None, version=version, taken_back_version=version)


def update_round(game: Game, number: int, **columns: Any) -> None:
    db.session.connection().execute(_UPDATE, {"of_game": game.pk, "of_number": number, **columns})


def refuse_if_reseated(game: Game, setup_version: int | None) -> None:
    if setup_version not in (None, game.setup_version):
        raise Stale("reseated", "The players or their seats were changed meanwhile.", game)


def refuse_if_result(game: Game) -> None:
    if game.final_totals is not None:
        message = (
            "This game is a result without rounds. Only its date, names and totals can change."
        )
        raise Refused.because("no_rounds", message)


def refuse_if_finished(game: Game) -> None:
    if game.finished:
        raise Refused.because("finished", "This game is finished. Add rounds to it to play on.")


def _refuse_if_stale(game: Game, number: int, version: int) -> None:
    if version != game.version_of(number):
        raise Stale("stale_version", f"Round {number} was changed meanwhile.", game)
