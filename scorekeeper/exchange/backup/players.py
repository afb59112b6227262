"""A backup's players. One that a phone saved, as version 2, may know them by name alone."""

from typing import Any, get_args
from uuid import uuid4

from ...play.limits import clean_id, clean_initial, clean_name
from ...play.shapes import a_list, an_object, one_of
from ...sparts.problems import Refused
from ...sparts.words import isolated
from ...store.archive import NO_COLOUR
from ...store.looks import COLOURS
from ...store.models import PlayerStatus
from ...store.names import name_key
from ...store.players import Alias, Player


class Players:
    def __init__(self) -> None:
        self.by_id: dict[str, Player] = {}
        self._by_name: dict[str, Player] = {}
        self._ids: set[str] = set()

    def add(self, fields: dict[str, Any]) -> Player:
        aliases = [an_object(a, "An alias") for a in a_list(fields.get("aliases", ()), "aliases")]
        player = Player(
            str(uuid4()) if fields.get("id") is None else clean_id(fields["id"]),
            clean_name(fields.get("name")),
            one_of(fields.get("status", "regular"), "The status", get_args(PlayerStatus)),
            tuple(Alias(clean_id(a.get("id")), clean_name(a.get("name"))) for a in aliases),
            one_of(fields.get("colour") or NO_COLOUR, "The colour", (NO_COLOUR, *COLOURS)),
            clean_initial(fields.get("initial") or ""),
        )
        for id in (player.id, *(alias.id for alias in player.aliases)):
            if id in self._ids:
                raise Refused.because("bad_id", f"The id {id} is used twice.")
            self._ids.add(id)
        if self._by_name.setdefault(name_key(player.name), player) is not player:
            message = f"An earlier player is called {isolated(player.name)}."
            raise Refused.because("same_name", message)
        self.by_id[player.id] = player
        return player

    def seated(self, given: object) -> Player:
        """One of a game's `players`: an id from the list of players, or else a name."""
        if isinstance(given, str) and given in self.by_id:
            return self.by_id[given]
        try:
            id = clean_id(given)
        except Refused:
            name = clean_name(given, "A player’s id or name")
            return self._by_name.get(name_key(name)) or self.add({"name": name})
        if id not in self.by_id:
            raise Refused.because("bad_id", f"The backup has no player {id}.")
        return self.by_id[id]
