"""Who may do what. One guard runs before every view, so a new route is closed by default.

Reading takes any of a group's keys, and any other method takes the score key or the organiser's. A
page names its group in its URL. An API call carries a key, or names its group in a header and
relies on cookies.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Literal, TypeVar

from flask import Flask, abort, current_app, g, request
from flask_wtf.csrf import CSRFProtect
from werkzeug.exceptions import Forbidden, Unauthorized

from ...play.authors import acting_as
from ...store.authors import API
from ...store.groups import LINKS, Group, Link, group_with_id, group_with_key
from .cookies import remember
from .identity import browser_author
from .keys import came_from_this_browser

View = TypeVar("View", bound=Callable[..., Any])

GROUP_PREFIX = "/g/<id:group_id>"
GAME_PREFIX = f"{GROUP_PREFIX}/games/<id:game_id>"
# Another site's page cannot send a header like this, so it also stands in for a CSRF token, and
# unlike a token it cannot go stale while entries wait on a phone.
GROUP_HEADER = "Sparts-Group"
REQUEST_BYTES = 64 * 1024
READING = ("GET", "HEAD", "OPTIONS")

_csrf = CSRFProtect()
_public: set[object] = set()
_watchers_too: set[object] = set()
_scorers_only: set[object] = set()
_organisers_only: set[object] = set()
_body_limits: dict[object, int] = {}


class LockedOut(Unauthorized):
    """The request has no key that works. `reason` says which of three things is true."""

    def __init__(self, reason: Literal["no_group", "link_replaced", "no_key"]) -> None:
        super().__init__()
        self.reason = reason


class NotAnOrganiser(Forbidden):
    """A scorer asked for something that cannot be undone."""


def public(view: View) -> View:
    """Marks a view that needs no key."""
    _public.add(view)
    return view


def watchers_too(view: View) -> View:
    """Marks a form that changes nothing of the group's, so that a watcher may send it."""
    _watchers_too.add(view)
    return view


def scorers_only(view: View) -> View:
    """Marks a view that a watcher may not even read."""
    _scorers_only.add(view)
    return view


def organisers_only(view: View) -> View:
    """Marks a page that does something which cannot be undone."""
    _organisers_only.add(view)
    return scorers_only(view)


def accepts_bytes(most: int) -> Callable[[View], View]:
    """Marks a view that takes a larger body than the rest, once the key is known to be good."""

    def mark(view: View) -> View:
        _body_limits[view] = most
        return view

    return mark


def install(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=REQUEST_BYTES,
        WTF_CSRF_CHECK_DEFAULT=False,  # The guard checks, after the key.
        WTF_CSRF_SSL_STRICT=False,  # It wants a referrer, which some browsers withhold.
        WTF_CSRF_TIME_LIMIT=None,  # A form may lie open all evening.
    )
    _csrf.init_app(app)
    app.before_request(_guard)
    app.teardown_request(_stop_acting)
    app.url_defaults(_name_the_group)


def current_group() -> Group:
    group: Group = g.group
    return group


def can_score() -> bool:
    return g.get("link") in ("organiser", "score")


def can_organise() -> bool:
    return bool(g.get("link") == "organiser")


def is_api_call() -> bool:
    return request.path.startswith("/api/")


def admit(group: Group, link: Link, key: str) -> None:
    """Remember a link. Each has its own cookie, so the watch link never demotes a scorer."""
    remember(f"{link}-{group.id}", key)


def renew_link() -> None:
    """Set the cookie again. Browsers limit a cookie's life, and a group may play for longer."""
    admit(current_group(), g.link, current_group().key_of(g.link))


def dismiss(group: Group) -> None:
    for link in LINKS:
        remember(f"{link}-{group.id}", "")


def groups_of_this_browser() -> list[Group]:
    cookies = (name.partition("-") for name in request.cookies)
    ids = dict.fromkeys(id for link, _, id in cookies if link in LINKS)
    return [group for group in map(group_with_id, ids) if group and _browser_link(group)]


def _cookie_keys(group: Group) -> list[str]:
    keys = (request.cookies.get(f"{link}-{group.id}") for link in LINKS)
    return [key for key in keys if key]


def _cookie_link(group: Group) -> Link | None:
    return next(filter(None, map(group.link_of, _cookie_keys(group))), None)


def _browser_link(group: Group) -> Link | None:
    """The strongest link that this browser can show that it has."""
    if not is_api_call() and came_from_this_browser(group.organiser_key):
        return "organiser"
    return _cookie_link(group)


def _guard() -> None:
    if request.endpoint is None:
        return  # No route matched, and the 404 or 405 is on its way.
    view = current_app.view_functions[request.endpoint]
    writes = request.method not in READING
    if view not in _public:
        g.group, g.link = _identify()
        if not can_score() and (view in _scorers_only or (writes and view not in _watchers_too)):
            abort(403)
        if not can_organise() and view in _organisers_only:
            raise NotAnOrganiser
        g.acting = ExitStack()
        g.acting.enter_context(acting_as(API if _bearer_key() else browser_author(g.group)))
    if writes:
        if view in _body_limits:
            request.max_content_length = _body_limits[view]
        if (request.content_length or 0) > (request.max_content_length or 0):
            abort(413)
        if not is_api_call():
            _csrf.protect()


def _stop_acting(_error: BaseException | None) -> None:
    if acting := g.pop("acting", None):
        acting.close()


def _bearer_key() -> str | None:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() if is_api_call() and scheme.lower() == "bearer" else None


def _identify() -> tuple[Group, Link]:
    if (key := _bearer_key()) is not None:
        if (group := group_with_key(key)) and (link := group.link_of(key)):
            return group, link
        raise LockedOut("no_key")
    if is_api_call():
        if GROUP_HEADER not in request.headers:
            raise LockedOut("no_key")
        group = group_with_id(request.headers[GROUP_HEADER])
    else:
        g.group_id = (request.view_args or {}).pop("group_id")
        group = group_with_id(g.group_id)
    if group is None:
        raise LockedOut("no_group")
    link = _browser_link(group)
    if link is None:
        raise LockedOut("link_replaced" if _cookie_keys(group) else "no_key")
    if request.method in READING and link != _cookie_link(group):
        admit(group, link, group.key_of(link))
    return group, link


def _name_the_group(endpoint: str, values: dict[str, Any]) -> None:
    if "group" in g and current_app.url_map.is_endpoint_expecting(endpoint, "group_id"):
        values.setdefault("group_id", g.group.id)
