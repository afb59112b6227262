"""When every thread is busy, a table's save goes ahead of the polls that are waiting for it."""

from bisect import insort
from collections import deque
from typing import Any

from waitress.channel import HTTPChannel


class SavesFirst(deque[HTTPChannel]):
    def append(self, channel: HTTPChannel, /) -> None:
        insort(self, channel, key=_can_wait)


def _can_wait(channel: HTTPChannel) -> bool:
    # A request that could not be parsed has no method.
    return getattr(channel.requests[0], "command", None) != "PUT"


def put_saves_first(server: Any) -> None:
    """Waitress has no setting for this, so its queue is swapped for ours before it runs."""
    server.task_dispatcher.queue = SavesFirst()
