import logging
import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

# 127.0.0.1 counts as secure and would hide what a phone on the home Wi-Fi lacks.
HOST_RULES = "MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
SMALL_PHONE = {"width": 360, "height": 560}


def chromium_options(*, whole=False):
    """The headless shell opens pages far quicker than the whole browser, so most tests use it."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    found = map(shutil.which, names if whole else ["chromium-headless-shell", *names])
    return {
        "executable_path": next(filter(None, found), None),
        "args": [f"--host-resolver-rules={HOST_RULES}", "--disable-quic", "--no-proxy-server"],
    }


@contextmanager
def launched_chromium(*, whole=False):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(whole=whole))
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def chromium():
    with launched_chromium() as browser:
        yield browser


@pytest.fixture
def site(app, request, monkeypatch, caplog):
    """The address of the running app, on an origin that is not secure.

    A phone stores the table's page and the group's past in the background, which would slow every
    test. So the lists of those are withheld, unless the test is marked `keeps_the_page`.
    """
    if not request.node.get_closest_marker("keeps_the_page"):
        for endpoint in ("offline.files", "kept.index"):
            monkeypatch.setitem(app.view_functions, endpoint, lambda **_: ({}, 503))
    caplog.set_level(logging.WARNING, "werkzeug")
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=[0.05])
    thread.start()
    yield f"http://table.test:{server.port}"
    server.shutdown()
    thread.join()


@pytest.fixture
def new_phone(chromium):
    """Opens an address on a phone of its own. A script error or a policy breach fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_phone(url, **options):
        context = chromium.new_context(**{"viewport": SMALL_PHONE, "has_touch": True, **options})
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_breach)
        contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def browser_run(chromium, tmp_path):
    """`with browser_run() as page:` starts the same phone's browser, and quits it at the end."""

    @contextmanager
    def run():
        errors = []
        with chromium.browser_type.launch_persistent_context(
            tmp_path / "profile", **chromium_options(), viewport=SMALL_PHONE, has_touch=True
        ) as context:
            context.on("weberror", lambda error: errors.append(error.error.stack))
            yield context.pages[0]
        assert errors == []

    return run


@pytest.fixture
def phone(site, new_phone, group):
    """A scorekeeper's phone, on the group's home page."""
    return new_phone(f"{site}/join/{group.score_key}")
