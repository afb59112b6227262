"""Changing one game by a form or the API, and the bin."""

from collections.abc import Callable
from dataclasses import replace

from ..store.game import Game
from ..store.games import load_game
from ..store.groups import Group
from ..store.models import db, now
from .authors import current_author
from .journal.receiving import reconsider
from .nights import take_notes_along
from .transaction import save_game, writing


def edit_game(group: Group, game_id: str, change: Callable[[Game], Game]) -> Game:
    """Save what `change` makes of the game, and give the game as it is then stored."""
    with writing(group) as revision:
        before = load_game(group, game_id)
        after = change(before)
        if after == before:
            db.session.rollback()
            return before
        save_change(group, revision, before, after)
        return load_game(group, game_id)


def bin_game(group: Group, game_id: str) -> None:
    with writing(group) as revision:
        game = load_game(group, game_id)
        binned = replace(game, binned_at=now(), binned_by=current_author())
        save_change(group, revision, game, binned)


def restore_game(group: Group, game_id: str) -> None:
    with writing(group) as revision:
        game = load_game(group, game_id, even_binned=True)
        save_change(group, revision, game, replace(game, binned_at=None, binned_by=None))


def save_change(group: Group, revision: int, before: Game, after: Game) -> None:
    """Call it while `writing`. Entries that were waiting for this change then go in."""
    save_game(group, revision, before, after)
    if after.played_on != before.played_on:
        take_notes_along(group, before.played_on, after.played_on)
    reconsider(group, revision, [after.id])
