"""A game's length, its date and the bin."""

from datetime import date

from ..store.game import Game
from ..store.games import NotFound, find_game, load_game
from ..store.groups import Group
from ..store.models import now
from .authors import current_author
from .changes import record_game_change
from .limits import MOST_ROUNDS, clean_date, clean_number
from .log import add_entry
from .nights import take_notes_along
from .rounds import clear_from, refuse_if_result
from .transaction import edit_game, update_game, writing


def end_early(group: Group, game_id: str, *, counted: bool) -> Game:
    return edit_game(group, game_id, lambda game: stop(game, counted=counted))


def stop(game: Game, *, counted: bool) -> None:
    """End a game where it stands, dropping the bids of an open round."""
    refuse_if_result(game)
    if not game.has_run_its_course:
        clear_from(game, game.rounds_scored + 1)
        update_game(game, ended_early="counted" if counted else "uncounted")


def plan_rounds(group: Group, game_id: str, planned_rounds: object) -> Game:
    """Set the game's length. With rounds to go, a finished game is playing again."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
        least = max(len(game.rounds), 1)
        planned = clean_number(planned_rounds, "The number of rounds", least, MOST_ROUNDS)
        # Rounds added to a game that had run its course are extra, and so are any added to those.
        playing_on = game.extra_rounds or game.rounds_scored >= game.planned_rounds
        extra = max(planned - game.agreed_rounds, 0) if playing_on else 0
        update_game(game, planned_rounds=planned, extra_rounds=extra, ended_early=None)

    return edit_game(group, game_id, edit)


def move_game(group: Group, game_id: str, played_on: object) -> Game:
    day = clean_date(played_on)
    return edit_game(group, game_id, lambda game: write_date(group, game, day))


def write_date(group: Group, game: Game, day: date) -> None:
    if day != game.played_on:
        update_game(game, played_on=day)
        before, after = ({"played_on": d.isoformat()} for d in (game.played_on, day))
        add_entry(game, "date", before, after)
        take_notes_along(group, game.played_on, day)


def bin_game(group: Group, game_id: str) -> None:
    with writing(group) as revision:
        game = load_game(group, game_id)
        update_game(game, revision=revision, binned_at=now(), binned_by=current_author())
        record_game_change(group, "game_binned", game)


def restore_game(group: Group, game_id: str) -> None:
    with writing(group) as revision:
        game = find_game(group, game_id)
        if game is None:
            raise NotFound("This group has no such game.")
        if game.binned_at:
            update_game(game, revision=revision, binned_at=None, binned_by=None)
            record_game_change(group, "game_restored", game)
