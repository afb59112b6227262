"""Makes the entries that a phone would, and sends them. It works nothing out for itself."""

from uuid import uuid4

from scorekeeper.sparts.cells import cells_of
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules

from .rounds import FOUR

NIGHT = "2026-03-14"


def cells(calls):
    return cells_of(Round.from_dict(calls))


class Sender:
    """A phone at one game. Its entries stay in `outbox` until `send`."""

    def __init__(self, api, author=None):
        self.api, self.author, self.device = api, author, uuid4().hex
        self.game, self.players, self.after, self.made, self.outbox = None, [], [], [], []

    def start(self, names=FOUR, **terms):
        self.game = str(uuid4())
        self.players = [{"id": str(uuid4()), "name": name} for name in names]
        usual = {"playedOn": NIGHT, "startedAt": f"{NIGHT}T19:30:00Z", "dealer": 0}
        usual |= {"plannedRounds": len(names), "rules": Rules().to_dict(), "despite": []}
        return self.enter("start", **usual | terms)

    def look(self, game_id=None):
        """Fetch the game, which later entries then build on."""
        [game] = self.api.get(f"/api/phone/games/{game_id or self.game}").json["games"]
        self.game, self.after = game["id"], game["heads"]
        self.players = [{n: p[n] for n in ("id", "name", "seatId")} for p in game["players"]]
        return game

    def enter(self, kind, number=1, **fields):
        entry = {"id": str(uuid4()), "game": self.game, "device": self.device, "kind": kind}
        entry |= {"author": self.author, "at": f"{NIGHT}T20:00:00Z", "after": self.after}
        entry |= {"number": number, "players": self.players, **fields}
        self.after = [entry["id"]]
        self.made.append(entry)
        self.outbox.append(entry)
        return entry

    def numbers(self, number, given, saw=None, **fields):
        usual = {"deal": 0, "sitters": None, "sawSitters": [], "save": False}
        return self.enter("round", number, cells=given, saw=saw or {}, **usual | fields)

    def save(self, number, calls, saw=None, **fields):
        sitters = calls.get("sitting_out", [])
        return self.numbers(
            number, cells(calls), saw, **{"sitters": sitters, "save": True} | fields
        )

    def correct(self, number, calls, **changes):
        """`changes` are cells with an underscore for the dot, as in `bids_1=3`."""
        new = cells(calls) | {name.replace("_", "."): value for name, value in changes.items()}
        return self.numbers(number, new, cells(calls), sitters=[], save=True)

    def send(self, entries=None, **body):
        """Gives the state of each entry. The whole answer is then in `news`."""
        entries, self.outbox = (self.outbox, []) if entries is None else (entries, self.outbox)
        answer = self.api.post("/api/phone/entries", json={"entries": entries, **body})
        assert answer.status_code == 200, answer.text
        self.news = answer.json
        return [self.news["outcomes"].get(entry["id"], {}).get("state") for entry in entries]

    def questions(self):
        return self.api.get("/api/phone").json["questions"]

    def settle(self, *, use):
        """Settle the first question."""
        entry = self.questions()[0]["entry"]
        settle = {"id": str(uuid4()), "game": entry["game"], "device": self.device, "use": use}
        assert self.send([settle | {"kind": "settle", "entry": entry["id"]}]) == ["applied"]

    def file(self):
        return {"format": "sparts-entries", "version": 3, "entries": self.made}
