import json
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from ..servers import SCOREKEEPER, Server


def test_the_demo_lets_anyone_in_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    real = {"data_dir": tmp_path / "real", "database_url": f"sqlite:///{tmp_path / 'real.sqlite3'}"}
    browser = build_opener(HTTPCookieProcessor(CookieJar()), ProxyHandler({}))
    with Server(command=(*SCOREKEEPER, "demo", "--games", "7"), **real) as server:
        with (
            browser.open(server.url) as home,
            browser.open(home.url + "data/export.json") as backup,
        ):
            page, games = home.read().decode(), json.load(backup)["games"]
        assert server.call("POST", "/api/groups", body={"name": "Real"})[0] == 403
        server.stop()
    assert "Simulated Sparts Club" in page
    assert len(games) == 7
    assert list(tmp_path.iterdir()) == []
