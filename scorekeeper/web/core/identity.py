"""Which browser is asking, and which player it says that it is.

Both are plain cookies that scripts can read and set, so the phone's page needs no server for them.
They are a courtesy and open no door: only a key does that.
"""

import re
import secrets

from flask import after_this_request, g, has_request_context, request
from werkzeug import Response

from ...store.authors import Author
from ...store.groups import Group
from ...store.players import find_player
from .cookies import remember

NOBODY = "nobody"

_ID = re.compile(r"[\w-]{8,36}", re.ASCII)


def browser_author(group: Group) -> Author:
    return Author(device(), _id_in(_cookie_name(group)))


def device() -> str:
    """This browser's random id. It is given one if it has none."""
    if "device" not in g:
        g.device = _id_in("device")
        if g.device is None:
            g.device = secrets.token_hex(16)
            after_this_request(_remember_device)
    return str(g.device)


def me() -> str | None:
    """The id of the player who holds this browser. After a merge, that of the player who stayed."""
    if not has_request_context() or "group" not in g:
        return None
    if "me" not in g:
        said = _id_in(_cookie_name(g.group))
        player = find_player(g.group, said) if said else None
        g.me = player and player.id
    player_id: str | None = g.me
    return player_id


def has_answered(group: Group) -> bool:
    return me() is not None or request.cookies.get(_cookie_name(group)) == NOBODY


def remember_answer(response: Response, group: Group, player_id: str | None) -> None:
    remember(response, _cookie_name(group), player_id or NOBODY, for_scripts=True)


def _remember_device(response: Response) -> Response:
    remember(response, "device", g.device, for_scripts=True)
    return response


def _cookie_name(group: Group) -> str:
    return f"me-{group.id}"


def _id_in(cookie: str) -> str | None:
    value = request.cookies.get(cookie, "")
    return value if _ID.fullmatch(value) else None
