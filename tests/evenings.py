"""Random evenings of arrivals, breaks, departures, corrections and reverts.

`random_evening(seed)` needs no database. It plays the evening on a `PlainGame`, and gives each step
with what must be true after it. `perform` carries a step out on a stored game, and `facts_of` reads
the same facts from that game's JSON.
"""

from copy import deepcopy
from dataclasses import dataclass
from random import Random
from uuid import uuid4

from scorekeeper.play import lineup
from scorekeeper.play.games import edit_game
from scorekeeper.play.roster import Roster
from scorekeeper.play.rounds import without_open_round
from scorekeeper.sparts.rules import Rules

from . import moves
from .plain_game import CARDS, Impossible, PlainGame
from .rounds import NAMES, played_round

PEOPLE = [*NAMES, "Gita", "Hugo", "Ines"]


@dataclass
class Evening:
    setup: dict
    """A body for POST /api/games."""
    steps: list
    """Each is a dict: `do`, its arguments, whether it is `refused`, and the `facts` after it."""


def random_evening(seed, steps=40, *, reverts=True):
    random = Random(seed)
    names = random.sample(PEOPLE, random.choice((4, 4, 5, 6, 7, 8)))
    rules = {
        "bid_scoring": random.choice(("flat", "per_trick")),
        "sit_out": random.choice(("nothing", "average", "lowest")),
    }
    dealer, planned = random.randrange(len(names)), random.randint(3, 12)
    game = PlainGame(names, names[dealer], planned, rules)
    body = {"players": names, "first_dealer": dealer, "planned_rounds": planned, "rules": rules}
    evening = Evening(body, [])
    while len(evening.steps) < steps:
        if step := _random_step(random, game, reverts=reverts):
            attempt, refused = deepcopy(game), False
            try:
                attempt.do(step)
                game = attempt
            except Impossible:
                refused = True
            evening.steps.append(step | {"refused": refused, "facts": game.facts()})
    return evening


def _random_step(random, game, *, reverts):
    """None if the kind of step that was drawn makes no sense just now."""
    weights = {"score": 8, "bid": 3, "correct": 3, "arrive": 3, "away": 2, "back": 2}
    weights |= dict.fromkeys(("take_back", "adjust", "sit_out", "dealer"), 1) | {"unseat": 2}
    weights |= {"revert": 4 * reverts, "play_on": 4 * game.finished}
    [kind] = random.choices(list(weights), list(weights.values()))
    name, again = random.choice(game.circle), random.random() < 0.4
    match kind:
        case "score" | "bid":
            return _next_round(random, game, scored=kind == "score")
        case "correct" if game.scored:
            return _correction(random, game)
        case "arrive":
            seat = random.randint(0, len(game.circle))
            return {
                "do": "arrive",
                "name": random.choice(PEOPLE),
                "seat": seat,
                "deal_again": again,
            }
        case "away":
            return {"do": "set_away", "name": name, "away": True, "deal_again": again}
        case "back" if game.away:
            name = random.choice(sorted(game.away))
            return {"do": "set_away", "name": name, "away": False, "deal_again": again}
        case "unseat" if arrived := [name for name in game.circle if game.arrival_of(name)]:
            return {"do": "unseat", "name": min(arrived, key=game.rounds_played_by)}
        case "take_back" if game.scored or game.open:
            misdeal = bool(game.open) and (again or not game.scored)
            return {"do": "take_back", "number": len(game.scored) + misdeal}
        case "adjust":
            return {"do": "adjust", "name": name, "points": random.choice((-10, -1, 5))}
        case "sit_out":
            return {
                "do": "choose_sit_out",
                "value": random.choice(("nothing", "average", "lowest")),
            }
        case "dealer":
            return {"do": "choose_dealer", "name": name}
        case "play_on":
            return {"do": "plan_rounds", "planned": game.planned + random.randint(1, 4)}
        case "revert" if known := [n for n, e in enumerate(game.log, 1) if e[0] != "other"]:
            return {"do": "revert", "entry": random.choice(known[-6:])}
    return None


