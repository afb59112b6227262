"""Hands sheets to one warm worker, so that a slow or crashing one never holds up a table."""

import logging
import pickle
import subprocess
import sys
from contextlib import suppress
from threading import BoundedSemaphore, Lock, Timer

from . import worker
from .cache import PdfCache

# Sheets being made or waiting. Each holds one of the server's eight threads.
PLACES = 4
SECONDS_A_SHEET = 60
CACHE_BYTES = 8 * 1024 * 1024

REASONS = {
    "no_pango": (
        "PDFs need the Pango library. Install it on the server, then restart the scorekeeper.\n"
        "Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
        "Fedora: sudo dnf install pango\n"
        "macOS: brew install pango\n"
        "Windows, in an MSYS2 shell: pacman -S mingw-w64-x86_64-pango"
    ),
    "printer_busy": "Several PDFs are being made just now. Try again in a few seconds.",
    "printer_slow": "The PDF took too long to make.",
    "printer_failed": "The PDF could not be made. The server’s log may say why.",
}

log = logging.getLogger(__name__)


class NoPdf(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(REASONS[code])
        self.code = code


class Printer:
    """Starts its worker for the first sheet, and another whenever that one has died."""

    def __init__(self) -> None:
        self.seconds: float = SECONDS_A_SHEET
        self._cache = PdfCache(CACHE_BYTES)
        self._places = BoundedSemaphore(PLACES)
        self._turn = Lock()
        self._worker: subprocess.Popen[bytes] | None = None
        self._lacks_pango = False

    def pdf(self, html: str) -> bytes:
        if pdf := self._cache.get(html):
            return pdf
        if not self._places.acquire(blocking=False):
            raise NoPdf("printer_busy")
        try:
            with self._turn:
                # A whole table may have asked for the same sheet at once.
                pdf = self._cache.get(html) or self._render(html)
                self._cache.put(html, pdf)
                return pdf
        finally:
            self._places.release()

    def stop(self) -> None:
        process, self._worker = self._worker, None
        if process:
            # Leaving the block closes the pipes, which fails if half a sheet is still in one.
            with suppress(OSError), process:
                process.kill()

    def _render(self, html: str) -> bytes:
        if self._lacks_pango:
            raise NoPdf("no_pango")
        if self._worker is None or self._worker.poll() is not None:
            self._start()
        pdf = self._ask(html)
        assert isinstance(pdf, bytes)
        return pdf

    def _start(self) -> None:
        self.stop()
        # Not multiprocessing: forking a threaded server is unsafe, and spawning runs its main
        # script again. -P keeps this folder's modules from shadowing others of the same name.
        command = [sys.executable, "-P", worker.__file__]
        try:
            self._worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            log.error("The PDF worker did not start: %s", error)
            raise NoPdf("printer_failed") from error
        if (complaint := self._ask(None)) is not None:
            log.warning("Sheets will be printable pages, as WeasyPrint did not load: %s", complaint)
            self._lacks_pango = True
            self.stop()
            raise NoPdf("no_pango")

    def _ask(self, html: str | None) -> object:
        """The worker's next answer, after sending it any HTML."""
        process = self._worker
        assert process
        assert process.stdin
        assert process.stdout
        # Windows cannot wait on a pipe with a time-out, but killing its writer ends any read.
        watchdog = Timer(self.seconds, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            if html is not None:
                pickle.dump(html, process.stdin)
                process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            timed_out = watchdog.finished.wait(0.1)  # It is set just after the kill.
            self.stop()
            log.error("The PDF worker %s.", "ran out of time" if timed_out else "crashed")
            raise NoPdf("printer_slow" if timed_out else "printer_failed") from error
        finally:
            watchdog.cancel()
