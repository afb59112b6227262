"""A club night far busier than any real one, and the server's memory through it."""

import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPException
from itertools import count, cycle, islice
from random import Random
from threading import Event

from .past import history_pages
from .rig import SMALL, Client, Figure, percentile_95, poll_path, round_body

TABLES, PHONES = 40, 6
SECONDS = 90
SECONDS_BETWEEN_SAVES = 10
BIDS_CALLED = (2, 4, 6)  # A round is these saves, and then its result.


class Table:
    def __init__(self, client):
        self.game = client.start_game(PHONES, planned=30)
        self.saves = []  # When each was sent, and the revision that it made.
        self.rounds = {}  # By number, what was last acknowledged.
        self.sightings = [[] for _ in range(PHONES)]  # When each phone got news, and its revision.

    def scoring(self, client):
        for number in count(1):
            result = round_body(number, PHONES, version=len(BIDS_CALLED))
            bids = [result["bids"][:called] + [None] * (PHONES - called) for called in BIDS_CALLED]
            for body in [*({"version": v, "bids": b} for v, b in enumerate(bids)), result]:
                sent = time.monotonic()
                game = client.call("PUT", f"{self.game}/rounds/{number}", body)
                self.saves.append((sent, game["revision"]))
                self.rounds[number] = body | {"version": body["version"] + 1}
                yield

    def polling(self, client, phone):
        revision = 0
        while True:
            if game := client.call("GET", f"{poll_path(self.game)}?since={revision}").get("game"):
                revision = game["revision"]
                self.sightings[phone].append((time.monotonic(), revision))
            yield

    def delays(self):
        for sent, revision in self.saves:
            for seen in self.sightings:
                yield next((at - sent for at, r in seen if r >= revision), SECONDS)

    def rounds_lost(self, client):
        kept = {round["number"]: round for round in client.call("GET", self.game)["rounds"]}
        return sum(not body.items() <= kept.get(n, {}).items() for n, body in self.rounds.items())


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

        tables = [Table(client()) for _ in range(TABLES)]
        scorers = [table.scoring(client()) for table in tables]
        for number, scorer in enumerate(scorers):  # Tables do not all end a round at once.
            list(islice(scorer, number % (len(BIDS_CALLED) + 1)))
            tables[number].saves.clear()
        scoresheets = [f"{table.game}/scoresheet.pdf" for table in tables]
        work = [
            ("PDFs", reading(scoresheets), 2, closing),
            ("pages", reading(history_pages(client()).values()), 0.5, closing),
            *(("saves", scorer, SECONDS_BETWEEN_SAVES, closing) for scorer in scorers),
            *(("polls", t.polling(client(), p), 1, over) for t in tables for p in range(PHONES)),
        ]
        running = [pool.submit(repeat, *job) for job in work]
        try:
            sizes = [time.sleep(1) or _megabytes(server) for _ in range(SECONDS)]
            closing.set()
            time.sleep(3)  # For the last saves to be seen.
        finally:
            closing.set()
            over.set()
        for job in running:
            job.result()
        tally = Counter(done, lost=sum(table.rounds_lost(client()) for table in tables))
    return [delay for table in tables for delay in table.delays()], tally, sizes


def _megabytes(server):
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    return int(kibibytes) * 1024 / 1e6


def updates(rig):
    delays, tally, _ = _club_night(rig)
    return Figure(
        f"{tally['errors']} errors, {tally['lost']} rounds lost, 95% within"
        f" {percentile_95(delays):.2f} s; {tally['polls']:,} polls, {tally['saves']:,} saves,"
        f" {tally['PDFs']} PDFs and {tally['pages']} history pages in {SECONDS} s",
        not tally["errors"] and not tally["lost"] and percentile_95(delays) <= 1.5,
    )


def memory(rig):
    _, _, sizes = _club_night(rig)
    halfway = max(sizes[: SECONDS // 2])
    return Figure(
        f"at most {halfway:.0f} MB in the first half of that load, and {max(sizes):.0f} MB in all",
        max(sizes) < 150 and max(sizes) <= 1.05 * halfway,
    )
