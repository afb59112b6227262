"""A small past whose figures can be worked out by hand.

Night       Game  Rounds         Totals, and places
2025-03-06  1     FIRST, SECOND  Ada 3 (3rd), Ben −36 (4th), Cleo 6 (2nd), Dev 11 (1st)
            2     TIED           Ada 10 (1st), Ben 10 (1st), Cleo 9 (3rd), Dev −14 (4th)
2026-01-08  3     FIRST          Ada −4 (3rd), Benny −6 (4th), Cleo −3 (2nd), Dev 1 (1st)
            4     SECOND         Dev 7 (3rd), Cleo −30 (4th), Benny 9 (2nd), Ada 10 (1st)
"""

from datetime import date

from scorekeeper.history.cache import ledger_of
from scorekeeper.history.leaderboard import leaderboard
from scorekeeper.history.period import ALL_TIME
from scorekeeper.history.profile import profile
from scorekeeper.play.new_games import NewGame, start_game
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.groups import group_with_id

from .rounds import FIRST, FOUR, SECOND

MARCH, JANUARY = date(2025, 3, 6), date(2026, 1, 8)
# Every bid scores 10, and cards 0, 0, −1, −24.
TIED = {
    "bids": [3, 3, 3, 4],
    "tricks": [3, 3, 3, 4],
    "hearts": [0, 0, 1, 12],
    "queen_of_spades": 3,
    "ten_of_hearts": 3,
    "jack_of_diamonds": 3,
}
# Fifteen tricks. Bids score 10, 11, −10, 4, so with the cards: −4, −6, −3, 3.
MISCOUNTED = FIRST | {"tricks": [3, 5, 3, 4]}


def play(group, rounds, players=FOUR, played_on=JANUARY, **options):
    options = {"rules": Rules(), "planned_rounds": len(rounds)} | options
    scored = [Round.from_dict(calls) for calls in rounds]
    new = NewGame(players=players, played_on=played_on, rounds=scored, **options)
    return start_game(group, new)


def play_the_past(group):
    return [
        play(group, [FIRST, SECOND], played_on=MARCH),
        play(group, [TIED], played_on=MARCH),
        play(group, [FIRST], ["Ada", "Benny", "Cleo", "Dev"]),
        play(group, [SECOND], ["Dev", "Cleo", "Benny", "Ada"]),
    ]


def ledger_now(group):
    """As a request would get it, having just read the group."""
    return ledger_of(group_with_id(group.id))


def player_ids(games):
    return {seat.name: seat.player_id for game in games for seat in game.seats}


def sat_out(calls, players, *sitters):
    """Those four-player calls in a circle of that many, dealt to everyone but the sitters."""
    dealt = iter(range(4))
    order = [None if seat in sitters else next(dealt) for seat in range(players)]
    return Round.from_dict(calls).reseated(order).to_dict()


def play_with_a_part_timer(group, **options):
    """Esme takes Dev's place for the last of three rounds, and has the highest total.

    Totals, and places: Ada −1 (3rd), Ben −42 (4th), Cleo 3 (1st), Dev 2 (2nd), Esme 10 (5th).
    """
    rounds = [sat_out(FIRST, 5, 4), sat_out(FIRST, 5, 4), sat_out(SECOND, 5, 3)]
    return play(group, rounds, [*FOUR, "Esme"], **options)


def enter_totals(group, played_on=JANUARY, **totals):
    """A result without rounds, as in `Ada=40, Ben=10, …`."""
    new = NewGame(
        players=list(totals), rules=Rules(), played_on=played_on, final_totals=list(totals.values())
    )
    return start_game(group, new)


def enter_order(group, played_on, order):
    """A result whose players finished in that order, as in "Ada Ben Cleo Dev"."""
    return enter_totals(group, played_on, **{name: -n for n, name in enumerate(order.split())})


def profile_of(group, name, period=ALL_TIME):
    ledger = ledger_now(group)
    player = next(player for player in ledger.players.values() if player.name == name)
    return profile(player, leaderboard(ledger, period), ledger)
