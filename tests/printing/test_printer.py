import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest

from scorekeeper.printing.cache import PdfCache
from scorekeeper.printing.printer import PLACES, NoPdf, Printer

from ..pdfs import Pdf
from ..servers import CHECKOUT

# Stands in for WeasyPrint where a test needs it to misbehave. The worker itself is the real one.
UNRULY_WEASYPRINT = """
import os, pathlib, sys, time

class HTML:
    def __init__(self, string, url_fetcher):
        self.order, _, self.path = string.partition(" ")

    def write_pdf(self, font_config):
        if self.order == "crash":
            os._exit(139)
        if self.order == "raise":
            raise ValueError("A fault in the layout.")
        if self.order == "wait":
            pathlib.Path(self.path + ".begun").touch()
            while not os.path.exists(self.path):
                time.sleep(0.01)
        print("Libraries do print things.")
        return f"{os.getpid()} {time.monotonic_ns()}".encode()

FontConfiguration = URLFetcher = lambda **options: None
for name in ("text", "text.fonts", "urls"):
    sys.modules["weasyprint." + name] = sys.modules[__name__]
"""


@pytest.fixture
def unruly(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text(UNRULY_WEASYPRINT)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.fixture
def printer():
    printer = Printer()
    yield printer
    printer.stop()


def worker_of(sheet):
    return int(sheet.split()[0])


def until_it_exists(path):
    for _ in range(3_000):
        if Path(path).exists():
            return
        time.sleep(0.01)
    pytest.fail(f"{path} never appeared.")


def refusal(printer, html):
    with pytest.raises(NoPdf) as raised:
        printer.pdf(html)
    return raised.value.code


def test_a_sheet_cannot_read_a_local_file(printer, tmp_path):
    (tmp_path / "private.css").write_text("p::after { content: 'private' }")
    link = f"<link rel=stylesheet href='{(tmp_path / 'private.css').as_uri()}'>"
    assert Pdf(printer.pdf(f"{link}<p>Ada</p>")).text == "Ada"


def test_one_worker_stays_warm_and_an_unchanged_sheet_is_not_made_again(unruly, printer):
    first, second = printer.pdf("one"), printer.pdf("two")
    assert first != second
    assert worker_of(first) == worker_of(second) != os.getpid()
    assert printer.pdf("one") == first


@pytest.mark.parametrize("fault", ["crash", "raise"])
def test_a_crash_costs_only_its_own_sheet(unruly, printer, fault):
    before = printer.pdf("one")
    assert refusal(printer, fault) == "printer_failed"
    assert worker_of(printer.pdf("two")) != worker_of(before)


def test_a_worker_that_died_while_idle_costs_no_sheet(unruly, printer):
    worker = worker_of(printer.pdf("one"))
    os.kill(worker, signal.SIGKILL)
    os.waitpid(worker, 0)
    assert worker_of(printer.pdf("two")) != worker


def test_a_sheet_that_never_ends_is_given_up(unruly, printer, tmp_path):
    worker = worker_of(printer.pdf("one"))
    usual, printer.seconds = printer.seconds, 0.2
    assert refusal(printer, f"wait {tmp_path}/never") == "printer_slow"
    printer.seconds = usual
    assert worker_of(printer.pdf("two")) != worker


def test_a_full_queue_turns_sheets_away_but_still_gives_those_already_made(
    unruly, printer, tmp_path
):
    made, gate = printer.pdf("made"), tmp_path / "gate"
    with ThreadPoolExecutor(PLACES + 1) as threads:
        asked = [threads.submit(printer.pdf, f"wait {gate}") for _ in range(PLACES + 1)]
        try:
            turned_away = next(as_completed(asked, timeout=30))
            assert turned_away.exception().code == "printer_busy"
            assert printer.pdf("made") == made
        finally:
            gate.touch()
    sheets = [sheet.result() for sheet in asked if sheet is not turned_away]
    assert sheets == [sheets[0]] * PLACES  # Made once for all of them.


def test_the_worker_ends_with_a_server_that_is_killed_in_mid_sheet(unruly, tmp_path):
    code = "import sys, scorekeeper.printing.printer as p; p.Printer().pdf(sys.argv[1])"
    command = [sys.executable, "-c", code, f"wait {tmp_path}/gate"]
    with subprocess.Popen(command, cwd=CHECKOUT, stderr=subprocess.PIPE) as server:
        try:
            until_it_exists(tmp_path / "gate.begun")
            server.kill()
            # The worker shares this pipe, so it ends only when both have gone.
            assert server.communicate(timeout=30)[1] == b""
        finally:
            (tmp_path / "gate").touch()


def test_the_cache_keeps_to_its_size_by_forgetting_what_was_used_longest_ago():
    cache = PdfCache(most_bytes=10)
    cache.put("a", b"aaaa")
    cache.put("b", b"bbbb")
    cache.get("a")
    cache.put("c", b"cccc")
    assert [cache.get(html) for html in "abc"] == [b"aaaa", None, b"cccc"]
