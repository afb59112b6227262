"""A group's home page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from ...history.cache import ledger_at_once
from ...history.current import games_in_progress, latest_finished
from ...history.leaderboard import leaderboard
from ...sparts.deal import GAME_SIZES
from ...store.game import Game
from ...store.journal import open_entries
from ...store.players import players_of
from ...store.seasons import seasons_of
from ..core.access import GROUP_PREFIX, current_group, renew_link
from ..core.identity import me, renew_answers
from ..game.board import unchanged
from ..history.periods import running_season, tonight

LIVE_GAMES_SHOWN = 20
FINISHED_GAMES_SHOWN = 3
# New game offers three a game of three, whatever the house rules.
FEWEST_TO_OFFER = 3

blueprint = Blueprint("home", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/")
def show() -> ResponseReturnValue:
    if unchanged():
        return {}
    group, night = current_group(), tonight()
    player_id = me()
    my_games = games_in_progress(group, LIVE_GAMES_SHOWN, player_id=player_id) if player_id else []
    others = [game for game in games_in_progress(group, LIVE_GAMES_SHOWN) if game not in my_games]
    others.sort(key=lambda game: (-game.played_on.toordinal(), game.table_number or 0))
    playing = [*my_games, *others]
    finished = latest_finished(group, FINISHED_GAMES_SHOWN)
    busy = any(game.played_on >= night for game in playing)
    season = running_season(seasons_of(group))
    ledger = ledger_at_once(group, season) if season else None
    active = {player.id for player in players_of(group) if player.status != "retired"}
    renew_link()
    renew_answers(group)
    return render_template(
        "group/home/show.html",
        playing=playing,
        my_games=my_games,
        others=others,
        players=len(active),
        finished=finished,
        questions=len(open_entries(group)),
        tonight=night,
        busy=busy,
        season=season,
        board=leaderboard(ledger, season) if season and ledger and ledger.seasons else None,
        waiting=ledger and ledger.revision != group.revision,
        last_table=[] if busy else _last_table([*playing, *finished], active),
    )


def _last_table(games: list[Game], active: set[str]) -> list[str]:
    """Those who were there at the end of the latest game and have not retired, if enough."""
    last = max(games, key=lambda game: (game.played_on, game.started_at), default=None)
    if last is None:
        return []
    names = [seat.name for seat in last.seats if not seat.away and seat.player_id in active]
    return names if FEWEST_TO_OFFER <= len(names) <= max(GAME_SIZES) else []
