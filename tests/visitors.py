"""Two ways to use the app without a browser: as a script, and as a person with JavaScript off."""

from copy import copy
from html.parser import HTMLParser

from .rounds import FOUR


class Script:
    """Calls the API with a key."""

    def __init__(self, app, key):
        client = app.test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {key}"
        self.get, self.post = client.get, client.post
        self.put, self.delete = client.put, client.delete

    def start(self, players=FOUR, rounds=(), **fields):
        """Start a game, score any rounds, and give the game's JSON."""
        answer = self.post("/api/games", json={"players": players, **fields})
        assert answer.status_code == 201, answer.json
        for number, calls in enumerate(rounds, 1):
            answer = self.put_round(answer.json, number, calls)
            assert answer.status_code == 200, answer.json
        return answer.json

    def put_round(self, game, number, calls, version=0, **fields):
        url = f"/api/games/{game['id']}/rounds/{number}"
        return self.put(url, json={"version": version, **calls, **fields})

    def on_a_phone(self, game):
        """The game as a phone gets it, with colours and its table's number."""
        return self.get(f"/api/phone/games/{game['id']}").json["games"][0]

    def reload(self, game):
        return self.get(f"/api/games/{game['id']}").json


class Visitor:
    """Comes in by a link, opens pages and fills in their forms, CSRF token and all."""

    def __init__(self, app, key):
        self.client = app.test_client()
        self.home = self.client.get(f"/join/{key}").location

    def twin(self, app=None):
        """A copy with the same cookies. What the copy is told never reaches this visitor."""
        twin = copy(self)
        twin.client = (app or self.client.application).test_client()
        for name, value in self.client.get("/healthz").request.cookies.items():
            twin.client.set_cookie(name, value)
        return twin

    def get(self, path=""):
        """A path without a leading slash is below the group's home page."""
        url = path if path.startswith("/") else self.home + path
        return self.client.get(url, follow_redirects=True)

    def submit(self, page, action="", *, follow=True, **changes):
        """Post a page's first form whose action ends so. `page` is a path or an answer."""
        page = self.get(page) if isinstance(page, str) else page
        url, values = next(form for form in Page(page.text).forms if form[0].endswith(action))
        values = {name: value for name, value in (values | changes).items() if value is not None}
        return self.client.post(url or page.request.full_path, data=values, follow_redirects=follow)

    def say_who(self, player):
        """Answer "Who are you?" with one of the players in a game's JSON."""
        return self.submit("who", player=player["id"])

    def agree(self, page, action="", **changes):
        """Tick every question that a form is asking, and post it again."""
        return self.submit(page, action, agreed=Page(page.text).questions, **changes)


def text_of(answer):
    """What a page says, with its white space folded."""
    return " ".join("".join(Page(answer.text).words).replace("\ufe0e", "").split())


class Page(HTMLParser):
    """A page's words, and each POST form's action with the values that a browser would send."""

    def __init__(self, html):
        super().__init__()
        self.words, self.forms, self.questions = [], [], []
        self._values, self._select, self._textarea, self._hidden = {}, None, None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._hidden = tag in ("script", "title")
        if tag not in ("a", "b", "bdi", "strong", "span"):
            self.words.append(" ")
        if tag == "form":
            self._values = {}
            if given.get("method") == "post":
                self.forms.append((given.get("action", ""), self._values))
        elif tag == "input" and given.get("name") == "agreed":
            self.questions.append(given["value"])
            if "checked" in given:
                self._values.setdefault("agreed", []).append(given["value"])
        elif tag == "input" and "name" in given:
            if given.get("type") not in ("radio", "checkbox") or "checked" in given:
                self._values[given["name"]] = given.get("value") or ""
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and self._select:
            if "selected" in given or self._select not in self._values:
                self._values[self._select] = given.get("value") or ""
        elif tag == "textarea":
            self._textarea = given["name"]

    def handle_endtag(self, tag):
        self._textarea, self._hidden = None, False
        if tag == "select":
            self._select = None

    def handle_data(self, data):
        if self._textarea:
            self._values[self._textarea] = data.removeprefix("\r\n")
        if not self._hidden:
            self.words.append(data)
