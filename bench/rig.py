"""What every row works with: simulated groups, real servers, a client and a fair stopwatch."""

import gzip
import json
import shutil
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from statistics import median, quantiles
from time import monotonic, perf_counter
from typing import NamedTuple
from uuid import uuid4

from scorekeeper.app import create_app
from scorekeeper.cli.serving import WAITRESS
from scorekeeper.config import Settings
from scorekeeper.play.groups import create_group
from scorekeeper.play.simulation import simulate
from scorekeeper.store.models import db
from scorekeeper.web.core.access import GROUP_HEADER
from tests.rounds import NAMES, played_round
from tests.servers import Server

SMALL, LARGE = 1_500, 15_000
IDLE_SECONDS = WAITRESS["channel_timeout"] - 2


class Figure(NamedTuple):
    text: str
    met: bool


class Client:
    """Asks as a phone's browser does: on one connection, with cookies, accepting gzip."""

    def __init__(self, server, group=None):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=600)
        self._used = monotonic()
        self.headers = {"Accept-Encoding": "gzip, deflate", "Accept-Language": "en-GB,en;q=0.9"}
        if group:
            self.home = f"/g/{group['id']}"
            self.headers |= {
                "Cookie": f"score-{group['id']}={group['score_key']}; device={uuid4()}",
                GROUP_HEADER: group["id"],
            }

    def fetch(self, method, path, body=None):
        """The answer's body. Anything but success is an error."""
        self.seconds(method, path, body)
        return gzip.decompress(self._body) if self._gzipped else self._body

    def call(self, method, path, body=None):
        return json.loads(self.fetch(method, path, body))

    def seconds(self, method, path, body=None):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        if monotonic() - self._used > IDLE_SECONDS:
            self.connection.close()  # The server may have. The next request opens another.
        started = perf_counter()
        self.connection.request(method, path, data, self.headers)
        answer = self.connection.getresponse()
        self._body = answer.read()
        taken, self._used = perf_counter() - started, monotonic()
        if answer.status not in (200, 201, 303):
            raise ValueError(f"{method} {path} gave {answer.status}")
        self.location = answer.getheader("Location")
        self._gzipped = answer.getheader("Content-Encoding") == "gzip"
        return taken

    def start_game(self, players=4, scored=0, planned=12):
        """Gives the game's path in the API."""
        new = {"players": NAMES[:players], "planned_rounds": planned}
        game = f"/api/games/{self.call('POST', '/api/games', new)['id']}"
        for number in range(1, scored + 1):
            self.fetch("PUT", f"{game}/rounds/{number}", round_body(number, players))
        return game

    def send(self, entries, last=None):
        """Gives the time that the server took over a phone's entries, and its answer."""
        seconds = self.seconds("POST", "/api/phone/entries", {"entries": entries, "last": last})
        return seconds, json.loads(gzip.decompress(self._body) if self._gzipped else self._body)

    def page_of(self, game):
        return game.replace("/api", self.home)


def poll_path(game):
    """Where the table screen asks about a game, given the game's path in the API."""
    return game.replace("/api/", "/api/phone/")


def round_body(seed, players=4, version=0):
    return {"version": version, **played_round(seed, players).to_dict()}


class Rig:
    def __init__(self, folder):
        self._folder = folder
        self._groups = {}

    def copy_of(self, games):
        """A data folder of its own with a simulated group, and that group's id and key."""
        original = self._folder / str(games)
        if games not in self._groups:
            with opened(original) as app, app.app_context():
                group = create_group("Simulated Sparts Club")
                simulate(group, games)
            self._groups[games] = {"id": group.id, "score_key": group.score_key}
        return shutil.copytree(original, self._folder / uuid4().hex), self._groups[games]

    @contextmanager
    def serving(self, games):
        """The scorekeeper, just started. The server is given its `group` and its `folder`."""
        folder, group = self.copy_of(games)
        with Server(folder) as server:
            server.group, server.folder = group, folder
            yield server
        shutil.rmtree(folder)

    @contextmanager
    def client(self, games):
        with self.serving(games) as server:
            yield Client(server, server.group)

    @contextmanager
    def baseline(self):
        command = (sys.executable, "-m", "bench.baseline")
        with Server(self._folder / uuid4().hex, command=command) as server:
            yield Client(server)


@contextmanager
def opened(folder):
    """The app in this process."""
    app = create_app(Settings.from_environment({"SCOREKEEPER_DATA_DIR": str(folder)}))
    yield app
    with app.app_context():
        db.engine.dispose()


def medians(samplers, samples, warm_up=5):
    """Each sampler gives a time. They take turns, so that a noisy moment hits all alike."""
    turns = [[sample() for sample in samplers] for _ in range(warm_up + samples)]
    return [median(times) for times in zip(*turns[warm_up:], strict=True)]


def percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def ms(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"
