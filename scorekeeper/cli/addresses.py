"""Where the server can be reached, and where that was the last time it ran."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Self

from ..config import Settings
from ..lan import is_this_machine, lan_address, lan_addresses

ALL_ADAPTERS = "0.0.0.0"
PORT = 7727  # S-P-A-R on a phone's keypad.
LAST_USED = "last-address.json"


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    here: str
    """For a browser on this computer."""
    phones: str | None
    """None when there is no network, or the server does not listen on it."""

    @classmethod
    def find(cls, settings: Settings, host: str, port: int) -> Self:
        def url(name: str) -> str:
            return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

        if host == ALL_ADAPTERS:
            here, outside = "localhost", lan_address()
        else:
            here, outside = host, None if is_this_machine(host) else host
        return cls(host, port, url(here), settings.public_url or (outside and url(outside)))

    @classmethod
    def last_used(cls, settings: Settings) -> Self | None:
        try:
            return cls(**json.loads((settings.data_dir / LAST_USED).read_text()))
        except (OSError, TypeError, ValueError):
            return None

    def remember(self, settings: Settings) -> None:
        if not self.phones and self.host == ALL_ADAPTERS:
            return  # Off the network for now. The phones still have the address from before.
        with suppress(OSError):  # A full disk should not stop anyone reading their scores.
            (settings.data_dir / LAST_USED).write_text(json.dumps(asdict(self)))

    def alternatives(self) -> list[str]:
        """Windows lists adapters that are unplugged too, so the likeliest address can be wrong."""
        urls = [f"http://{address}:{self.port}" for address in lan_addresses()]
        guessed = self.host == ALL_ADAPTERS and self.phones in urls
        return [url for url in urls if url != self.phones] if guessed else []

    def link(self, key: str) -> str:
        return f"{self.phones or self.here}/join/{key}"
