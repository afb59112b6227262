"""What a table asks of the server: saves and polls, and that a crash loses nothing."""

from functools import partial
from itertools import count

from tests.scorers import kill_during_saves

from .rig import LARGE, SMALL, Client, Figure, medians, ms, poll_path, round_body

KILLS = 200


def save(rig):
    def saves(client):
        """Through one 12-round game after another."""
        for seed in count(step=12):
            game = client.start_game()
            for number in range(1, 13):
                yield client.seconds("PUT", f"{game}/rounds/{number}", round_body(seed + number))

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
        assert "game" not in client.call("GET", path)
        samplers = (partial(base.seconds, "GET", "/note"), partial(client.seconds, "GET", path))
        read, polled = medians(samplers, 3000, warm_up=200)
    return Figure(f"{polled / read:.2f} × ({ms(polled)}, against {ms(read)})", polled <= 1.5 * read)


def kills(rig):
    scorers, torn = [], 0
    with rig.serving(SMALL) as server:
        journal = server.folder / "scorekeeper.sqlite3-journal"
        Client(server, server.group).start_game()  # Gets the day's snapshot out of the way.
        for kill in range(KILLS):
            scorers += kill_during_saves(
                server, server.group["score_key"], after_saves=4 + kill % 13
            )
            torn += journal.exists()
            server.start()
        faults = sum(1 for scorer in scorers for _ in scorer.faults())
    return Figure(
        f"{sum(scorer.saves for scorer in scorers):,} rounds acknowledged, {faults} games with one"
        f" lost or half written; {torn} kills fell inside a transaction",
        faults == 0,
    )
