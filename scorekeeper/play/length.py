"""How long a game lasts: its rounds, its target, and ending it early."""

from dataclasses import replace

from ..locale import _
from ..store.game import Game, Logged
from .game_checks import checked_target
from .limits import MOST_ROUNDS, clean_number
from .log import logged
from .rounds import without_open_round

LENGTH = ("planned_rounds", "extra_rounds", "target", "ended_early")


def end_early(game: Game, *, counted: bool) -> Game:
    """End a game where it stands, dropping an open round."""
    if game.has_run_its_course:
        return game
    ended = replace(without_open_round(game), ended_early="counted" if counted else "uncounted")
    return logged(ended, "end", length_of(game), length_of(ended))


def plan_rounds(game: Game, rounds: object, target: object = None) -> Game:
    """With rounds to go, a finished game is playing again."""
    least = max(len(game.rounds), 1)
    planned = clean_number(rounds, _("The number of rounds"), least, MOST_ROUNDS)
    # Rounds added to a game that had run its course are extra, and so are any added to those.
    playing_on = target is None and (game.extra_rounds or game.rounds_scored >= game.planned_rounds)
    changed = replace(
        game,
        planned_rounds=planned,
        extra_rounds=max(planned - game.agreed_rounds, 0) if playing_on else 0,
        target=checked_target(target),
        ended_early=None,
    )
    return logged(changed, "length", length_of(game), length_of(changed))


def length_of(game: Game) -> Logged:
    return {name: getattr(game, name) for name in LENGTH}
