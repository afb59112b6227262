"""Whatever a table does, the sheet that the phone shows at once is what the server then makes."""

from random import Random

import pytest

from scorekeeper.sparts import deal
from scorekeeper.sparts.rules import CHOICES, Rules
from scorekeeper.sparts.scoring import arithmetic
from scorekeeper.sparts.sheet import RoundLine
from scorekeeper.store.games import load_game
from scorekeeper.web.api.table_json import lookups

from ..evenings import random_evening
from ..rounds import played_round
from .test_same_rules import random_rules

PEOPLE = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo"]

# Gives the entries for an act and the sheet with them applied, by seat, or null if it is refused.
PREDICT = """({json, act}) => {
    const before = sheetOf(gameFromJson(json));
    if ("seat" in act && act.kind !== "arrive") act.key = before.order[act.seat];
    if (act.calls) {
        act.base = before.deal(act.number).cells;
        act.cells = cellsFromJson(act.calls, before.order);
        act.sitters = act.calls.sitting_out.map((seat) => before.order[seat]);
    }
    const entries = entriesFor(before, act, []);
    if (entries.some((entry) => problemsWith(entry, before).length)) return null;
    const sheet = sheetOf(withEntries(before.game, entries));
    const {order, game} = sheet;
    const seats = (keys) => keys.map((key) => order.indexOf(key));
    const bySeat = (values) => order.map((key) => values[key]);
    const deals = range(sheet.number + 1).map((index) => sheet.deal(index + 1));
    return {entries, sheet: {
        names: bySeat(sheet.names),
        present: seats(sheet.present),
        totals: bySeat(sheet.totals),
        lines: sheet.lines.map(({totals}) => bySeat(totals)),
        places: bySeat(sheet.places),
        part_timers: seats(sheet.partTimers),
        finished: sheet.finished,
        length: [game.plannedRounds, game.extraRounds, game.endedEarly],
        rounds: game.rounds.map(({corrected}) => corrected),
        swing: widestSwing(sheet),
        gaps: order.map((key) => gapToClose(sheet, key)),
        dealers: seats(deals.map(({dealer}) => dealer)),
        bidding: deals.map((deal) => seats(biddingOrder(deal, order))),
        passes: deals.map((deal) => seats(deal.dealtIn.map((key) => passesTo(deal, key)))),
        arithmetic: sheet.rounds.map((round) => order.map((key) => arithmetic(sheet, round, key))),
    }};
}"""
NEXT_STEP = "({json, entry}) => nextStep([entry], gameFromJson(json))"


def as_the_server_has_it(game):
    seats, numbers = range(len(game.seats)), range(1, game.rounds_scored + 3)
    scored = [line.round for line in game.sheet.lines if isinstance(line, RoundLine)]
    return {
        "names": game.names,
        "present": [seat for seat in seats if seat not in game.away],
        "totals": list(game.totals),
        "lines": [list(line.totals) for line in game.sheet.lines],
        "places": list(game.places),
        "part_timers": list(game.part_timers),
        "finished": game.finished,
        "length": [game.planned_rounds, game.extra_rounds, game.ended_early],
        "rounds": [round.corrected for round in game.rounds],
        "swing": game.widest_swing,
        "gaps": list(game.gaps_to_close),
        "dealers": [game.dealer_of(n) for n in numbers],
        "bidding": [
            deal.bidding_order(game.dealer_of(n), len(seats), game.sitters_of(n)) for n in numbers
        ],
        "passes": [
            list(deal.passes_to(n, len(seats), game.sitters_of(n)).values()) for n in numbers
        ],
        "arithmetic": [
            [list(map(list, arithmetic(round, seat, game.rules))) for seat in seats]
            for round in scored
        ],
    }


def round_act(random, game, number, *, new_sitters=False, bids=None):
    """A whole round, or with `bids` an open one in which that many have bid."""
    seats = range(len(game.seats))
    dealt_in = [seat for seat in seats if seat not in game.sitters_of(number)]
    if new_sitters or len(dealt_in) not in deal.TABLE_SIZES:
        dealt_in = sorted(random.sample(seats, random.randint(4, min(len(seats), 6))))
    played = played_round(random.random(), len(dealt_in), game.rules)
    round = played.reseated([dealt_in.index(s) if s in dealt_in else None for s in seats])
    calls = round.to_dict()
    if bids is not None:
        calls = {"bids": [round.bids[s] if s in dealt_in[:bids] else None for s in seats]}
    return {"kind": "round", "number": number, "calls": calls | {"sitting_out": round.sitting_out}}


