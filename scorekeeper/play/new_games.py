"""Starting games, and entering whole ones that were played on paper."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from uuid import uuid4

from ..sparts.deal import likely_dealers
from ..sparts.problems import Problem, Refused, refuse_any
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..store.game import Game, StoredRound
from ..store.games import NOT_BINNED, find_game, insert_games, load_game, load_games
from ..store.groups import Group
from ..store.log import entries_of
from ..store.models import GameRow, db, now
from .changes import record_game_change, record_length
from .edits import Edit
from .game_checks import check_game_size, checked_game, checked_round
from .games import stop
from .groups import write_rules
from .limits import MOST_ROUNDS, clean_date, clean_id, clean_number
from .roster import Roster
from .rounds import refuse_if_result
from .transaction import update_game, writing

NIGHT_ENDS_AT = timedelta(hours=5)


def night_of(moment: datetime) -> date:
    """A game begun in the small hours belongs to the evening before."""
    return (moment - NIGHT_ENDS_AT).date()


@dataclass(frozen=True, kw_only=True)
class NewGame:
    """What a table asks for. Values typed as `object` are checked here, wherever they came from."""

    players: Sequence[object]
    rules: Rules
    id: object = field(default_factory=lambda: str(uuid4()))
    """Made by the client, so that a repeated request starts one game."""
    played_on: object = field(default_factory=lambda: night_of(datetime.now()))
    started_at: object = None
    """None means now. A phone that had no server gives the time when the game really began."""
    planned_rounds: object = None
    """None means one round for each player, or with a target as many as a game can have."""
    target: object = None
    first_dealer: object = 0
    rounds: Sequence[Round] = ()
    """Rounds already scored."""
    dealers: Sequence[int] | None = None
    """Who dealt each of those. None means that it is worked out from `first_dealer`."""
    as_called: Collection[int] = ()
    """The numbers of those that may stand although they do not add up."""
    away: object = None
    """A list of the seats that are away after those rounds."""
    final_totals: object = None
    """One for each player. It makes the game a finished result without rounds."""
    follows: object = None
    """The id of this table's previous game, which the server need not know."""
    table_number: object = None
    sit_out_chosen: object = False


def start_game(group: Group, new: NewGame, *, remember_rules: bool = False) -> Game:
    """Start the game, unless it exists. The game given back may have another id than `new`.

    That is because a game that follows the same game, on the same date, with the same people, is
    the same game: two phones that both ask for a rematch get one.
    """
    with writing(group) as revision:
        if game := _existing(group, new):
            db.session.rollback()
        else:
            _add(group, revision, [new])
            if remember_rules:
                write_rules(group, Edit(new.rules.to_dict()))
    return load_game(group, game.id if game else clean_id(new.id))


def split_table(group: Group, tables: Sequence[NewGame], *, remember_rules: bool) -> list[Game]:
    """Start several tables in place of one that would be too large."""
    with writing(group) as revision:
        ids = _start_each(group, revision, tables)
        if remember_rules:
            write_rules(group, Edit(tables[0].rules.to_dict()))
    return [load_game(group, id) for id in ids]


def following_the_latest(group: Group, new: NewGame) -> NewGame:
    """For a request from an earlier game's page, where `start_game` would give a finished game.

    If these people have already played the game that follows, the new one follows that instead.
    """
    seen = {new.follows}  # An imported file can make games follow each other in a circle.
    while (later := _existing(group, new)) and later.finished and later.id not in seen:
        seen.add(later.id)
        new = replace(new, follows=later.id)
    return new


def preview_game(group: Group, new: NewGame) -> Game:
    """The game as it would be saved, with its players found and its dealers worked out."""
    with writing(group):
        game = _checked(new, Roster(group))
        db.session.rollback()
    return game


def add_games(group: Group, games: Sequence[NewGame]) -> None:
    """Start or enter several games, all or none."""
    with writing(group) as revision:
        _add(group, revision, games)


