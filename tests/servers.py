"""The real server in a process of its own, to be stopped, killed, frozen and started again."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import NamedTemporaryFile

CHECKOUT = Path(__file__).parent.parent
SCOREKEEPER = (sys.executable, "-m", "scorekeeper")
SECONDS_TO_START = 90


def environment(data_dir, **settings):
    """This process's variables with only the given settings, as in `proxies=1`."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("SCOREKEEPER_")}
    given = {"data_dir": data_dir, **settings}
    kept["WAKEPY_FAKE_SUCCESS"] = "yes"  # So that no test talks to this machine's desktop.
    return kept | {f"SCOREKEEPER_{name.upper()}": str(value) for name, value in given.items()}


class Server:
    """`with Server(folder) as server:` serves on loopback, on the same port at every start."""

    def __init__(self, data_dir, *, command=SCOREKEEPER, cwd=CHECKOUT, **settings):
        self.command, self.cwd, self.environment = command, cwd, environment(data_dir, **settings)
        self.port, self.process, self._log = 0, None, None

    def __enter__(self):
        self._log = NamedTemporaryFile("a")
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._log.close()

    @property
    def url(self):
        """A secure origin, to a browser."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def site(self):
        """An origin that is not secure, for the browser tests' Chromium."""
        return f"http://table.test:{self.port}"

    @property
    def output(self):
        """All that the server has printed and logged."""
        return Path(self._log.name).read_text()

    def start(self):
        seen = len(self.output)
        self.process = subprocess.Popen(
            [*self.command, "--host", "127.0.0.1", "--port", str(self.port)],
            cwd=self.cwd,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # So that a signal reaches its PDF worker too.
        )
        deadline = time.monotonic() + SECONDS_TO_START
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)\s", self.output[seen:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output[seen:]}")
            time.sleep(0.02)
        self.port = int(found[1])
        return self

    def stop(self):
        """As a service manager would."""
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        """As a crash would."""
        if self.process.returncode is None:
            self._signal(signal.SIGKILL)
            self.process.wait()

    def freeze(self):
        """Connections are still accepted, and nothing is answered until `thaw`."""
        self._signal(signal.SIGSTOP)

    def thaw(self):
        self._signal(signal.SIGCONT)

    def call(self, method, path, key=None, body=None):
        """One API call. Gives the status, and the answer's JSON or else its bytes."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            answer = connection.getresponse()
            is_json = answer.getheader("Content-Type") == "application/json"
            return answer.status, json.load(answer) if is_json else answer.read()

    def _signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)
