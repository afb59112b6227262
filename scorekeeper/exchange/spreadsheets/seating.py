"""Works out who played in a spreadsheet's game, and in what order they sat."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from uuid import uuid4

from ...locale import _
from ...play.game_checks import checked_seats
from ...sparts.problems import Refused
from ...sparts.words import isolated
from ...store.archive import NO_COLOUR
from ...store.game import Seat
from ...store.names import name_key
from ...store.players import Player
from ..findings import Findings
from .lines import Line, place_of

# A game with more is refused anyway, and looking at them all could take very long.
MOST_NAMES = 50


class People:
    """The players of one file, who are known by their names."""

    def __init__(self, names: Iterable[str | None]) -> None:
        self.by_key: dict[str, Player] = {}
        self.mentions = Counter(map(name_key, filter(None, names)))
        """How often the file has each name key, which shows the usual spelling."""

    def named(self, name: str) -> Player:
        if (key := name_key(name)) not in self.by_key:
            self.by_key[key] = Player(str(uuid4()), name, colour=NO_COLOUR)
        return self.by_key[key]

    def give_look(self, name: str, colour: str | None, initial: str | None) -> None:
        was = self.named(name)
        look = replace(was, colour=colour or was.colour, initial=initial or was.initial)
        self.by_key[name_key(name)] = look


def seats_for(
    players: Sequence[Player], lines: Sequence[Line], findings: Findings
) -> tuple[Seat, ...]:
    """Nothing, if there are too few or too many. A stray cell under “game” is the usual cause."""
    try:
        return checked_seats(players)
    except Refused as refusal:
        message, column = str(refusal), "player"
        if "game" in lines[0].header.columns and not lines[0].header.by_column:
            cause = _("Each change in this column begins another game, so look for a stray cell.")
            message, column = f"{message} {cause}", "game"
        if all(line.calls.player for line in lines):  # Otherwise a blank name has been reported.
            findings.add(place_of(lines, column), "table_size", message)
        return ()


class Seating:
    """A name that looks like a slip is reported, and then read as the player whom it stands for."""

    def __init__(self, rounds: Mapping[int, Sequence[Line]], people: People, findings: Findings):
        self._people = people
        self._meant = self._slips(rounds, findings)
        self.players: list[Player] = []
        for _number, lines in sorted(rounds.items()):
            place = 0
            for player in filter(None, map(self._player, lines[:MOST_NAMES])):
                if player not in self.players:
                    # Someone whose rows begin later sits after the player in the row above.
                    self.players.insert(place, player)
                place = self.players.index(player) + 1
            del self.players[MOST_NAMES:]
        self._seats = {player.id: seat for seat, player in enumerate(self.players)}

    def seat_of(self, line: Line) -> int | None:
        player = self._player(line)
        return self._seats.get(player.id) if player else None

    def _player(self, line: Line) -> Player | None:
        name = line.calls.player
        return self._people.named(self._meant.get(name_key(name), name)) if name else None

    def _slips(self, rounds: Mapping[int, Sequence[Line]], findings: Findings) -> dict[str, str]:
        """Two names that never share a round are taken for one, and the rarer for a slip."""
        uses: dict[str, list[Line]] = defaultdict(list)
        for line in (line for lines in rounds.values() for line in lines):
            if line.calls.player:
                uses[name_key(line.calls.player)].append(line)
        fullest = max(map(len, rounds.values()))
        if not fullest < len(uses) <= MOST_NAMES:
            return {}
        numbers = {key: {line.when.round for line in lines} for key, lines in uses.items()}
        ranked = sorted(uses, key=lambda k: (len(uses[k]), self._people.mentions[k]), reverse=True)
        meant = {}
        for rank, odd in reversed(list(enumerate(ranked))):
            if apart := [key for key in ranked[:rank] if not numbers[key] & numbers[odd]]:
                # A real player comes before another slip, and then the closer spelling.
                usual = max(
                    [key for key in apart if key in ranked[:fullest]] or apart,
                    key=lambda key: SequenceMatcher(None, key, odd).ratio(),
                )
                line, other = uses[odd][0], uses[usual][0]
                meant[odd] = other.calls.player or ""
                # Translators: keep the heading “sat out” in English.
                message = _(
                    "{name} is not in this game’s other rounds. Is this {other}? If they are two"
                    " people, give both a row in every round, with an x under “sat out”.",
                    name=isolated(line.calls.player or ""),
                    other=isolated(meant[odd]),
                )
                findings.add(line.place("player"), "unknown_player", message)
        return meant