def change_table(
    group: Group, game_id: str, tables: Sequence[NewGame], *, counted: bool
) -> list[Game]:
    """Start afresh with other people: end one game and start what follows it, all or nothing."""
    with writing(group) as revision:
        old = load_game(group, game_id)
        refuse_if_result(old)
        if not old.finished:
            stop(old, counted=counted)
            record_length(group, old, load_game(group, game_id))
            update_game(old, revision=revision, finished=True)
        following = [
            replace(new, follows=game_id, table_number=new.table_number or old.table_number)
            for new in tables
        ]
        ids = _start_each(group, revision, following)
    return [load_game(group, id) for id in ids]


def _start_each(group: Group, revision: int, tables: Sequence[NewGame]) -> list[str]:
    """Gives each one's id. Nobody may sit at two of them."""
    Roster(group).seats([name for new in tables for name in new.players])
    tables = [following_the_latest(group, new) for new in tables]
    found = [_existing(group, new) for new in tables]
    if missing := [new for new, game in zip(tables, found, strict=True) if not game]:
        _add(group, revision, missing)
    return [game.id if game else clean_id(new.id) for new, game in zip(tables, found, strict=True)]


def _existing(group: Group, new: NewGame) -> Game | None:
    if (game := find_game(group, clean_id(new.id))) or new.follows is None:
        return game
    roster = Roster(group)
    people = {player and player.id for player in (roster.named(str(n)) for n in new.players)}
    same_start = (
        GameRow.follows == clean_id(new.follows),
        GameRow.played_on == clean_date(new.played_on),
    )
    for game in load_games(group, *same_start, NOT_BINNED):
        # Somebody may have joined that game since it started.
        arrived = {
            entry.after["key"] for entry in entries_of(game, change="arrival") if entry.after
        }
        everyone = {seat.player_id for seat in game.seats}
        if people in (everyone, {s.player_id for s in game.seats if s.key not in arrived}):
            return game
    return None


def _add(group: Group, revision: int, games: Sequence[NewGame]) -> None:
    roster = Roster(group)
    checked = [_checked(new, roster) for new in games]
    insert_games(group.pk, revision, checked, roster.pks)
    for game in checked:
        record_game_change(group, "game_started", game)


def _checked(new: NewGame, roster: Roster) -> Game:
    check_game_size(len(new.players), new.rules if new.final_totals is None else None)
    seats = roster.seats(new.players)
    usual_length = len(seats) if new.target is None else MOST_ROUNDS
    first = clean_number(new.first_dealer, "The first dealer’s seat", 0, len(seats) - 1)
    return checked_game(
        id=new.id,
        played_on=new.played_on,
        started_at=now() if new.started_at is None else new.started_at,
        planned_rounds=usual_length if new.planned_rounds is None else new.planned_rounds,
        target=new.target,
        rules=new.rules,
        seats=seats,
        rounds=_scored_rounds(new, [seat.name for seat in seats], first),
        next_dealer=None if new.rounds else first,
        away=new.away,
        final_totals=new.final_totals,
        follows=new.follows,
        table_number=new.table_number,
        sit_out_chosen=new.sit_out_chosen,
    )


def _scored_rounds(new: NewGame, names: Sequence[str], first_dealer: int) -> list[StoredRound]:
    sitters = [round.sitting_out for round in new.rounds]
    dealers = new.dealers or likely_dealers(first_dealer, len(names), sitters)
    rounds: list[StoredRound] = []
    problems: list[Problem] = []
    for number, (round, dealer) in enumerate(zip(new.rounds, dealers, strict=True), 1):
        try:
            if not round.scored:
                raise Refused.because("incomplete", "It has no tricks.")
            as_called = number in new.as_called
            calls = round.to_dict()
            rounds.append(
                checked_round(number, calls, new.rules, names, dealer=dealer, as_called=as_called)
            )
        except Refused as refusal:
            problems += (Problem(p.code, f"Round {number}: {p.message}") for p in refusal.problems)
    refuse_any(problems)
    return rounds
