"""The table screen in Chromium, at the size of a small phone on plain HTTP."""

from statistics import median

from scorekeeper.locale.catalogues import ENGLISH, LANGUAGES
from tests.browser.conftest import SMALL_PHONE, launched_chromium
from tests.browser.lobby import wait_until_kept
from tests.browser.table import Table
from tests.rounds import played_round

from .rig import SMALL, Client, Figure, ms, percentile_95

RUNS, ROUNDS_A_RUN, BUTTON_TAPS = 5, 2, 15
# Left alone around each tap, as between two calls: the benchmark's own scripts are slowed too.
PAUSE_MS = 120
# The least that a tap can cost on this machine.
ONE_BUTTON = (
    'data:text/html,<meta name="viewport" content="width=device-width">'
    '<button onclick="this.textContent++">0</button>'
)

# From the finger lifting to the end of the next frame, which a message sent from it marks.
TIME_TAPS = """
window.taps = [];
const now = performance.now.bind(performance); // `Table` stops the page's own clock.
addEventListener("pointerup", (event) => {
  addEventListener("click", () => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () =>
      taps.push([now() - event.timeStamp, document.body.innerHTML !== before]);
    port2.postMessage(null);
  }), { capture: true, once: true });
}, true);
"""
FETCHED = "performance.getEntries().filter((e) => e.transferSize).map((e) => e.name)"
COMPRESSED_SIZE = 'async (url) => Number((await fetch(url)).headers.get("Content-Length"))'


def _phone(server, chromium, locale=ENGLISH):
    """A page whose browser holds the score link, and has fetched nothing yet."""
    context = chromium.new_context(
        viewport=SMALL_PHONE, has_touch=True, is_mobile=True, locale=locale
    )
    cookie = {"name": f"score-{server.group['id']}", "value": server.group["score_key"]}
    context.add_cookies([cookie | {"url": server.site}])
    return context.new_page()


def _open_slowed(page, url):
    page.goto(url)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def _tap(page, box):
    page.evaluate("void (window.before = document.body.innerHTML)")
    page.wait_for_timeout(PAUSE_MS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(PAUSE_MS)


def _drawn(page):
    return [milliseconds / 1000 for milliseconds, drawn in page.evaluate("taps") if drawn]


class TimedTable(Table):
    def touch(self, box):
        _tap(self.page, box)
        self.taps += 1


def tap(rig):
    runs, floors, taps = [], [], 0
    with rig.serving(SMALL) as server, launched_chromium(whole=True) as chromium:
        client, page = Client(server, server.group), _phone(server, chromium)
        game = server.site + client.page_of(client.start_game(players=6, scored=2))
        page.add_init_script(TIME_TAPS)
        for run in range(1, RUNS + 1):
            _open_slowed(page, game)
            table = TimedTable(page)
            if run == RUNS:
                wait_until_kept(page)
                server.freeze()  # A tap that waited for an answer would now never be drawn.
            for round in range(ROUNDS_A_RUN):
                table.score(played_round(run * ROUNDS_A_RUN + round, 6).to_dict())
            runs.append(_drawn(page))
            taps += table.taps
            server.thaw()
            table.saved()

            _open_slowed(page, ONE_BUTTON)
            for _ in range(BUTTON_TAPS):
                _tap(page, page.locator("button").bounding_box())
            floors.append(median(_drawn(page)))
    ratios = sorted(median(times) / floor for times, floor in zip(runs, floors, strict=True))
    times = [time for run in runs for time in run]
    return Figure(
        f"{median(ratios):.2f} ×, from {ratios[0]:.2f} to {ratios[-1]:.2f} ({ms(median(times))},"
        f" against {ms(median(floors))}); 95% within {ms(percentile_95(times))};"
        f" {len(times)} of {taps} taps drawn",
        median(ratios) <= 1.5 and len(times) == taps,
    )


def _offline_app(server, page):
    """The size of each file that the page fetches, with those that the browser asks for itself."""
    page.goto(f"{server.site}/g/{server.group['id']}/table")
    wait_until_kept(page)
    links = "[...document.querySelectorAll('[rel=icon], [rel=manifest]')].map((e) => e.href)"
    urls = {*page.evaluate(FETCHED), *page.evaluate(links), f"{server.site}/worker.js"}
    files = [url for url in urls if "/api/" not in url and "/table/files" not in url]
    return {url: page.evaluate(COMPRESSED_SIZE, url) for url in files}


def weight(rig):
    with rig.serving(SMALL) as server, launched_chromium(whole=True) as chromium:
        page = _phone(server, chromium)
        sizes = _offline_app(server, page)
        page.reload()
        again = [url for url in page.evaluate(FETCHED) if "/static/" in url]
    size = sum(sizes.values())
    return Figure(
        f"{size / 1000:.1f} KB in {len(sizes)} files; {len(again)} fetched again on a reload",
        size <= 80_000 and len(sizes) <= 6 and not again,
    )


def language(rig):
    with rig.serving(SMALL) as server, launched_chromium(whole=True) as chromium:
        apps = {tag: _offline_app(server, _phone(server, chromium, tag)) for tag in LANGUAGES}
    english = apps.pop(ENGLISH)
    more = {tag: sum(sizes.values()) - sum(english.values()) for tag, sizes in apps.items()}
    only_its_own = all(
        [url.rpartition("/")[2] for url in sizes if url not in english] == [f"{tag}.js"]
        for tag, sizes in apps.items()
    )
    each = ", ".join(f"{tag} {size / 1000:.1f} KB" for tag, size in more.items())
    return Figure(
        f"{each}; {'one file each' if only_its_own else 'not only its own file'}",
        only_its_own and max(more.values()) <= 15_000,
    )
