"""Looking back: the history pages, and how they, exports and imports grow with a group."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, cycle
from statistics import mean, median
from time import perf_counter, sleep
from urllib.parse import urlencode

from sqlalchemy import event

from scorekeeper.play.games import bin_game, restore_game
from scorekeeper.play.players import edit_player
from scorekeeper.store.games import load_games
from scorekeeper.store.groups import group_with_id
from scorekeeper.store.models import db
from tests.visitors import Script, Visitor

from .rig import LARGE, SMALL, Client, Figure, medians, ms, opened, round_body
from .table import saves

KINDS = ("json", "csv", "xlsx")


def _keenest_player(client):
    leaderboard = client.call("GET", "/api/stats")["players"]
    return max(leaderboard, key=lambda player: player["games"])["id"]


def history_pages(client):
    """One of each kind, by name. The player is whoever has played most."""
    latest = client.call("GET", "/api/games")["games"][0]
    player = _keenest_player(client)
    last_year = int(latest["played_on"][:4]) - 1
    pages = {
        "the timeline": "/nights",
        "a search": f"/nights?q=pizza&player={player}",
        "a night": f"/nights/{latest['played_on']}",
        "a game": f"/games/{latest['id']}/review",
        "the leaderboard": "/players",
        "a player": f"/players/{player}",
        "the records": "/records",
        "a year": f"/players?year={last_year}&sort=wins",
        "the seasons": "/seasons",
        "the honours": f"/honours?year={last_year}",
        "a player's league points": f"/players/{player}/league-points?year={last_year}",
    }
    return {name: client.home + path for name, path in pages.items()}


def after_a_change(client):
    """Gives a function that times a page just after a finished game has been corrected."""
    game, versions = client.start_game(scored=4, planned=4), count(1)

    def seconds(path):
        version = next(versions)
        client.fetch("PUT", f"{game}/rounds/4", round_body(100 + version, version=version))
        return client.seconds("GET", path)

    return seconds


def after_a_rename(client, app, keys):
    """Of whoever has played most, so that it touches the most games."""
    player, numbers = _keenest_player(client), count()

    def seconds(path):
        with app.app_context():
            group = group_with_id(keys["id"])
            edit_player(group, player, name=f"Renamed {next(numbers)}", status="regular")
        return client.seconds("GET", path)

    return seconds


def after_losing_the_first_game(client, app, keys):
    """Or getting it back from the bin. Either way every later game must be rated again."""
    with app.app_context():
        group = group_with_id(keys["id"])
        first = next(game for game in load_games(group, limit=10) if game.in_statistics)
    changes = cycle([bin_game, restore_game])

    def seconds(path):
        with app.app_context():
            next(changes)(group, first.id)
        return client.seconds("GET", path)

    return seconds


def pages(rig):
    with rig.baseline() as base, rig.serving(SMALL) as server:
        client = Client(server, server.group)
        paths, changed = history_pages(client), after_a_change(client)

        def read():
            # The first wakes a process that has slept, which would flatter the pages.
            return [base.seconds("GET", "/note") for _ in range(3)][-1]

        def slowest(seconds, samples, warm_up=5):
            samplers = [read, *(partial(seconds, path) for path in paths.values())]
            floor, *times = medians(samplers, samples, warm_up)
            worst, name = max(zip(times, paths, strict=True))
            return (
                worst / floor,
                f"{worst / floor:.0f} × ({name}: {ms(worst)}, against {ms(floor)})",
            )

        warm, warm_text = slowest(partial(client.seconds, "GET"), 40)
        first, first_text = slowest(changed, 11, 2)
        with opened(server.folder) as app:
            _, renamed_text = slowest(after_a_rename(client, app, server.group), 1, 0)
            binned, binned_text = slowest(
                after_losing_the_first_game(client, app, server.group), 6, 2
            )
    return Figure(
        f"{warm_text}; after a correction {first_text}; after a rename {renamed_text};"
        f" after binning the oldest game {binned_text}",
        warm <= 25 and max(first, binned) <= 200,
    )


def home(rig):
    """The simulated group has a season on, so the home page has its card to fill."""
    with rig.serving(LARGE) as server, opened(server.folder) as app:
        client = Client(server, server.group)
        path = f"{client.home}/"

        def settled():
            while b"being added up" in client.fetch("GET", path):
                sleep(0.1)
            return median(client.seconds("GET", path) for _ in range(9))

        renamed = after_a_rename(client, app, server.group)
        warm, renames, starts = [settled()], [], []
        for _ in range(3):
            renames.append(renamed(path))
            warm.append(settled())
        for _ in range(3):
            server.kill()
            server.start()
            client = Client(server, server.group)
            starts.append(client.seconds("GET", path))
            warm.append(settled())
    floor, started, rename = median(warm), median(starts), median(renames)
    return Figure(
        f"{started / floor:.1f} × after a start ({ms(started)}, against {ms(floor)});"
        f" {rename / floor:.1f} × after a rename",
        max(started, rename) <= 5 * floor,
    )


def busy_save(rig):
    with rig.serving(LARGE) as server:
        client = Client(server, server.group)
        paths = list(history_pages(client).values())[:8]
        server.kill()
        server.start()
        saving = saves(Client(server, server.group))

        def save():
            sleep(0.02)
            return next(saving)

        quiet = median(save() for _ in range(30))
        with ThreadPoolExecutor(len(paths)) as threads:
            pages = [threads.submit(Client(server, server.group).fetch, "GET", p) for p in paths]
            times = [save()]
            while not all(page.done() for page in pages):
                times.append(save())
                sleep(0.2)
            for page in pages:
                page.result()
    busy = median(times)
    return Figure(
        f"{busy / quiet:.1f} × ({ms(busy)}, against {ms(quiet)});"
        f" the slowest of {len(times)} took {ms(max(times))}",
        busy <= 20 * quiet,
    )


def kept(rig):
    with rig.client(SMALL) as client:
        client.headers["Cookie"] += f"; me-{client.home[3:]}={_keenest_player(client)}"
        index = client.call("GET", "/api/kept")
        names = urlencode({"name": list(index["pages"])}, doseq=True)
        size = len(client.fetch("GET", f"/api/kept/pages?{names}"))
        again = f"/api/kept?since={index['version']}"
        nothing_new, seconds = client.fetch("GET", again), client.seconds("GET", again)
    return Figure(
        f"{size / 1000:.0f} KB for {len(index['pages'])} pages;"
        f" nothing new is one request, of {len(nothing_new)} bytes and {ms(seconds)}",
        size <= 500_000 and len(nothing_new) < 100,
    )


def scale(rig):
    with rig.serving(SMALL) as small, rig.serving(LARGE) as large:
        times = {}
        jobs = [_jobs(server) for server in (small, large)]
        for (name, samples, at_small), (_, _, at_large) in zip(*jobs, strict=True):
            times[name] = medians([partial(_steadied, at_small), at_large], samples, warm_up=0)
    parts, ratios = [], {name: slow / quick for name, (quick, slow) in times.items()}
    for subject in ("history", "export", "import"):
        name = max((name for name in times if name.startswith(subject)), key=ratios.get)
        parts.append(f"{name} {ratios[name]:.1f} × ({times[name][1]:.2f} s)")
    queries = _most_queries(rig)
    return Figure(
        f"the worst of each: {', '.join(parts)}; at most {queries} queries for 1,500 games",
        max(ratios.values()) <= 15 and queries < SMALL / 5,
    )


def _steadied(seconds):
    """A short job can fall wholly in a quick or a slow moment, which a long one averages out."""
    return mean(seconds() for _ in range(3))


def _jobs(server):
    """Each job's name, how many samples it can afford, and a function that times it."""
    client = Client(server, server.group)

    exported = {}

    def ask(method, path, body=None, group=server.group):
        return Client(server, group).seconds(method, path, body)

    def exporting(kind):
        started = perf_counter()
        exported[kind] = client.fetch("GET", f"/api/export.{kind}")
        return perf_counter() - started

    def cold():
        server.kill()
        server.start()
        return ask("GET", f"{client.home}/players")

    def importing(data):
        group = Client(server).call("POST", "/api/groups", {"name": "Imported"})
        return ask("POST", "/api/import", data, group)

    yield "history after a start", 1, cold
    paths, changed = history_pages(client), after_a_change(client)
    for name, path in paths.items():
        yield f"history, {name}", 9, partial(ask, "GET", path)
        yield f"history after a change, {name}", 5, partial(changed, path)
    for kind in KINDS:
        yield f"export as {kind.upper()}", 1, partial(exporting, kind)
    for kind in KINDS:
        yield f"import of {kind.upper()}", 1, partial(importing, exported[kind])


def _most_queries(rig):
    """The statements that a cold history page, an export or an import takes, counted in process."""
    folder, group = rig.copy_of(SMALL)
    statements, counts = [], []

    def counted(ask, *arguments, **options):
        statements.clear()
        answer = ask(*arguments, **options)
        assert answer.status_code == 200
        assert answer.data
        counts.append(len(statements))
        return answer.data

    with opened(folder) as app:
        with app.app_context():
            event.listen(db.engine, "before_cursor_execute", lambda *_: statements.append(1))
        api = Script(app, group["score_key"])
        counted(Visitor(app, group["score_key"]).get, "players")
        for kind in KINDS[:2]:
            empty = api.post("/api/groups", json={"name": "Imported"}).json
            data = counted(api.get, f"/api/export.{kind}")
            counted(Script(app, empty["score_key"]).post, "/api/import", data=data)
    return max(counts)
