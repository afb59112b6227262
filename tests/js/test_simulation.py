"""Random evenings: the phones' real scripts, in Node, against the real app and database.

`SIMULATED_EVENINGS=10000` plays more of them, and `-s` shows what they held.
"""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.play.groups import create_group
from scorekeeper.store.models import db

EVENINGS = int(os.environ.get("SIMULATED_EVENINGS", 200))
AT_A_TIME = 50


class SimulatedServer:
    """Carries out the orders of simulation/run.js."""

    def __init__(self, app, database):
        self.app, self.database, self.client = app, database, app.test_client()
        self.empty = self.snapshot()

    def new_group(self):
        self.saved = self.empty
        self.restore()
        with self.app.app_context():
            self.group = create_group("Simulated")
        return self.group.id

    def request(self, method, url, body=None):
        headers = {"Authorization": f"Bearer {self.group.score_key}"}
        answer = self.client.open(url, method=method, data=body, headers=headers)
        return {"status": answer.status_code, "json": answer.json}

    def snapshot(self):
        self.saved = self.database.serialize()
        return self.saved

    def restore(self):
        """As a copy of the file put back by hand, which leaves the server no sign of it."""
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.deserialize(self.saved)
            copy.backup(self.database)

    def outcomes(self):
        return dict(self.database.execute("SELECT id, state FROM entries"))


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, EVENINGS, AT_A_TIME))
def test_phones_and_server_end_up_agreeing(app, no_import_worker, first):
    seeds = [str(first), str(min(first + AT_A_TIME, EVENINGS))]
    command = ["node", Path(__file__).parent / "simulation" / "run.js", *seeds]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with app.app_context():
        file = db.engine.url.database
    with (
        closing(sqlite3.connect(file)) as database,
        subprocess.Popen(command, encoding="utf-8", **pipes) as node,
    ):
        server = SimulatedServer(app, database)
        while (order := json.loads(node.stdout.readline()))[0] != "done":
            answer = getattr(server, order[0].replace(" ", "_"))(*order[1:])
            print(json.dumps(answer, default=len), file=node.stdin, flush=True)

    _, failures, counts = order
    print(counts)
    assert not failures, "\n\n".join(failures)
    assert all(counts.values()), counts
