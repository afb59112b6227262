"""Saves, polls, a whole night at once, and that a crash loses nothing."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from itertools import count

from scorekeeper.play.groups import create_group
from tests.entries import Sender
from tests.rounds import played_round
from tests.scorers import kill_during_saves
from tests.servers import Server

from .rig import LARGE, SMALL, Client, Figure, medians, ms, opened, poll_path

KILLS = 200
GAMES_A_NIGHT, ROUNDS_A_GAME, ENTRIES_A_BATCH, NIGHTS = 30, 7, 300, 5


def saves(client):
    """Gives the time of each save, through one 12-round game after another."""
    for seed in count(step=12):
        phone = Sender(api=None)
        last = phone.start(plannedRounds=12)
        client.send([last])
        for number in range(1, 13):
            entry = phone.save(number, played_round(seed + number).to_dict())
            seconds, news = client.send([entry], last["id"])
            assert len(news["games"][0]["rounds"]) == number
            last = entry
            yield seconds


def save(rig):
    with rig.baseline() as base, rig.client(SMALL) as small, rig.client(LARGE) as large:
        samplers = (
            partial(base.seconds, "PUT", "/note"),
            saves(small).__next__,
            saves(large).__next__,
        )
        commit, at_small, at_large = medians(samplers, 480, warm_up=24)
    return Figure(
        f"{at_small / commit:.2f} × at 1,500 games and {at_large / commit:.2f} × at 15,000"
        f" ({ms(at_small)} and {ms(at_large)}, against {ms(commit)})",
        max(at_small, at_large) <= 4 * commit and at_large <= 1.15 * at_small,
    )


def poll(rig):
    with rig.baseline() as base, rig.client(SMALL) as client:
        game = client.start_game(scored=6)
        path = f"{poll_path(game)}?since={client.call('GET', game)['revision']}"
        assert "games" not in client.call("GET", path)
        samplers = (partial(base.seconds, "GET", "/note"), partial(client.seconds, "GET", path))
        read, polled = medians(samplers, 3000, warm_up=200)
    return Figure(f"{polled / read:.2f} × ({ms(polled)}, against {ms(read)})", polled <= 1.5 * read)


def night(rig):
    folder, _ = rig.copy_of(SMALL)
    with opened(folder) as app, app.app_context():
        groups = [asdict(create_group("Simulated night")) for _ in range(2 * (NIGHTS + 1))]
    entries, backups = _a_night_away(), []

    def sending():
        client = Client(server, groups.pop())
        batches = range(0, len(entries), ENTRIES_A_BATCH)
        seconds = sum(client.send(entries[first:][:ENTRIES_A_BATCH])[0] for first in batches)
        backups.append(client.fetch("GET", "/api/export.json"))
        rounds = [len(game["rounds"]) for game in json.loads(backups[-1])["games"]]
        assert rounds == [ROUNDS_A_GAME] * GAMES_A_NIGHT
        return seconds

    def importing():
        return Client(server, groups.pop()).seconds("POST", "/api/import", backups[-1])

    with Server(folder) as server:
        sent, imported = medians([sending, importing], NIGHTS, warm_up=1)
    return Figure(
        f"{sent / imported:.2f} × ({len(entries):,} entries: {ms(sent)}, against {ms(imported)})",
        sent <= 3 * imported,
    )


def _a_night_away():
    """One phone's entries: for each round, a bid at a time and then the save."""
    phone = Sender(api=None)
    for game in range(GAMES_A_NIGHT):
        phone.start(plannedRounds=ROUNDS_A_GAME)
        for number in range(1, ROUNDS_A_GAME + 1):
            calls = played_round(game + number).to_dict()
            bids = {f"bids.{seat}": bid for seat, bid in enumerate(calls["bids"])}
            for cell, bid in bids.items():
                phone.numbers(number, {cell: bid})
            phone.save(number, calls, saw=bids)
    return phone.made


def kills(rig):
    """Starting the server again takes most of the time, so two share the kills."""
    rig.copy_of(SMALL)
    with ThreadPoolExecutor(2) as threads:
        tally = sum(threads.map(partial(_killed, rig), [KILLS // 2] * 2), Counter())
    return Figure(
        f"{tally['saves']:,} rounds acknowledged, {tally['faults']} games with one lost or half"
        f" written; {tally['torn']} kills fell inside a transaction",
        tally["saves"] > 0 and tally["faults"] == 0,
    )


def _killed(rig, times):
    scorers, torn = [], 0
    with rig.serving(SMALL) as server:
        journal = server.folder / "scorekeeper.sqlite3-journal"
        Client(server, server.group).start_game()  # Gets the day's snapshot out of the way.
        for kill in range(times):
            scorers += kill_during_saves(
                server, server.group["score_key"], after_saves=4 + kill % 13
            )
            torn += journal.exists()
            server.start()
        faults = sum(1 for scorer in scorers for _ in scorer.faults())
    return Counter(saves=sum(scorer.saves for scorer in scorers), faults=faults, torn=torn)