def random_act(random, game):
    seat, number = random.randrange(len(game.seats)), game.rounds_scored + 1
    redeal, new_sitters = random.random() < 0.5, random.random() < 0.2
    acts = [
        {"kind": "adjust", "seat": seat, "points": random.randint(1, 30), "reason": "Renege"},
        {"kind": "length", "rounds": number + random.randint(0, 4)},
        {"kind": "sitOut", "rule": random.choice(CHOICES["sit_out"])},
    ]
    if game.rounds:
        acts.append(
            {"kind": "takeBack", "number": random.randint(number - 1 or 1, len(game.rounds))}
        )
    if number > 1:
        acts.append(round_act(random, game, random.randrange(1, number), new_sitters=new_sitters))
    if not game.finished:
        arrival = {"name": random.choice(PEOPLE), "seat": random.randint(0, len(game.seats))}
        back = random.choice(game.away or [seat])
        acts += [
            *[round_act(random, game, number, new_sitters=new_sitters)] * 5,
            *[round_act(random, game, number, new_sitters=new_sitters, bids=seat % 3)] * 3,
            *[{"kind": "arrive", "redeal": redeal, **arrival}] * 2,
            *[{"kind": "away", "seat": seat, "away": True, "redeal": redeal}] * 2,
            {"kind": "away", "seat": back, "away": False, "redeal": redeal},
            *[{"kind": "unseat", "seat": seat}] * 2,
            {"kind": "dealer", "seat": seat},
            {"kind": "end", "counted": redeal},
        ]
    return random.choice(acts)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_phone_foresees_the_server_on_random_evenings(js, app, api, group, seed):
    random, kinds = Random(seed), set()
    for _ in range(4):
        players = PEOPLE[: random.choice(deal.GAME_SIZES)]
        game_id = api.start(players, rules=random_rules(random).to_dict())["id"]
        url = f"/api/table/games/{game_id}"
        json = api.get(url).json["game"]
        with app.app_context():
            game = load_game(group, game_id)
        for _ in range(40):
            act = random_act(random, game)
            if not (foreseen := js(PREDICT, {"json": json, "act": act})):
                continue
            for entry in foreseen["entries"]:
                step = js(NEXT_STEP, {"json": json, "entry": entry})
                assert "obstacle" not in step, act
                if "body" in step:
                    answer = api.post(f"{url}/entries", json=step["body"])
                    assert answer.status_code == 200, (act, answer.json)
                    json = answer.json["game"]
                    kinds.add(entry["kind"])
            with app.app_context():
                game = load_game(group, game_id)
            assert foreseen["sheet"] == as_the_server_has_it(game), act
    assert len(kinds) >= 9


# Plays a whole evening with no server, and gives the facts after each step.
PLAY_AWAY = """({setup, group, steps}) => {
    const {players: names, first_dealer: firstDealer, planned_rounds: plannedRounds} = setup;
    const {start} = startEntry({names, firstDealer, plannedRounds}, group, undefined, new Date());
    let sheet = sheetOf(startedGame("id", start));
    return steps.map((step) => {
        const {number, name, away, seat, points, calls, deal_again: redeal} = step;
        const key = sheet.names.indexOf(name);
        const round = () => {
            const {order} = sheet, {cells: base, sitters} = sheet.deal(number);
            const sitting_out = calls.sitting_out ?? sitters.map((key) => order.indexOf(key));
            const cells = cellsFromJson({...calls, sitting_out}, order);
            return {kind: "round", number, base, cells, sitters: sitting_out.map((s) => order[s])};
        };
        const act = step.do === "put_round" ? round() : {
            arrive: {kind: "arrive", name, seat, redeal},
            set_away: {kind: "away", key, away, redeal},
            unseat: {kind: "unseat", key},
            take_back: {kind: "takeBack", number},
            adjust: {kind: "adjust", key, points, reason: "A renege"},
            choose_sit_out: {kind: "sitOut", rule: step.value},
            choose_dealer: {kind: "dealer", key},
            plan_rounds: {kind: "length", rounds: step.planned},
        }[step.do];
        sheet = sheetOf(withEntries(sheet.game, entriesFor(sheet, act, [])));
        const {game, order} = sheet;
        const named = (keys) => order.filter((k) => keys.includes(k)).map((k) => sheet.names[k]);
        return {
            names: named(order),
            away: named(order.filter((key) => game.players[key].away)),
            dealer: sheet.names[game.dealer],
            sitters: named(sheet.deal(sheet.number).sitters),
            totals: order.map((key) => sheet.totals[key]),
            places: order.map((key) => sheet.places[key]),
            part_timers: named(sheet.partTimers),
            finished: sheet.finished,
            rounds: game.rounds.map(({number, dealer, cells}) => ({
                dealer: sheet.names[dealer],
                bids: Object.fromEntries(sheet.deal(number).dealtIn.map(
                    (key) => [sheet.names[key], cells[CELL.bids[key]] ?? null])),
            })),
        };
    });
}"""


@pytest.mark.slow
def test_with_no_server_the_phone_agrees_with_the_plain_model_of_an_evening(js):
    for seed in range(30):
        evening = random_evening(seed, reverts=False)
        rules = Rules(**evening.setup["rules"])
        group = {"players": [], "rules": rules.to_dict(), "lookups": lookups(rules)}
        steps = [step for step in evening.steps if not step["refused"]]
        found = js(PLAY_AWAY, {"setup": evening.setup, "group": group, "steps": steps})
        for facts, step in zip(found, steps, strict=True):
            assert facts == step["facts"], (seed, step["do"])
