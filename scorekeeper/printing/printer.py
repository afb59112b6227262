"""Queues printouts and pictures for one worker process, and keeps the latest that it made."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from threading import Lock
from weakref import WeakValueDictionary

from cachetools import LRUCache

from ..locale import lazy
from ..workers import MEGABYTE, OutOfTime, Worker, WorkerDied
from . import worker

# Jobs being made or waiting. Each holds one of the server's threads.
PLACES = 4
SECONDS_A_JOB = 60
WORKER_MEGABYTES = 500
CACHE_BYTES = 8 * MEGABYTE
# After this much HTML the worker is replaced, as only that gives its memory back.
LONG_HTML = 200_000

_INSTALLING_PANGO = (
    "Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "Fedora: sudo dnf install pango\n"
    "macOS: brew install pango\n"
    "Windows (MSYS2): pacman -S mingw-w64-x86_64-pango"
)
REASONS = {
    "no_pango": lazy(
        "PDFs and pictures need the Pango library. Install it on the server, then restart the"
        " scorekeeper.\n{commands}",
        commands=_INSTALLING_PANGO,
    ),
    "printer_busy": lazy("Several printouts are being made just now. Try again in a few seconds."),
    "printer_slow": lazy("It took too long to make."),
    "printer_failed": lazy("It could not be made. The server’s log may say why."),
}

Render = Callable[[str], bytes]

log = logging.getLogger(__name__)


class NotPrinted(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code

    def __str__(self) -> str:
        """Worded here, because the queue's thread, which raises it, has no reader."""
        return str(REASONS[self.code])


class Printer:
    """Groups take turns, so that one with many printouts cannot keep another waiting."""

    def __init__(self) -> None:
        self.worker = Worker(
            seconds=SECONDS_A_JOB, megabytes=WORKER_MEGABYTES, environment=_library_path()
        )
        self._queue = ThreadPoolExecutor(1, "printer")
        self._lacks_pango = False
        self._lock = Lock()  # For everything below.
        # Found by their HTML, so none can be out of date.
        self._made: LRUCache[tuple[Render, bytes], bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        self._waiting: list[str] = []
        self._turns: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._warming: Future[bytes] | None = None

    def pdf(self, html: str, group_id: str = "") -> bytes:
        return self._print(worker.pdf, html, group_id)

    def png(self, html: str, group_id: str = "") -> bytes:
        return self._print(worker.png, html, group_id)

    def warm_up(self, sample: Callable[[], str]) -> None:
        """Unless the worker is running, start it in the background on the HTML from `sample`.

        Once a warm-up has failed there are no more, or every poll would start another process.
        """
        with self._lock:
            last = self._warming
            if not self.worker.running and (not last or (last.done() and not last.exception())):
                # A picture, because that uses every library that a PDF does, and more.
                self._warming = self._queue.submit(lambda: self._render(worker.png, sample()))

    def stop(self) -> None:
        self._queue.shutdown()
        self.worker.stop()

    def _print(self, render: Render, html: str, group_id: str) -> bytes:
        key = render, sha256(html.encode()).digest()
        if made := self._kept(key):
            return made
        with self._turn_of(group_id):
            # A whole table may have asked for the same thing at once.
            made = self._kept(key) or self._queue.submit(self._render, render, html).result()
            with self._lock, suppress(ValueError):  # It is larger than the whole cache.
                self._made[key] = made
        return made

    def _kept(self, key: tuple[Render, bytes]) -> bytes | None:
        with self._lock:
            return self._made.get(key)

    @contextmanager
    def _turn_of(self, group_id: str) -> Iterator[None]:
        """Lets one of a group's jobs into the queue at a time.

        The last place is kept for a group that has nothing waiting.
        """
        with self._lock:
            if len(self._waiting) >= (PLACES - 1 if group_id in self._waiting else PLACES):
                raise NotPrinted("printer_busy")
            self._waiting.append(group_id)
            turn = self._turns.setdefault(group_id, Lock())
        try:
            with turn:
                yield
        finally:
            with self._lock:
                self._waiting.remove(group_id)

    def _render(self, render: Render, html: str) -> bytes:
        if self._lacks_pango:
            raise NotPrinted("no_pango")
        try:
            return self.worker.call(render, html)
        except worker.NoPango as complaint:
            log.warning("Printouts will be web pages, as WeasyPrint did not load: %s", complaint)
            self._lacks_pango = True
            raise NotPrinted("no_pango") from None
        except WorkerDied as death:
            log.error("The printer’s worker ended: %s.", type(death).__name__)
            slow = isinstance(death, OutOfTime)
            raise NotPrinted("printer_slow" if slow else "printer_failed") from death
        except Exception as error:
            log.exception("The printer’s worker failed.")
            raise NotPrinted("printer_failed") from error
        finally:
            if self._lacks_pango or len(html) > LONG_HTML:
                self.worker.stop()


def _library_path() -> dict[str, str]:
    """On a Mac, python.org's Python does not look where Homebrew and MacPorts put Pango."""
    if sys.platform != "darwin":
        return {}
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    folders = [os.environ.get(name), "/opt/homebrew/lib:/opt/local/lib:/usr/local/lib:/usr/lib"]
    return {name: ":".join(filter(None, folders))}
