"""The table screen in Chromium, at the size of a small phone on plain HTTP."""

from contextlib import contextmanager
from statistics import median

from tests.browser.conftest import SMALL_PHONE, launched_chromium
from tests.browser.table import Table
from tests.rounds import played_round

from .rig import SMALL, Client, Figure, ms, percentile_95

ROUNDS, ROUNDS_FROZEN = 12, 4
# The least that a tap can cost on this machine.
ONE_BUTTON = (
    'data:text/html,<meta name="viewport" content="width=device-width">'
    '<button onclick="this.textContent++">0</button>'
)

# From the finger lifting to the end of the next frame, which a message sent from it marks.
TIME_TAPS = """
window.taps = [];
addEventListener("pointerup", (event) => {
  addEventListener("click", () => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () =>
      taps.push([performance.now() - event.timeStamp, document.body.innerHTML !== before]);
    port2.postMessage(null);
  }), { capture: true, once: true });
}, true);
"""
FETCHED = "performance.getEntries().filter((e) => e.transferSize).map((e) => e.name)"
COMPRESSED_SIZE = 'async (url) => Number((await fetch(url)).headers.get("Content-Length"))'


@contextmanager
def _phone(rig):
    """A page whose browser holds the score link, and has fetched nothing yet."""
    with rig.serving(SMALL) as server, launched_chromium(whole=True) as chromium:
        context = chromium.new_context(viewport=SMALL_PHONE, has_touch=True, is_mobile=True)
        cookie = {"name": f"score-{server.group['id']}", "value": server.group["score_key"]}
        context.add_cookies([cookie | {"url": server.site}])
        yield server, context.new_page()


def _open_a_game(server, page, scored):
    client = Client(server, server.group)
    page.goto(server.site + client.page_of(client.start_game(players=6, scored=scored)))
    page.wait_for_selector(".keypad")


def _slow_down(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def _tap(page, target):
    box = target.bounding_box()
    page.evaluate("void (window.before = document.body.innerHTML)")
    # Left alone, as between two calls: the benchmark's own scripts are slowed too.
    page.wait_for_timeout(200)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(200)


def _drawn(page):
    return [milliseconds / 1000 for milliseconds, drawn in page.evaluate("taps") if drawn]


class TimedTable(Table):
    def tap(self, target):
        _tap(self.page, target)
        self.taps += 1


def tap(rig):
    with _phone(rig) as (server, page):
        page.add_init_script(TIME_TAPS)
        _open_a_game(server, page, scored=0)
        _slow_down(page)
        table = TimedTable(page)
        for number in range(1, ROUNDS + 1):
            if number == ROUNDS - ROUNDS_FROZEN + 1:
                server.freeze()  # A tap that waited for an answer would now never be drawn.
            table.score(played_round(number, 6).to_dict())
        times = _drawn(page)
        server.thaw()
        table.saved()

        page.goto(ONE_BUTTON)
        _slow_down(page)
        for _ in range(100):
            _tap(page, page.locator("button"))
        floor = _drawn(page)
    ratios = [figure(times) / figure(floor) for figure in (median, percentile_95)]
    return Figure(
        f"{ratios[0]:.2f} × and {ratios[1]:.2f} ×:"
        f" median {ms(median(times))}, 95% within {ms(percentile_95(times))}, slowest"
        f" {ms(max(times))} (a page of one button: median {ms(median(floor))}, 95% within"
        f" {ms(percentile_95(floor))}); {len(times)} of {table.taps} taps drawn",
        max(ratios) <= 1.5 and len(times) == table.taps,
    )


def weight(rig):
    """Whatever the page fetches, with the worker and the manifest that the browser asks for."""
    with _phone(rig) as (server, page):
        page.goto(f"{server.site}/g/{server.group['id']}/table")
        page.get_by_text("This page opens with no connection").wait_for()
        links = "[...document.querySelectorAll('[rel=icon], [rel=manifest]')].map((e) => e.href)"
        urls = {*page.evaluate(FETCHED), *page.evaluate(links), f"{server.site}/worker.js"}
        files = [url for url in urls if "/api/" not in url and "/table/files" not in url]
        page.reload()
        again = [url for url in page.evaluate(FETCHED) if "/static/" in url]
        size = sum(page.evaluate(COMPRESSED_SIZE, url) for url in files)
    return Figure(
        f"{size / 1000:.1f} KB in {len(files)} files; {len(again)} fetched again on a reload",
        size <= 80_000 and len(files) <= 6 and not again,
    )