def _next_round(random, game, *, scored):
    names, chosen = game.to_be_dealt_in(), random.random() < 0.2
    if chosen:
        names = random.sample(game.circle, random.randint(4, min(len(game.circle), 6)))
    calls = _calls(random, game.circle, names)
    if not scored:
        calls = {"bids": [random.choice((None, bid)) for bid in calls["bids"]]}
    if chosen:
        calls["sitting_out"] = [seat for seat, name in enumerate(game.circle) if name not in names]
    return {"do": "put_round", "number": len(game.scored) + 1, "calls": calls}


def _correction(random, game):
    """Either one bid, or the whole round with other sitters."""
    number = random.randint(1, len(game.scored))
    round = game.scored[number - 1]
    if random.random() < 0.25:
        names = random.sample(game.circle, random.randint(4, min(len(game.circle), 6)))
        sitters = [seat for seat, name in enumerate(game.circle) if name not in names]
        calls = _calls(random, game.circle, names) | {"sitting_out": sitters}
    else:
        calls = {card: game.circle.index(name) for card, name in round["cards"].items()}
        for all, one in (("bids", "bid"), ("tricks", "tricks"), ("hearts", "hearts")):
            calls[all] = [round["piles"].get(name, {one: 0})[one] for name in game.circle]
        calls["bids"][game.circle.index(random.choice(list(round["piles"])))] = random.randint(0, 8)
    return {"do": "put_round", "number": number, "calls": calls}


def _calls(random, circle, names):
    """A round really played by `names`, with null for the sitters. Too few get a round of zeros."""
    if len(names) < 4:
        return {name: [0] * len(circle) for name in ("bids", "tricks", "hearts")}
    seats = [seat for seat, name in enumerate(circle) if name in names]
    round = played_round(random.randrange(200), len(seats))
    calls = {card: seats[s] for card in CARDS if (s := round.holder(card)) is not None}
    for name in ("bids", "tricks", "hearts"):
        counts = dict(zip(seats, getattr(round, name), strict=True))
        calls[name] = [counts.get(seat) for seat in range(len(circle))]
    return calls


def perform(group, game, step):
    """Carry out a step through `play`, and give the game as it is then. It may raise `Refused`."""
    seat = game.names.index(step["name"]) if step.get("name") in game.names else None
    version = {"version": game.version_of(step.get("number", 0))}
    match step["do"]:
        case "arrive":
            return _change_table(
                group, game, step, player=Roster(group).find_or_add(step["name"]), seat=step["seat"]
            )
        case "set_away":
            return _change_table(group, game, step, position=seat, away=step["away"])
        case "unseat":
            return moves.undo_arrival(group, game.id, seat)
        case "put_round":
            return moves.put_round(group, game.id, step["number"], step["calls"], **version)
        case "take_back":
            return moves.take_back(group, game.id, step["number"], **version)
        case "adjust":
            details = {"seat": seat, "points": step["points"], "reason": "A renege"}
            return moves.adjust(group, game.id, id=str(uuid4()), **details)
        case "choose_sit_out":
            return moves.choose_sit_out(group, game.id, step["value"])
        case "choose_dealer":
            return moves.change_dealer(group, game.id, seat)
        case "plan_rounds":
            return moves.plan_rounds(group, game.id, step["planned"])
        case "revert":
            return moves.revert(group, game.id, step["entry"])


def _change_table(group, game, step, **arguments):
    def change(stored):
        before = without_open_round(stored) if step["deal_again"] else stored
        after = getattr(lineup, step["do"])(before, **arguments)
        return stored if after == before else after

    return edit_game(group, game.id, change)


def new_game_of(evening):
    """The arguments for `NewGame`."""
    return evening.setup | {"rules": Rules(**evening.setup["rules"])}


def facts_of(game):
    """What `PlainGame.facts` gives, from a game's JSON."""
    names = [player["name"] for player in game["players"]]
    return {
        "names": names,
        "away": [player["name"] for player in game["players"] if player["away"]],
        "dealer": names[game["dealer"]],
        "sitters": [names[seat] for seat in game["sitting_out"]],
        "totals": list(game["totals"]),
        "places": list(game["places"]),
        "part_timers": [names[seat] for seat in game["part_timers"]],
        "finished": game["status"] == "finished",
        "rounds": [
            {
                "dealer": names[round["dealer"]],
                "bids": {
                    name: round["bids"][seat]
                    for seat, name in enumerate(names)
                    if seat not in round["sitting_out"]
                },
            }
            for round in game["rounds"]
        ],
    }
