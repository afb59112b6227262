"""What the table page of an earlier release hears if it is still open after an upgrade.

It must keep its unsent entries until today's page takes them over. Told that nothing is there, it
would offer to discard them, and it would misread a game in today's shape.
"""

from typing import Any

from flask import Blueprint, abort, request

from ..core.access import GROUP_HEADER

blueprint = Blueprint("old_pages", __name__)


@blueprint.before_app_request
def hold_off() -> dict[str, Any] | None:
    if not _is_from_an_old_page():
        return None
    if request.method != "GET":
        abort(503, "Sparts has been updated. Reload this page, or close it and open it again.")
    return {"revision": 0}  # No news. Finding the server there, it fetches today's page.


def _is_from_an_old_page() -> bool:
    """The second release had routes of its own. The first used these two of the public API."""
    if GROUP_HEADER not in request.headers:
        return False
    polls = request.endpoint == "games_api.show" and "since" in request.args
    saves = request.endpoint == "games_api.put_round" and b'"setup_version"' in request.get_data()
    return polls or saves or request.path.startswith("/api/table")
