"""Starting games, and entering whole ones that were played on paper."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from uuid import uuid4

from ..sparts.deal import likely_dealers
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..store.game import Game, StoredRound
from ..store.games import NOT_BINNED, find_game, load_game, load_games
from ..store.groups import Group
from ..store.log import log_of
from ..store.models import GameRow, db, now
from ..store.saving import insert_games
from .changes import record_game_change
from .game_checks import check_game_size, checked_game, checked_round, checked_seats
from .limits import MOST_ROUNDS, clean_date, clean_id, clean_number
from .roster import Roster, seated_pks
from .transaction import writing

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
    """None means now."""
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


def start_game(group: Group, new: NewGame) -> Game:
    """Start the game, unless it exists. The game given back may have another id than `new`.

    That is because a game that follows the same game, on the same date, with the same people, is
    the same game: two phones that both ask for a rematch get one.
    """
    with writing(group):
        if game := _existing(group, new):
            db.session.rollback()
        else:
            add_games(group, [new])
    return load_game(group, game.id if game else clean_id(new.id))


def preview_game(group: Group, new: NewGame) -> Game:
    """The game as it would be saved, with its players found and its dealers worked out."""
    return _checked(new, Roster(group))


def add_games(group: Group, games: Sequence[NewGame]) -> None:
    """Start or enter several games, all or none."""
    with writing(group) as revision:
        roster = Roster(group)
        add_checked(group, revision, [_checked(new, roster) for new in games])


def add_checked(group: Group, revision: int, games: Sequence[Game]) -> None:
    """Call it while `writing`."""
    insert_games(group.pk, revision, games, seated_pks(group, games))
    for game in games:
        record_game_change(group, "game_started", game)


def began_with(game: Game, player_ids: set[str]) -> bool:
    """Whether these are the game's players, with or without those who have come or gone since."""
    arrived = {
        line.after["key"] for line in log_of(game) if line.change == "arrival" and line.after
    }
    tables = (
        [s for s in game.seats if s.id not in arrived],
        [s for s in game.seats if not s.away],
    )
    return any(player_ids == {seat.player_id for seat in seats} for seats in (game.seats, *tables))


def _existing(group: Group, new: NewGame) -> Game | None:
    if (game := find_game(group, clean_id(new.id))) or new.follows is None:
        return game
    roster = Roster(group)
    people = {player.id if (player := roster.find(name)) else "" for name in new.players}
    same_start = (
        GameRow.follows == clean_id(new.follows),
        GameRow.played_on == clean_date(new.played_on),
    )
    return next(
        (g for g in load_games(group, *same_start, NOT_BINNED) if began_with(g, people)), None
    )


def _checked(new: NewGame, roster: Roster) -> Game:
    check_game_size(len(new.players), new.rules if new.final_totals is None else None)
    seats = checked_seats([roster.find_or_add(name) for name in new.players])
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
    return [
        checked_round(n, r.to_dict(), new.rules, names, dealer=dealer, as_called=n in new.as_called)
        for n, (r, dealer) in enumerate(zip(new.rounds, dealers, strict=True), 1)
    ]
