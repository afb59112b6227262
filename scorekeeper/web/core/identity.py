"""Which browser is asking, and which player it says that it is.

Both are plain cookies that scripts can read and set, so the phone's page needs no server for them.
They are a courtesy and open no door: only a key does that.
"""

import re
import secrets

from flask import g, has_request_context, request

from ...locale import _
from ...sparts.words import isolated
from ...store.authors import API, COMMAND, Author
from ...store.groups import Group
from ...store.players import Player, players_by_any_id
from .converters import IdConverter
from .cookies import remember

NOBODY = "nobody"

_DEVICE = re.compile(r"[\w-]{8,36}", re.ASCII)


def browser_author(group: Group) -> Author:
    return Author(device(), _said_to_be(group))


def device() -> str:
    """This browser's random id. It is given one if it has none."""
    if "device" not in g:
        g.device = request.cookies.get("device", "")
        if not _DEVICE.fullmatch(g.device):
            g.device = secrets.token_hex(16)
            remember("device", g.device, for_scripts=True)
    return str(g.device)


def me() -> str | None:
    """The id of the player who holds this browser. After a merge, that of the player who stayed."""
    if not has_request_context() or "group" not in g:
        return None
    player = _player(_said_to_be(g.group))
    return player.id if player else None


def author_name(author: Author) -> str:
    if player := _player(author.player_id):
        return isolated(player.name)
    others = {API: _("A program"), COMMAND: _("The server’s command line")}
    return others.get(author) or _("Someone unnamed")


def has_answered(group: Group) -> bool:
    return me() is not None or request.cookies.get(_cookie_name(group)) == NOBODY


def remember_answer(group: Group, player_id: str | None) -> None:
    remember(_cookie_name(group), player_id or NOBODY, for_scripts=True)


def renew_answers(group: Group) -> None:
    """After a week with no visit, Safari deletes cookies that scripts set, but not a server's."""
    remember("device", device(), for_scripts=True)
    for name in ("language", _cookie_name(group)):
        if value := request.cookies.get(name):
            remember(name, value, for_scripts=True)


def _player(player_id: str | None) -> Player | None:
    if player_id is None:
        return None
    if "players_by_any_id" not in g:
        g.players_by_any_id = players_by_any_id(g.group)
    player: Player | None = g.players_by_any_id.get(player_id)
    return player


def _cookie_name(group: Group) -> str:
    return f"me-{group.id}"


def _said_to_be(group: Group) -> str | None:
    said = request.cookies.get(_cookie_name(group), "")
    return said if re.fullmatch(IdConverter.regex, said) else None
