"""WebKit, the engine of every iPhone, shows the kept past after a restart with no server.

A WebDriver session of WebKit keeps nothing on disk, so this runs the browser by itself. A line
added to the page's script reports what is on the screen.
"""

import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from datetime import timedelta
from urllib.parse import unquote

import pytest
from werkzeug import Response
from werkzeug.serving import make_server

from scorekeeper.web.history.periods import tonight

from ..rounds import FOUR, SECOND
from .webdriver import PATIENCE_SECONDS, minibrowser, virtual_display

REPORTER = b""";setInterval(() => fetch("/screen?" + encodeURIComponent(document.body.innerText))
    .catch(() => {}), 200);"""


class Switchboard:
    """Stands in front of the app and numbers its answers. Switched off, it hangs up."""

    def __init__(self, app):
        self.app, self.on, self.asked, self.screen = app, True, [], ""

    def __call__(self, environ, start_response):
        path = environ["PATH_INFO"]
        self.asked.append(path)
        if path == "/screen":
            self.screen = unquote(environ["QUERY_STRING"])
        if not self.on:
            environ["werkzeug.socket"].shutdown(2)
            raise ConnectionAbortedError
        environ["HTTP_ACCEPT_ENCODING"] = ""
        response = Response.from_app(self.app, environ, buffered=True)
        response.headers["X-Answer"] = f"answer number {self.asked.count(path)}"
        if path.endswith("/table.js"):
            response.data += REPORTER
        return response(environ, start_response)


@pytest.fixture
def switchboard(app):
    switchboard = Switchboard(app)
    server = make_server("127.0.0.1", 0, switchboard, threaded=True)
    switchboard.port = server.port
    thread = threading.Thread(target=server.serve_forever, args=[0.05])
    thread.start()
    yield switchboard
    server.shutdown()
    thread.join()


@contextmanager
def webkit_at(url, port, profile):
    folders = {f"XDG_{name}_HOME": str(profile / name) for name in ("CACHE", "CONFIG", "DATA")}
    command = [minibrowser(), f"--proxy=http://127.0.0.1:{port}", url]
    with virtual_display() as variables:
        browser = subprocess.Popen(
            command, env=variables | folders, stderr=subprocess.DEVNULL, start_new_session=True
        )
        try:
            yield variables
        finally:
            os.killpg(browser.pid, signal.SIGTERM)
            browser.wait()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def on_disk(folder, *texts):
    files = (path for path in folder.rglob("*") if path.is_file())
    return any(all(text in path.read_bytes() for text in texts) for path in files)


@pytest.mark.slow
@pytest.mark.parametrize("host", ["table.test", "127.0.0.1"], ids=["plain", "secure"])
def test_webkit_says_who_won_last_month_with_no_server(switchboard, group, api, tmp_path, host):
    last_month = tonight() - timedelta(days=30)
    api.start(FOUR, [SECOND], planned_rounds=1, played_on=f"{last_month}")
    site, profile = f"http://{host}:{switchboard.port}", tmp_path / "profile"
    table = f"/g/{group.id}/table"
    # With no service worker, the page is fetched and then loaded in a frame.
    answer = b"answer number 2" if host == "table.test" else b"answer number 1"
    with webkit_at(f"{site}/join/{group.score_key}", switchboard.port, profile):
        # Each reaches the disk a little later.
        wait_for(lambda: on_disk(profile, b"Sparts-Release", answer))
        wait_for(lambda: on_disk(profile, f"past page night/{last_month}".encode()))

    switchboard.on, switchboard.asked = False, []
    with webkit_at(f"{site}{table}#past/night/{last_month}", switchboard.port, profile):
        wait_for(lambda: "Dev won the night" in switchboard.screen)
