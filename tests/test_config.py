import re
from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace

import pytest

from scorekeeper import config
from scorekeeper.config import ROOT, Settings, Unusable

HOSTING = (ROOT / "docs/hosting.md").read_text()


def test_every_setting_is_documented_and_no_other():
    asked = []

    class Environment(dict):
        def get(self, name, default=None):
            asked.append(name)
            return default

    Settings.from_environment(Environment())
    assert len(asked) == len(fields(Settings))
    assert sorted(re.findall(r"^\| `(SCOREKEEPER_\w+)`", HOSTING, re.MULTILINE)) == sorted(asked)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://localhost/sparts"),
        ("DATABASE_URL", "sqlite://"),
        ("DATABASE_URL", "postgresql://host:port/sparts"),
        ("DATABASE_URL", "sparts.db"),
        ("PUBLIC_URL", "club.example"),
        ("PUBLIC_URL", "https://club.example/?a=1"),
        ("PUBLIC_URL", "https://club.example:port"),
        ("PUBLIC_URL", "https://club.example/card games"),
        ("PROXIES", "yes"),
        ("NEW_GROUPS_PER_HOUR", "-1"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(Unusable, match=f"SCOREKEEPER_{name} must"):
        Settings.from_environment({f"SCOREKEEPER_{name}": value})


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_postgresql_is_known_by_any_of_its_names(scheme):
    settings = Settings.from_environment({"SCOREKEEPER_DATABASE_URL": f"{scheme}://a:pw@db/sparts"})
    assert settings.database_url.drivername == "postgresql+psycopg"
    assert settings.whereabouts == "postgresql://a:***@db/sparts"


def test_on_windows_only_data_that_is_in_appdata_already_stays_there(monkeypatch, tmp_path):
    monkeypatch.setattr(config, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(config, "user_data_path", lambda name: tmp_path / "AppData" / name)
    assert config.user_folder() == Path.home() / ".sparts-scorekeeper"
    (tmp_path / "AppData/sparts-scorekeeper").mkdir(parents=True)
    assert config.user_folder() == tmp_path / "AppData/sparts-scorekeeper"
