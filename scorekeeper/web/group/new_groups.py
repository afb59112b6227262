"""Who may start a group. It is the one write that needs no key, so it is rate-limited or closed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from threading import Lock

from cachetools import TTLCache
from flask import abort, current_app, request
from werkzeug.exceptions import TooManyRequests

from ...locale import _, ngettext
from ...play.authors import acting_as
from ...play.groups import create_group
from ...sparts.problems import Problem
from ...store.authors import Author
from ...store.groups import Group
from ..core.errors import failure

HOUR = 3600
MOST_VISITORS = 10_000


class RateLimiter:
    """Lets each visitor do something so many times in any hour. Failed tries do not count."""

    def __init__(self, per_hour: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_hour = per_hour
        self._clock = clock
        # When each visitor did it. With very many visitors, the least recent are forgotten.
        self._uses: TTLCache[str, list[float]] = TTLCache(MOST_VISITORS, HOUR, clock)
        self._lock = Lock()

    @contextmanager
    def use(self, visitor: str) -> Iterator[None]:
        with self._lock:
            now = self._clock()
            times = [at for at in self._uses.get(visitor, ()) if at > now - HOUR]
            if len(times) >= self._per_hour:
                wait = ceil(times[0] + HOUR - now)
                message = ngettext(
                    "Too many groups were started from your address. Try again in {count} minute.",
                    "Too many groups were started from your address. Try again in {count} minutes.",
                    ceil(wait / 60),
                )
                raise TooManyRequests(message, retry_after=wait)
            yield
            self._uses[visitor] = [*times, now]


def start_group(name: object, organiser: Author) -> Group:
    per_hour = current_app.config["SETTINGS"].new_groups_per_hour
    if not per_hour:
        problem = Problem("closed", _("Only whoever runs this server can start a group on it."))
        abort(failure(403, [problem], heading=_("Ask for a group")))
    limiter = current_app.extensions.setdefault("new_groups", RateLimiter(per_hour))
    with limiter.use(_visitor()), acting_as(organiser):
        return create_group(name)


def _visitor() -> str:
    """An IPv6 household has a whole /64 of addresses to itself."""
    try:
        address = IPv6Address(request.remote_addr)
    except ValueError:
        return request.remote_addr or ""
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
