"""Settings, read from the environment, and the folders that the app works in."""

import os
import re
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent

# Its path becomes the cookies' path, so it must have only one spelling.
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*/?", re.ASCII)


class Unusable(Exception):
    """A setting, folder, port or database cannot be used. The message is one line for its owner."""


@dataclass(frozen=True)
class Settings:
    """Each is read from the variable of the same name, as in SCOREKEEPER_DATA_DIR."""

    data_dir: Path
    database_url: URL
    public_url: str | None
    proxies: int
    new_groups_per_hour: int

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        def given(name: str) -> str:
            return environment.get(f"SCOREKEEPER_{name}", "").strip()

        def number(name: str, default: int) -> int:
            text = given(name) or str(default)
            if not text.isdecimal() or len(text) > 9:
                raise Unusable(f"SCOREKEEPER_{name} must be a whole number, not “{text}”.")
            return int(text)

        default = user_folder() if INSTALLED else ROOT / "instance"
        data_dir = Path(given("DATA_DIR") or default).expanduser().resolve()
        return cls(
            data_dir=data_dir,
            database_url=_database_url(given("DATABASE_URL"), data_dir),
            public_url=_public_url(given("PUBLIC_URL")),
            proxies=number("PROXIES", 0),
            new_groups_per_hour=number("NEW_GROUPS_PER_HOUR", 100),
        )

    @property
    def sqlite_file(self) -> Path | None:
        """None when the database is PostgreSQL."""
        url = self.database_url
        return Path(url.database) if url.drivername == "sqlite" and url.database else None

    @property
    def snapshots(self) -> Path:
        return self.data_dir / "snapshots"

    @property
    def whereabouts(self) -> str:
        """Where the data lives, without any password."""
        return str(self.sqlite_file or self.database_url.set(drivername="postgresql", query={}))


def user_folder() -> Path:
    """Where an installed copy keeps its data: outside the venv, which a reinstall wipes.

    The Microsoft Store's Python redirects AppData into its own package, and Windows deletes that
    with the package. So on Windows only an installation that is there already stays in AppData.
    """
    usual = user_data_path("sparts-scorekeeper")
    if sys.platform == "win32" and not usual.is_dir():
        return Path.home() / ".sparts-scorekeeper"
    return usual


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if folder.is_file() else str(error.strerror).lower()
        raise Unusable(
            f"Cannot write to {folder}: {reason}. SCOREKEEPER_DATA_DIR can name another folder."
        ) from None


def _database_url(text: str, data_dir: Path) -> URL:
    if not text:
        return URL.create("sqlite", database=str(data_dir / "scorekeeper.sqlite3"))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    # The text is not repeated, since it may hold a password.
    raise Unusable(
        "SCOREKEEPER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME"
        " or sqlite:///FILE."
    )


def _public_url(text: str) -> str | None:
    if not text:
        return None
    try:
        url = urlsplit(text)
        usable = _PUBLIC_URL.fullmatch(url.geturl()) and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise Unusable(
            f"SCOREKEEPER_PUBLIC_URL must look like https://example.org/sparts, not “{text}”."
        )
    return url.geturl().rstrip("/")
