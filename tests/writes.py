"""One example of each write that the app offers, by the name of its route."""

import re
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

from .databases import execute
from .entries import Sender
from .moves import add_player
from .rounds import FIRST, FOUR, SECOND
from .web.paper.test_typing_in import cells

NIGHT = "2025-03-06"
SPREADSHEET = (Path(__file__).parent / "exchange/version-1/games.csv").read_bytes()
AMBIGUOUS_DATES = re.sub(rb"\d{4}-\d\d-\d\d", b"3/4/2025", SPREADSHEET)
# They only set a cookie.
WRITES_NOTHING = {"welcome.paste", "who.answer"}


class Form:
    """The form on `page` whose action ends so, and what is typed into it. Bytes are a file."""

    def __init__(self, page, action="", **typed):
        self.page, self.action, self._typed = page, action, typed

    @property
    def typed(self):
        return {
            name: (BytesIO(value), "games.csv") if isinstance(value, bytes) else value
            for name, value in self._typed.items()
        }


@dataclass
class Scene:
    """Makes whatever a write needs to act on, when it is first asked for."""

    app: object
    group: object
    api: object
    scorer: object

    @cached_property
    def playing(self):
        return self.api.start(rounds=[FIRST], played_on=NIGHT)

    @property
    def game(self):
        return f"games/{self.playing['id']}"

    @property
    def night(self):
        return f"nights/{self.playing['played_on']}"

    @property
    def ada(self):
        return f"players/{self.playing['players'][0]['id']}"

    @cached_property
    def newcomer(self):
        with self.app.app_context():
            return add_player(self.group, "Esme")

    def started(self, players=FOUR, **fields):
        return f"games/{self.api.start(players, played_on=NIGHT, **fields)['id']}"

    def corrected(self):
        self.api.put_round(self.playing, 1, SECOND, version=1)
        return self.game

    def sent(self, form):
        """Send a form, or another route's example, and give the page that it leads to."""
        form = FORMS[form](self) if isinstance(form, str) else form
        return self.scorer.submit(form.page, form.action, **form.typed)

    def after(self, endpoint):
        self.sent(endpoint)
        return self


def by_seat(prefix, values):
    return {f"{prefix}-{seat}": value for seat, value in enumerate(values)}


def season(scene):
    return "seasons/" + scene.sent("seasons.create").request.args["season"]


def without_an_organiser(scene):
    execute(scene.app, "UPDATE groups SET organisers = NULL")
    return Form("organiser", "/organiser")


def grid(scene):
    return scene.sent(Form("print/enter", name=FOUR, played_on=NIGHT, rounds=1))


def upload_rules_page(scene):
    return scene.sent("data.upload").request.path + "/rules"


FORMS = {
    "bin.add": lambda s: Form(f"{s.game}/settings", f"bin/{s.playing['id']}"),
    "bin.restore": lambda s: Form(s.sent("bin.add")),
    "changes.revert": lambda s: s.after("group.rename") and Form("changes", "revert"),
    "club.draw": lambda _: Form(
        "club/draw?" + urlencode({"players": FOUR}, doseq=True), **{"table-0": FOUR}
    ),
    "club.take_back": lambda s: Form(s.sent("club.draw"), "take-back"),
    "corrections.revert": lambda s: Form(f"{s.corrected()}/log/1"),
    "data.cancel": lambda s: Form(s.sent("data.upload"), "cancel"),
    "data.check": lambda s: Form(
        s.sent(Form("data", "uploads", file=AMBIGUOUS_DATES)), "check", dates="mdy"
    ),
    "data.confirm": lambda s: Form(s.sent("data.upload"), "confirm"),
    "data.rules": lambda s: Form(upload_rules_page(s), made=20),
    "data.undo": lambda s: Form(s.sent("data.confirm"), "undo"),
    "data.upload": lambda _: Form("data", "uploads", file=SPREADSHEET),
    "group.delete": lambda _: Form("group/delete", name="Thursday Sparts"),
    "group.rename": lambda _: Form("name", name="Fridays"),
    "group.rules": lambda _: Form("house-rules", made=20),
    "invite.replace": lambda _: Form("invite", "score"),
    "night_editing.edit": lambda s: Form(f"{s.night}/edit", played_on="2025-04-01"),
    "old_results.enter": lambda _: Form(
        "results/enter", name=FOUR, played_on=NIGHT, **by_seat("total", [1, 2, 3, 4])
    ),
    "organiser.show": without_an_organiser,
    "player_editing.delete": lambda s: Form(f"players/{s.newcomer}/edit", "delete"),
    "player_editing.edit": lambda s: Form(f"{s.ada}/edit", name="Adelaide"),
    "player_editing.forget_name": lambda s: Form(
        f"{s.after('player_editing.edit').ada}/edit", "forget"
    ),
    "player_editing.merge": lambda s: Form(f"{s.ada}/merge", into=s.newcomer, sure="y"),
    "seasons.create": lambda _: Form(
        "seasons/new", name="Spring", starts_on=NIGHT, ends_on="2025-06-01"
    ),
    "seasons.delete": lambda s: Form(f"{season(s)}/delete"),
    "seasons.edit": lambda s: Form(f"{season(s)}/edit", best_nights=8),
    "result_editing.edit": lambda s: Form(
        f"{s.started(final_totals=[1, 2, 3, 4])}/result", **{"total-0": 9}
    ),
    "setup.seating": lambda s: Form(f"{s.game}/seating", **by_seat("places", [1, 0])),
    "setup.show": lambda s: Form(f"{s.game}/settings", played_on="2025-04-01"),
    "typing_in.enter": lambda s: Form(grid(s), name=FOUR, save=1, **cells(FIRST)),
    "welcome.groups": lambda _: Form("/groups", name="Fridays"),
}


def entries(scene):
    phone = Sender(scene.api)
    phone.start()
    return phone.outbox


# Each is a method, a path below /api/ and a body.
CALLS = {
    "data_api.receive": lambda _: ("post", "import", {"data": SPREADSHEET}),
    "games_api.arrive": lambda s: ("post", f"{s.game}/players", {"json": {"name": "Esme"}}),
    "games_api.create": lambda _: ("post", "games", {"json": {"players": FOUR}}),
    "games_api.delete": lambda s: ("delete", s.game, {}),
    "games_api.put_round": lambda s: (
        "put",
        f"{s.game}/rounds/2",
        {"json": {"version": 0, **SECOND}},
    ),
    "games_api.take_back": lambda s: ("delete", f"{s.game}/rounds/1", {"json": {"version": 1}}),
    "groups_api.create": lambda _: ("post", "groups", {"json": {"name": "Fridays"}}),
    "phone_api.take_entries": lambda s: (
        "post",
        "phone/entries",
        {"json": {"entries": entries(s)}},
    ),
}
