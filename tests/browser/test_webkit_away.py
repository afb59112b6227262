"""WebKit, the engine of every iPhone, opens the table's page after a restart with no server.

A WebDriver session of WebKit keeps nothing on disk, so this runs the browser by itself, and watches
what it asks the server for.
"""

import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest
from werkzeug.serving import make_server

from .webdriver import PATIENCE_SECONDS, minibrowser, virtual_display


class Switchboard:
    """Stands in front of the app and numbers its answers. Switched off, it hangs up."""

    def __init__(self, app):
        self.app, self.on, self.asked = app, True, []

    def __call__(self, environ, start_response):
        self.asked.append(environ["PATH_INFO"])
        if not self.on:
            environ["werkzeug.socket"].shutdown(2)
            raise ConnectionAbortedError
        count = self.asked.count(environ["PATH_INFO"])

        def numbered(status, headers):
            return start_response(status, [*headers, ("X-Answer", f"answer number {count}")])

        return self.app(environ, numbered)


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
    deadline = time.monotonic() + 2 * PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def on_disk(folder, *texts):
    files = (path for path in folder.rglob("*") if path.is_file())
    return any(all(text in path.read_bytes() for text in texts) for path in files)


@pytest.mark.slow
def test_webkit_opens_the_page_on_plain_http_with_no_server(switchboard, group, tmp_path):
    site, profile = f"http://table.test:{switchboard.port}", tmp_path / "profile"
    table = f"/g/{group.id}/table"
    with webkit_at(f"{site}/join/{group.score_key}", switchboard.port, profile):
        # The page is fetched, and then loaded in a frame. Each reaches the disk a little later.
        wait_for(lambda: on_disk(profile / "CACHE", b"Sparts-Release", b"answer number 2"))

    switchboard.on, switchboard.asked = False, []
    with webkit_at(site + table, switchboard.port, profile):
        # The page asks for these two once it has drawn the lobby, so all its scripts have run.
        wait_for(lambda: {"/api/table", f"{table}/files"} <= set(switchboard.asked))
    assert [path for path in switchboard.asked if path == table or "/static/" in path] == []
