"""Another game for the same table."""

from ..store.game import Game
from ..store.games import load_game
from ..store.groups import Group
from .limits import clean_id
from .new_games import NewGame, following_the_latest, start_game


def rematch(group: Group, game_id: str, *, played_on: object) -> Game:
    """Another game for those who are still there, with the deal moving on."""
    asked = _rematch_of(load_game(group, game_id), played_on)
    latest = clean_id(following_the_latest(group, asked).follows)
    return start_game(group, _rematch_of(load_game(group, latest), played_on))


def rematch_dealer(game: Game) -> int:
    """The next dealer's seat, once those who are away have left the circle."""
    present = len(game.seats) - len(game.away)
    return (game.dealer - sum(seat < game.dealer for seat in game.away)) % max(present, 1)


def _rematch_of(old: Game, played_on: object) -> NewGame:
    names = [seat.name for seat in old.seats if not seat.away]
    return NewGame(
        players=names,
        rules=old.rules,
        played_on=played_on,
        planned_rounds=old.agreed_rounds or None,
        first_dealer=rematch_dealer(old),
        follows=old.id,
        table_number=old.table_number,
        sit_out_chosen=old.sit_out_chosen,
    )
