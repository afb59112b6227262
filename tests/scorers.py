"""Tables that save rounds as fast as a real server takes them, and check later what it kept."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from http.client import HTTPException
from itertools import count

from scorekeeper.play.limits import MOST_ROUNDS

from .entries import Sender
from .rounds import FOUR, played_round

ROUNDS = [played_round(seed).to_dict() for seed in range(MOST_ROUNDS)]
DAYS = count(date(2000, 1, 1).toordinal())


class Scorer:
    def __init__(self, server, key):
        self.server, self.key = server, key
        self.acknowledged = {}  # By game id, how many rounds.

    @property
    def saves(self):
        return sum(list(self.acknowledged.values()))

    def play_until_cut_off(self):
        try:
            while True:
                self._play_a_game()
        except (OSError, HTTPException, ValueError):
            return

    def _play_a_game(self):
        phone = Sender(api=None)
        # Each game has a date of its own, or the same four would be asked about a second table.
        phone.start(plannedRounds=MOST_ROUNDS, playedOn=date.fromordinal(next(DAYS)).isoformat())
        for number, calls in enumerate(ROUNDS, 1):
            phone.save(number, calls)
            batch, phone.outbox = {"entries": phone.outbox}, []
            status, news = self.server.call("POST", "/api/phone/entries", self.key, batch)
            assert status == 200, news
            assert {outcome["state"] for outcome in news["outcomes"].values()} == {"applied"}
            self.acknowledged[phone.game] = number

    def faults(self):
        """Each game that lost an acknowledged round, or has a round only partly written."""
        for game_id, saved in self.acknowledged.items():
            status, game = self.server.call("GET", f"/api/games/{game_id}", self.key)
            kept = [{name: round[name] for name in ROUNDS[0]} for round in game.get("rounds", [])]
            # One more may have been committed without its answer arriving. The deal moves on in
            # another table, so it shows whether the whole transaction did.
            whole = kept in (ROUNDS[:saved], ROUNDS[: saved + 1])
            if status != 200 or not whole or game["dealer"] != len(kept) % len(FOUR):
                yield game_id


def kill_during_saves(server, key, *, after_saves, tables=4):
    """Kill the server while several tables save, and give their `Scorer`s."""
    scorers = [Scorer(server, key) for _ in range(tables)]
    with ThreadPoolExecutor(tables) as pool:
        playing = [pool.submit(scorer.play_until_cut_off) for scorer in scorers]
        while sum(s.saves for s in scorers) < after_saves and not any(p.done() for p in playing):
            time.sleep(0.003)
        server.kill()
    for table in playing:
        table.result()
    return scorers
