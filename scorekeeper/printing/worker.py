"""The process that renders. It runs as a script, and exchanges pickles over its standard streams.

It first says why WeasyPrint would not load, or None. Then each HTML string gets its PDF's bytes.
"""

import os
import pickle
import signal
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import BinaryIO


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, whose end is ours.
    if hasattr(os, "nice"):
        os.nice(10)  # On a busy machine, a table's save comes before anyone's sheet.
    requests, answers = _take_streams()

    def answer(message: bytes | str | None) -> None:
        try:
            pickle.dump(message, answers)
            answers.flush()
        except OSError:
            os._exit(0)  # The server has gone.

    try:
        render = _load_weasyprint()
    except (ImportError, OSError, AttributeError) as error:  # The last is a Pango that is too old.
        answer(str(error))
        return
    jobs: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests, jobs], daemon=True).start()
    answer(None)
    while True:
        answer(render(jobs.get()))


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the pipes from the libraries: WeasyPrint prints advice when Pango is missing."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return requests, answers


def _load_weasyprint() -> Callable[[str], bytes]:
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher

    fonts = FontConfiguration()  # Kept, or every sheet would look through the system's fonts again.
    fetcher = URLFetcher(allowed_protocols={"data"})  # The default reads local files.
    return lambda html: HTML(string=html, url_fetcher=fetcher).write_pdf(font_config=fonts)


def _listen(requests: BinaryIO, jobs: SimpleQueue[str]) -> None:
    """However the server ends, its pipe closes. A thread notices that even in mid-sheet."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
