"""Who made a change, and how that is stored."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import JSON, Dialect, TypeDecorator


@dataclass(frozen=True, slots=True)
class Author:
    device: str
    """A browser's random id, or "api" or "command"."""
    player_id: str | None = None
    """Whoever the browser says that it is. Nothing proves it, and the player may since be gone."""


API = Author("api")
COMMAND = Author("command")


class AuthorColumn(TypeDecorator[Author]):
    """Keeps an `Author` as JSON."""

    impl = JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Author | None, dialect: Dialect) -> dict[str, Any] | None:
        return asdict(value) if value else None

    def process_result_value(self, value: Any, dialect: Dialect) -> Author | None:
        return Author(**value) if value else None
