"""Settings, read from the environment, and the folders that the app works in."""

import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str
    public_url: str | None = None

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        # Not Flask's instance folder: installed, that is inside the venv and a reinstall wipes it.
        default = user_data_path("sparts-scorekeeper") if INSTALLED else ROOT / "instance"
        data_dir = Path(environment.get("SCOREKEEPER_DATA_DIR") or default).expanduser().resolve()
        return cls(
            data_dir=data_dir,
            database_url=environment.get("SCOREKEEPER_DATABASE_URL")
            or f"sqlite:///{data_dir / 'scorekeeper.sqlite3'}",
            public_url=environment.get("SCOREKEEPER_PUBLIC_URL", "").rstrip("/") or None,
        )


def secret_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    if not path.exists():
        path.touch(mode=0o600)
        path.write_text(secrets.token_hex(32))
    return path.read_text()
