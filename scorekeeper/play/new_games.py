"""Starting games, and entering whole ones that were played on paper."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from uuid import uuid4

from ..sparts.checks import check
from ..sparts.deal import left_of
from ..sparts.problems import Problem, Refused, refuse_any
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..store.game import Game, Seat, StoredRound
from ..store.games import NOT_BINNED, find_game, insert_games, load_game, load_games
from ..store.groups import Group
from ..store.models import GameRow, db, now
from .games import stop
from .limits import MOST_ROUNDS, clean_date, clean_id, clean_number
from .roster import Roster
from .transaction import update_game, update_group, writing

NIGHT_ENDS_AT = timedelta(hours=5)


def night_of(moment: datetime) -> date:
    """A game begun in the small hours belongs to the evening before."""
    return (moment - NIGHT_ENDS_AT).date()


class AlreadyEntered(Refused):
    """A different game was saved under that id."""


@dataclass(frozen=True, kw_only=True)
class NewGame:
    """What a table asks for. Values typed as `object` are checked here, wherever they came from."""

    players: Sequence[object]
    rules: Rules
    id: object = field(default_factory=lambda: str(uuid4()))
    """Made by the client, so that a double tap starts one game."""
    played_on: object = field(default_factory=lambda: night_of(datetime.now()))
    planned_rounds: object = None
    """None means one round for each player."""
    first_dealer: object = 0
    rounds: Sequence[Round] = ()
    """Rounds already scored."""
    as_called: Collection[int] = ()
    """The numbers of those that may stand although they do not add up."""


def start_game(group: Group, new: NewGame, *, remember_rules: bool = False) -> Game:
    with writing(group) as revision:
        if find_game(group, clean_id(new.id)):
            db.session.rollback()
        else:
            _add(group, revision, [new])
            if remember_rules:
                update_group(group, rules=new.rules.to_dict())
    return load_game(group, clean_id(new.id))


def rematch(group: Group, game_id: str, *, id: object, played_on: object) -> Game:
    """The same table again, with the deal moving on. Two phones that both ask get one game."""
    with writing(group) as revision:
        old = load_game(group, game_id)
        that_night = GameRow.played_on == clean_date(played_on)
        for game in load_games(group, that_night, ~GameRow.finished, NOT_BINNED):
            if game.started_at > old.started_at and sorted(game.names) == sorted(old.names):
                db.session.rollback()
                return game
        if not find_game(group, clean_id(id)):
            new = NewGame(
                id=id,
                players=old.names,
                rules=old.rules,
                played_on=played_on,
                planned_rounds=old.planned_rounds,
                first_dealer=old.dealer,
            )
            _add(group, revision, [new])
    return load_game(group, clean_id(id))


def enter_game(group: Group, new: NewGame) -> Game:
    """Save a game from paper. Its id makes a double tap harmless, but must not swallow another."""
    game = start_game(group, new)
    roster = Roster(group)
    players = [player and player.id for player in (roster.named(str(n)) for n in new.players)]
    if (new.played_on, new.rules, players, list(new.rounds)) != (
        game.played_on,
        game.rules,
        [seat.player_id for seat in game.seats],
        [round.calls for round in game.rounds],
    ):
        raise AlreadyEntered.because(
            "already_entered",
            "This sheet was saved before, with something different on it. Correct that game on its"
            " own page, or save again to add this as another game.",
        )
    return game


def add_games(group: Group, games: Sequence[NewGame]) -> None:
    with writing(group) as revision:
        _add(group, revision, games)


def change_table(group: Group, game_id: str, new: NewGame, *, counted: bool) -> Game:
    """Someone arrives or leaves: end one game and start the next, both or neither."""
    with writing(group) as revision:
        if find_game(group, clean_id(new.id)):
            db.session.rollback()
        else:
            old = load_game(group, game_id)
            stop(old, counted=counted)
            update_game(old, revision=revision, finished=True)
            _add(group, revision, [new])
    return load_game(group, clean_id(new.id))


def _add(group: Group, revision: int, games: Sequence[NewGame]) -> None:
    roster = Roster(group)
    checked = [_checked(new, roster) for new in games]
    insert_games(group.pk, revision, checked, roster.pks)


def _checked(new: NewGame, roster: Roster) -> Game:
    players = roster.seat(new.players)
    size = len(players)
    planned = size if new.planned_rounds is None else new.planned_rounds
    dealer = clean_number(new.first_dealer, "The first dealer’s seat", 0, size - 1)
    game = Game(
        id=clean_id(new.id),
        played_on=clean_date(new.played_on),
        started_at=now(),
        planned_rounds=clean_number(
            planned, "The number of rounds", max(len(new.rounds), 1), MOST_ROUNDS
        ),
        rules=new.rules,
        seats=tuple(Seat(key, player.id, player.name) for key, player in enumerate(players)),
        dealer=left_of(dealer, size, len(new.rounds)),
        rounds=tuple(
            StoredRound(index + 1, left_of(dealer, size, index), calls)
            for index, calls in enumerate(new.rounds)
        ),
    )
    problems: list[Problem] = []
    for round in game.rounds:
        try:
            if not Round.parse(round.calls.to_dict(), size).scored:
                raise Refused.because("incomplete", "It has no tricks.")
            check(round.calls, game.rules, game.names, as_called=round.number in new.as_called)
        except Refused as refusal:
            problems += (
                Problem(p.code, f"Round {round.number}: {p.message}") for p in refusal.problems
            )
    refuse_any(problems)
    return game
