import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from scorekeeper.printing.printer import CACHE_BYTES, LONG_HTML, PLACES, NotPrinted, Printer

from ..pdfs import Pdf

# Stands in for WeasyPrint where a test needs it to misbehave. The worker itself is the real one.
UNRULY_WEASYPRINT = """
import os, pathlib, sys, time

class HTML:
    def __init__(self, string, url_fetcher):
        self.order, self.detail, *_ = [*string.split(), ""]

    def render(self, font_config):
        return self

    def write_pdf(self):
        if self.order == "crash":
            os.abort()
        if self.order == "raise":
            raise ValueError("A fault in the layout.")
        if self.order == "wait":
            pathlib.Path(self.detail + ".begun").touch()
            while not os.path.exists(self.detail):
                time.sleep(0.01)
        padding = bytes(int(self.detail)) if self.order == "pad" else b""
        libraries = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH")
        return f"{os.getpid()} {time.monotonic_ns()} {libraries} ".encode() + padding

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


def worker_of(pdf):
    return int(pdf.split()[0])


def until_it_exists(path):
    for _ in range(6_000):
        if Path(path).exists():
            return
        time.sleep(0.01)
    pytest.fail(f"{path} never appeared.")


def refusal(printer, html):
    with pytest.raises(NotPrinted) as raised:
        printer.pdf(html)
    return raised.value.code


def test_a_printout_reads_no_local_file_and_a_picture_is_cut_at_its_end(printer, tmp_path):
    (tmp_path / "private.css").write_text("p::after { content: 'private' }")
    link = f"<link rel=stylesheet href='{(tmp_path / 'private.css').as_uri()}'>"
    assert Pdf(printer.pdf(f"{link}<p>Ada</p>")).text == "Ada"

    page = "<style>@page { size: 300px 900px; margin: 0 } body { margin: 0 }</style>"
    picture = printer.png(f"{page}<div style='height: 120px'></div><div id=end></div>")
    assert Image.open(BytesIO(picture)).size == (600, 240)


def test_one_worker_stays_warm_and_an_unchanged_printout_is_not_made_again(unruly, printer):
    first, second = printer.pdf("one"), printer.pdf("two")
    assert first != second
    assert worker_of(first) == worker_of(second) != os.getpid()
    assert printer.pdf("one") == first


def test_the_cache_forgets_what_was_used_longest_ago(unruly, printer):
    a, b, c = (f"pad {CACHE_BYTES // 3} {letter}" for letter in "abc")
    made = {html: printer.pdf(html)[:40] for html in (a, b, a, c)}
    assert printer.pdf(a)[:40] == made[a]
    assert printer.pdf(b)[:40] != made[b]
    assert len(printer.pdf(f"pad {CACHE_BYTES}")) > CACHE_BYTES


@pytest.mark.parametrize("fault", ["crash", "raise", f"pad {2**31}"])
def test_a_failure_costs_only_its_own_printout(unruly, printer, fault):
    assert refusal(printer, fault) == "printer_failed"
    assert printer.pdf("next")


def test_a_printout_that_never_ends_is_given_up(unruly, printer, tmp_path):
    usual, printer.worker.seconds = printer.worker.seconds, 0.05
    assert refusal(printer, f"wait {tmp_path}/never") == "printer_slow"
    printer.worker.seconds = usual
    assert printer.pdf("next")


def test_the_memory_of_a_long_printout_is_given_back(unruly, printer):
    assert worker_of(printer.pdf("long " + "x" * LONG_HTML)) != worker_of(printer.pdf("next"))


def test_a_group_that_prints_a_lot_leaves_a_place_for_another(unruly, printer, tmp_path):
    made, gate = printer.pdf("made", "busy"), tmp_path / "gate"
    with ThreadPoolExecutor(PLACES + 2) as threads:
        try:
            own = [threads.submit(printer.pdf, f"wait {gate}", "busy") for _ in range(PLACES)]
            turned_away = next(as_completed(own, timeout=60))
            assert turned_away.exception().code == "printer_busy"
            assert printer.pdf("made", "busy") == made

            until_it_exists(f"{gate}.begun")
            others = [threads.submit(printer.pdf, name, name) for name in ("second", "third")]
            assert next(as_completed(others, timeout=60)).exception().code == "printer_busy"
        finally:
            gate.touch()
    assert len({job.result() for job in own if job is not turned_away}) == 1  # Made once for all.
    assert sum(job.exception() is None for job in others) == 1


def test_on_a_mac_the_worker_looks_for_homebrews_libraries(unruly, monkeypatch):
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        printer = Printer()
    assert b"/mine:/opt/homebrew/lib:" in printer.pdf("one")
    printer.stop()
