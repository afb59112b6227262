"""A club night far busier than any real one, and the server's memory through it."""

import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPException
from itertools import cycle
from random import Random
from threading import Event
from urllib.parse import urlencode

from scorekeeper.sparts.cells import cells_of, owner, piles_in
from tests.entries import Sender
from tests.rounds import played_round

from .past import history_pages
from .rig import SMALL, Client, Figure, percentile_95, poll_path

TABLES, PHONES = 40, 6
SECONDS = 60
START = ("playedOn", "startedAt", "plannedRounds", "rules", "dealer", "rounds")
SECONDS_BETWEEN_CALLS = 20  # All six bid in the same second, and this much later send their piles.


class Table:
    def __init__(self, client, number):
        names = [f"Guest {number}.{seat}" for seat in range(PHONES)]
        self.id = client.call("POST", "/api/games", {"players": names, "planned_rounds": 30})["id"]
        self.path = poll_path(f"/api/games/{self.id}")
        self.calls = 0  # How many times the table has been asked for its numbers.
        self.answered = [0] * PHONES  # How many of those times each phone has sent them.
        self.sent = {}  # When each number was sent and by whom, by round, cell and value.
        self.seen = [{} for _ in range(PHONES)]  # When each phone first had it.

    def calling(self):
        while True:
            self.calls += 1
            yield

    def phone(self, client, seat):
        """Each step sends the player's numbers if they are due, and otherwise polls."""
        phone, last = Sender(api=None), None
        [game] = client.call("GET", self.path)["games"]
        phone.game, phone.players = self.id, game["players"]
        phone.enter("start", **{name: game[name] for name in START})
        while True:
            if (answered := self.answered[seat]) < self.calls:
                number, piles = answered // 2 + 1, answered % 2
                own = own_cells(number, seat, piles=piles)
                phone.after = [*game["heads"], *(entry["id"] for entry in phone.outbox)]
                phone.numbers(number, own)
                self.sent |= {(number, *cell): (time.monotonic(), seat) for cell in own.items()}
                _, news = client.send(phone.outbox, last)
                last, phone.outbox = phone.outbox[-1]["id"], []
                self.answered[seat] += 1
            else:
                query = urlencode({"since": game["revision"]} | ({"last": last} if last else {}))
                news = client.call("GET", f"{self.path}?{query}")
            for game in news.get("games", ()):
                arrived = dict.fromkeys(numbers_in(game), time.monotonic())
                self.seen[seat] = arrived | self.seen[seat]
            yield

    def delays(self):
        for number, (sent, sender) in self.sent.items():
            for seat, seen in enumerate(self.seen):
                if seat != sender:
                    yield seen[number] - sent if number in seen else SECONDS

    def numbers_lost(self, client):
        [game] = client.call("GET", self.path)["games"]
        unscored = min(self.answered) // 2 - sum(round["scored"] for round in game["rounds"])
        return len(self.sent.keys() - numbers_in(game)) + unscored


@cache
def own_cells(number, seat, *, piles):
    cells = cells_of(played_round(number, PHONES))
    own = {cell: value for cell, value in cells.items() if owner(cell, value) == seat}
    return piles_in(own) if piles else {f"bids.{seat}": own[f"bids.{seat}"]}


def numbers_in(game):
    return {(round["number"], *cell) for round in game["rounds"] for cell in round["cells"].items()}


@cache
def _club_night(rig):
    """Gives the updates' delays, counts of what happened, and the memory in each second."""
    random, done, closing, over = Random(0), [], Event(), Event()

    def repeat(what, steps, every, until):
        due = time.monotonic() + random.uniform(0, every)
        while not until.wait(max(due - time.monotonic(), 0)):
            due = time.monotonic() + every
            try:
                next(steps)
            except (OSError, HTTPException, ValueError):
                done.append("errors")
                return
            done.append(what)

    with rig.serving(SMALL) as server, ThreadPoolExecutor(TABLES * (PHONES + 1) + 2) as pool:

        def client():
            return Client(server, server.group)

        def reading(paths):
            reader = client()
            return (reader.fetch("GET", path) for path in cycle(paths))

        tables = [Table(client(), number) for number in range(TABLES)]
        scoresheets = [f"/api/games/{table.id}/scoresheet.pdf" for table in tables]
        work = [
            ("PDFs", reading(scoresheets), 2, closing),
            ("pages", reading(history_pages(client()).values()), 0.5, closing),
            *(("calls", table.calling(), SECONDS_BETWEEN_CALLS, closing) for table in tables),
            *(("requests", t.phone(client(), p), 1, over) for t in tables for p in range(PHONES)),
        ]
        running = [pool.submit(repeat, *job) for job in work]
        try:
            sizes = [time.sleep(1) or _megabytes(server) for _ in range(SECONDS)]
            closing.set()
            time.sleep(4)  # For the last numbers to be sent and seen.
        finally:
            closing.set()
            over.set()
        for job in running:
            job.result()
        tally = Counter(done, lost=sum(table.numbers_lost(client()) for table in tables))
        tally["entries"] = sum(sum(table.answered) for table in tables)
        tally["disputes"] = len(client().call("GET", "/api/phone")["questions"])
    return [delay for table in tables for delay in table.delays()], tally, sizes


def _megabytes(server):
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    return int(kibibytes) * 1024 / 1e6


def updates(rig):
    delays, tally, _ = _club_night(rig)
    return Figure(
        f"{tally['errors']} errors, {tally['lost']} numbers lost, {tally['disputes']} disputes, 95%"
        f" within {percentile_95(delays):.2f} s; {tally['requests']:,} requests of which"
        f" {tally['entries']:,} had entries, {tally['PDFs']} PDFs and {tally['pages']}"
        f" history pages in {SECONDS} s",
        not (tally["errors"] or tally["lost"] or tally["disputes"])
        and percentile_95(delays) <= 1.5,
    )


def memory(rig):
    _, _, sizes = _club_night(rig)
    halfway = max(sizes[: SECONDS // 2])
    return Figure(
        f"at most {halfway:.0f} MB in the first half of that load, and {max(sizes):.0f} MB in all",
        max(sizes) < 150 and max(sizes) <= 1.05 * halfway,
    )
