"""The page that holds the table screen, the lobby and New game, which are drawn in the browser.

It has two addresses. Phones keep the group's for use with no server, so that one holds no scores
and no key. A game's address also carries that game.
"""

from typing import Any

from flask import Blueprint, g, make_response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ...locale.catalogues import ENGLISH, LANGUAGES, own_name
from ...store.games import load_game
from ..api.phone import evening_news
from ..core.access import GROUP_PREFIX, can_score, current_group
from ..core.assets import release
from ..core.headers import POLICY
from .words import lesson, words_urls

blueprint = Blueprint("table", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/table")
def page() -> Response:
    response = make_response(table_page(page_json(), words_urls()))
    # Plain HTTP has no service worker, so there only the browser's ordinary cache can keep it.
    response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
    response.headers["Sparts-Release"] = release()
    # static/js/sync/keep.js loads it in a hidden frame.
    response.headers["Content-Security-Policy"] = POLICY.replace(
        "frame-ancestors 'none'", "frame-ancestors 'self'"
    )
    return response


@blueprint.get("/games/<id:game_id>")
def show(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    if game.final_totals:  # With no rounds, there is nothing for the table screen to show.
        return redirect(url_for("review.show", game_id=game.id))
    page = page_json() | {"news": evening_news(game.id)}
    return table_page(page, words_urls(), game=game)


def table_page(page: dict[str, Any], words: dict[str, str], **more: object) -> str:
    """`words` has the address of each language's words."""
    names = {tag: own_name(tag) for tag in LANGUAGES}
    return render_template(
        "game/table/page.html",
        page=page,
        languages={"names": names, "urls": words, "root": page["urls"]["root"]},
        english_lesson=lesson(ENGLISH),
        **more,
    )


@blueprint.app_template_global()
def page_json() -> dict[str, Any]:
    """What static/js/sync/types.js calls a Page. A browser that is locked out gets it too."""
    return {
        "group": g.group_id,
        "canScore": can_score(),
        "release": release(),
        "urls": {
            "root": url_for("welcome.front"),
            "api": f"{url_for('welcome.front')}api/",
            "home": url_for("home.show", group_id=g.group_id),
            "table": url_for("table.page", group_id=g.group_id),
            "files": url_for("offline.files", group_id=g.group_id),
            "worker": url_for("offline.worker"),
        },
    }
