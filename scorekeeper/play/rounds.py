"""Entering, correcting and taking back rounds."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import bindparam, insert, update

from ..sparts.checks import check
from ..sparts.deal import left_of
from ..sparts.problems import Refused
from ..sparts.round import Round
from ..store.game import Game
from ..store.groups import Group
from ..store.log import add_entry
from ..store.models import RoundRow, db
from ..store.versions import next_version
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
    """Replace a round. Putting what is already there changes nothing, so a retry is harmless."""

    def edit(game: Game) -> None:
        round = Round.parse(calls, len(game.seats))
        stored = game.round(number)
        if stored and stored.calls == round:
            return
        if not stored:
            _refuse_if_finished(game)
        refuse_if_reseated(game, setup_version)
        _refuse_if_stale(game, number, version)
        write_round(game, number, round, as_called=as_called)

    return edit_game(group, game_id, edit, preview=preview)


def take_back(group: Group, game_id: str, number: int, *, version: int) -> Game:
    """Wipe the last scored round, or throw in an open one. Its dealer deals it again."""

    def edit(game: Game) -> None:
        if game.round(number):
            _refuse_if_stale(game, number, version)
            wipe_round(game, number)

    return edit_game(group, game_id, edit)


def write_round(
    game: Game, number: int, round: Round, *, as_called: bool, restored: bool = False
) -> None:
    """`restored` says that the round comes back out of the log, which is a correction too."""
    stored = game.round(number)
    old = stored.calls if stored and stored.calls.scored else None
    if not stored:
        _refuse_if_finished(game)
        if number != game.rounds_scored + 1:
            message = f"Rounds are entered in order, and round {game.rounds_scored + 1} is next."
            raise Refused.because("out_of_order", message)
    if old and not round.scored:
        message = f"Round {number} is scored, and bids alone would wipe it. Take it back instead."
        raise Refused.because("already_scored", message)
    check(round, game.rules, game.names, as_called=as_called)

    dealer = game.dealer_of(number)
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
    if round.scored and not old:
        update_game(game, dealer=game.seats[left_of(dealer, len(game.seats))].key)


def wipe_round(game: Game, number: int) -> None:
    if number < game.rounds_scored:
        message = f"Only the last round can be taken back, and that is round {game.rounds_scored}."
        raise Refused.because("not_last", message)
    round = game.rounds[number - 1]
    clear_from(game, number)
    update_game(game, dealer=game.seats[round.dealer].key, ended_early=None)
    if round.calls.scored:
        add_entry(game, "round", game.by_key(round.calls).to_dict(), None, number)


def clear_from(game: Game, number: int) -> None:
    for round in game.rounds[number - 1 :]:
        version = next_version(round.version)
        update_round(game, round.number, calls=None, version=version, taken_back_version=version)


def update_round(game: Game, number: int, **columns: Any) -> None:
    db.session.connection().execute(_UPDATE, {"of_game": game.pk, "of_number": number, **columns})


def refuse_if_reseated(game: Game, setup_version: int | None) -> None:
    if setup_version not in (None, game.setup_version):
        raise Stale("reseated", "The seating was changed meanwhile.", game)


def _refuse_if_finished(game: Game) -> None:
    if game.finished:
        raise Refused.because("finished", "This game is finished. Add rounds to it to play on.")


def _refuse_if_stale(game: Game, number: int, version: int) -> None:
    if version != game.version_of(number):
        raise Stale("stale_version", f"Round {number} was changed meanwhile.", game)
