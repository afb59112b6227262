"""A second, deliberately naive reading of the rules, which knows people only by name.

It shares no code with the product, so that tests can hold the two equal.
"""

from copy import deepcopy

# The ten is also counted among the hearts, which makes up its −10.
CARDS = {"queen_of_spades": -13, "ten_of_hearts": -9, "jack_of_diamonds": 10}


class Impossible(Exception):
    """The plain model's refusal."""


class PlainGame:
    """A round is {dealer, piles: {name: {bid, tricks, hearts}}, cards: {card: name}}."""

    def __init__(self, names, dealer, planned, rules):
        self.circle, self.dealer, self.planned, self.rules = list(names), dealer, planned, rules
        self.away, self.scored, self.open, self.adjustments, self.log = set(), [], None, [], []

    # What follows from the facts.

    @property
    def finished(self):
        return len(self.scored) >= self.planned

    @property
    def bids_called(self):
        return bool(self.open) and any(p["bid"] is not None for p in self.open["piles"].values())

    def left_of(self, name):
        """Those present, clockwise from the left of `name`."""
        at = self.circle.index(name) + 1
        return [other for other in self.circle[at:] + self.circle[:at] if other not in self.away]

    def after(self, name):
        return [*self.left_of(name), name][0]

    def to_be_dealt_in(self):
        if self.open:
            return [name for name in self.circle if name in self.open["piles"]]
        return self.usually_dealt_in()

    def usually_dealt_in(self):
        present = self.left_of(self.dealer)
        if len(present) == 8:
            del present[-2]  # The player on the dealer's right.
        if len(present) == 7:
            present.remove(self.dealer)
        return [name for name in self.circle if name in present]

    def rounds_played_by(self, name):
        return sum(name in round["piles"] for round in self.scored)

    def points(self, round):
        points = {}
        for name, pile in round["piles"].items():
            bid, tricks = pile["bid"], pile["tricks"]
            stake = max(bid, 1) if self.rules["bid_scoring"] == "per_trick" else 1
            if tricks < bid:
                points[name] = -10 * stake
            else:
                points[name] = (10 * stake if bid or not tricks else 0) + tricks - bid
            points[name] += sum(CARDS[c] for c, holder in round["cards"].items() if holder == name)
            points[name] -= pile["hearts"]
        played = list(points.values())
        for_sitters = {"nothing": 0, "average": sum(played) // len(played), "lowest": min(played)}
        return {name: points.get(name, for_sitters[self.rules["sit_out"]]) for name in self.circle}

    def facts(self):
        totals = {name: sum(self.points(r)[name] for r in self.scored) for name in self.circle}
        for adjustment in self.adjustments:
            totals[adjustment["name"]] += adjustment["points"]
        missed = {name: len(self.scored) - self.rounds_played_by(name) for name in self.circle}
        part_timers = [name for name in self.circle if missed[name] > self.planned / 2]
        ranking = sorted((name in part_timers, -totals[name]) for name in self.circle)
        return {
            "names": list(self.circle),
            "away": [name for name in self.circle if name in self.away],
            "dealer": self.dealer,
            "sitters": [name for name in self.circle if name not in self.to_be_dealt_in()],
            "totals": [totals[name] for name in self.circle],
            "places": [ranking.index((n in part_timers, -totals[n])) + 1 for n in self.circle],
            "part_timers": part_timers,
            "finished": self.finished,
            "rounds": [
                {"dealer": r["dealer"], "bids": {n: pile["bid"] for n, pile in r["piles"].items()}}
                for r in self.scored + ([self.open] if self.open else [])
            ],
        }

    # The steps.

    def do(self, step):
        arguments = {name: value for name, value in step.items() if name != "do"}
        getattr(self, step["do"])(**arguments)

    def arrive(self, name, seat, deal_again=False, logged=None):
        if name in self.circle:
            self.set_away(name, away=False, deal_again=deal_again)
        elif len(self.circle) == 8 or (self.finished and not logged):
            raise Impossible
        else:
            self._change_table(lambda: self.circle.insert(seat, name), deal_again)
            arrival = logged or {"name": name, "number": len(self.log)}
            self.log.append(("arrival", arrival, seat, True))

    def set_away(self, name, away, deal_again=False):
        if (name in self.away) != away:
            self._change_table(lambda: self.away.symmetric_difference_update({name}), deal_again)
            self.log.append(("away", self.arrival_of(name), name, away))

    def unseat(self, name):
        played = self.rounds_played_by(name)
        if played or name in [a["name"] for a in self.adjustments] or len(self.circle) == 4:
            raise Impossible
        seat, arrival = self.circle.index(name), self.arrival_of(name)
        neighbour = self.circle[(seat + 1) % len(self.circle)]

        def leave():
            self.circle.remove(name)
            self.away.discard(name)
            self.dealer = neighbour if self.dealer == name else self.dealer

        self._change_table(leave, deal_again=name in self.to_be_dealt_in())
        for round in filter(None, [*self.scored, self.open]):
            round["dealer"] = neighbour if round["dealer"] == name else round["dealer"]
        self.log.append(("arrival", arrival, seat, False))

    def arrival_of(self, name):
        """Tells one of a person's seats from a later one. None for whoever was there at first."""
        arrivals = [e[1] for e in self.log if e[0] == "arrival" and e[1]["name"] == name]
        return arrivals[-1] if arrivals else None

    def _change_table(self, change, deal_again):
        last = self.scored[-1]["dealer"] if self.scored else None
        in_turn = last and self.dealer == self.after(last)
        played_out = self.bids_called and not deal_again
        change()
        if not played_out:
            self.open = None
            if in_turn and last in self.circle:
                self.dealer = self.after(last)
            elif self.dealer in self.away:
                self.dealer = self.after(self.dealer)

    def put_round(self, number, calls):
        sitters = calls.get("sitting_out")
        if sitters is not None:
            names = [name for seat, name in enumerate(self.circle) if seat not in sitters]
        elif number <= len(self.scored):
            names = list(self.scored[number - 1]["piles"])
        else:
            names = self.to_be_dealt_in()
        if not 4 <= len(names) <= 6 or (self.finished and number > len(self.scored)):
            raise Impossible
        lists = {"bid": "bids", "tricks": "tricks", "hearts": "hearts"}
        piles = {
            name: {
                one: calls[all][self.circle.index(name)]
                for one, all in lists.items()
                if all in calls
            }
            for name in names
        }
        cards = {card: self.circle[calls[card]] for card in CARDS if calls.get(card) is not None}
        round = {"dealer": self.dealer, "piles": piles, "cards": cards}
        if number <= len(self.scored):
            self._correct(number, round | {"dealer": self.scored[number - 1]["dealer"]})
        elif "tricks" in calls:
            self.scored.append(round)
            self.open, self.dealer = None, self.after(self.dealer)
        else:
            self.open = round

    def _correct(self, number, round):
        old = self.scored[number - 1]
        if old != round:
            self.scored[number - 1] = round
            bids_alone = old["cards"] == round["cards"] and _without_bids(old) == _without_bids(
                round
            )
            bids = [{n: pile["bid"] for n, pile in r["piles"].items()} for r in (old, round)]
            self.log.append(("bids", number, *bids) if bids_alone else ("other",))

    def take_back(self, number):
        if number > len(self.scored):
            dealer = self.open["dealer"]
        else:
            dealer = self.scored.pop()["dealer"]
            self.log.append(("other",))
        self.open, self.dealer = None, self.after(dealer) if dealer in self.away else dealer
        # The generator leaves the corrections of a round alone once it has been taken back.
        self.log = [("other",) if e[:2] == ("bids", number) else e for e in self.log]

    def adjust(self, name, points):
        adjustment = {"name": name, "points": points, "number": len(self.log)}
        self.adjustments.append(adjustment)
        self.log.append(("adjustment", self.arrival_of(name), adjustment, True))

    def choose_sit_out(self, value):
        if value != self.rules["sit_out"]:
            self.log.append(("sit_out", self.rules["sit_out"], value))
            self.rules = self.rules | {"sit_out": value}

    def choose_dealer(self, name):
        if name != self.dealer:
            if name in self.away:
                raise Impossible
            was_usual = self.to_be_dealt_in() == self.usually_dealt_in()
            self.dealer = name
            self.open = self.open and self.open | {"dealer": name}
            if self.open and was_usual:
                piles = self.open["piles"]
                self.open["piles"] = {
                    n: piles.get(n, {"bid": None}) for n in self.usually_dealt_in()
                }
            self.log.append(("other",))

    def plan_rounds(self, planned):
        self.planned = planned
        self.log.append(("other",))

    def revert(self, entry):
        kind, *details = self.log[entry - 1]
        getattr(self, f"_revert_{kind}")(*details)

    def _revert_bids(self, number, before, after):
        round = deepcopy(self.scored[number - 1])
        for name in (name for name in before if before[name] != after[name]):
            # A sitter's bid is stored as 0.
            now = round["piles"].get(name, {"bid": 0})["bid"]
            if now not in (before[name], after[name]) or (
                name not in round["piles"] and before[name]
            ):
                raise Impossible
            if name in round["piles"]:
                round["piles"][name]["bid"] = before[name]
        dropped = [name for name in before if name not in self.circle]
        if dropped or any(p["bid"] > 52 // len(round["piles"]) for p in round["piles"].values()):
            raise Impossible
        self._correct(number, round)

    def _has_that_seat(self, arrival, name):
        return name in self.circle and self.arrival_of(name) == arrival

    def _revert_away(self, arrival, name, away):
        if not self._has_that_seat(arrival, name):
            raise Impossible
        self.set_away(name, not away)

    def _revert_arrival(self, arrival, seat, arrived):
        name = arrival["name"]
        if arrived and self._has_that_seat(arrival, name):
            self.unseat(name)
        elif not arrived and name not in self.circle:
            self.arrive(name, min(seat, len(self.circle)), logged=arrival)

    def _revert_adjustment(self, arrival, adjustment, applied):
        if (adjustment in self.adjustments) == applied:
            if not self._has_that_seat(arrival, adjustment["name"]):
                raise Impossible
            (self.adjustments.remove if applied else self.adjustments.append)(adjustment)
            self.log.append(("adjustment", arrival, adjustment, not applied))

    def _revert_sit_out(self, before, after):
        if self.rules["sit_out"] not in (before, after):
            raise Impossible
        self.choose_sit_out(before)


def _without_bids(round):
    return {name: pile | {"bid": None} for name, pile in round["piles"].items()}
