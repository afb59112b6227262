"""The database's rows. They hold what happened and the rules; every score is worked out from those.

`pk` is a row's number in this database. `id` is a UUID that travels in URLs and exports, and is
unique only within a group, since a backup may be imported next to its original.
"""

from datetime import UTC, date, datetime
from typing import Annotated, Any, ClassVar, Literal

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    JSON,
    BigInteger,
    ForeignKey,
    Index,
    MetaData,
    String,
    Text,
    UniqueConstraint,
    false,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from .authors import Author, AuthorColumn

PlayerStatus = Literal["regular", "guest", "retired"]
EarlyEnd = Literal["counted", "uncounted"]
Change = Literal[
    "round", "adjustment", "rules", "seating", "arrival", "away", "length", "end", "result", "date"
]
EntryState = Literal["applied", "waiting", "disputed", "set_aside"]
UploadState = Literal["waiting", "imported"]

Pk = Annotated[int, mapped_column(primary_key=True)]
Id = Annotated[str, mapped_column(String(36))]
Version = Annotated[int, mapped_column(BigInteger)]
Flag = Annotated[bool, mapped_column(server_default=false())]
GroupPk = Annotated[int, mapped_column(ForeignKey("groups.pk", ondelete="CASCADE"))]
GamePk = Annotated[int, mapped_column(ForeignKey("games.pk", ondelete="CASCADE"))]
PlayerPk = Annotated[int, mapped_column(ForeignKey("players.pk", ondelete="CASCADE"), index=True)]


class Base(DeclarativeBase):
    # Named constraints, because a SQLite migration cannot alter nameless ones.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        str: Text,
        dict[str, Any]: JSON(none_as_null=True),
        Author: AuthorColumn,
    }


db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


def now() -> datetime:
    """Times are stored in UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


class ServerRow(Base):
    """One row, made with the schema, so that every process signs its cookies with the same key."""

    __tablename__ = "server"

    secret_key: Mapped[str] = mapped_column(primary_key=True)
    # store/versions.py uses these two to keep versions unique across a restore.
    least_version: Mapped[Version] = mapped_column(server_default="0")
    copy_id: Mapped[str | None]


class GroupRow(Base):
    __tablename__ = "groups"
    # Otherwise SQLite would reuse a deleted group's pk, and a late write could land in a new group.
    __table_args__ = ({"sqlite_autoincrement": True},)

    pk: Mapped[Pk]
    id: Mapped[Id] = mapped_column(unique=True)
    name: Mapped[str]
    score_key: Mapped[str] = mapped_column(unique=True)
    watch_key: Mapped[str] = mapped_column(unique=True)
    organiser_key: Mapped[str] = mapped_column(unique=True)
    # Who holds that key: for each device, the player that it says it is. None until anyone does.
    organisers: Mapped[dict[str, Any] | None]
    revision: Mapped[Version] = mapped_column(default=0)
    # What new games start from. None until the group has been asked.
    rules: Mapped[dict[str, Any] | None]
    # Set on a hidden group that holds another's import until all of it is written.
    staging_for: Mapped[int | None] = mapped_column(ForeignKey("groups.pk", ondelete="CASCADE"))
    staged_at: Mapped[datetime | None]


class PlayerRow(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("group_pk", "id"), UniqueConstraint("group_pk", "name_key"))

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[Id]
    name: Mapped[str]
    name_key: Mapped[str]
    status: Mapped[PlayerStatus] = mapped_column(Text, default="regular")
    colour: Mapped[str] = mapped_column(server_default="red")
    # None means the first letter of the name.
    initial: Mapped[str | None]


class AliasRow(Base):
    """A name and id from before a merge or a rename, which still find the right player."""

    __tablename__ = "aliases"
    __table_args__ = (UniqueConstraint("group_pk", "id"),)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    player_pk: Mapped[PlayerPk]
    id: Mapped[Id]
    name: Mapped[str]
    name_key: Mapped[str]


class NightRow(Base):
    """What was written about a night. Its games are those played on its date."""

    __tablename__ = "nights"

    group_pk: Mapped[GroupPk] = mapped_column(primary_key=True)
    played_on: Mapped[date] = mapped_column(primary_key=True)
    title: Mapped[str] = mapped_column(default="")
    place: Mapped[str] = mapped_column(default="")
    notes: Mapped[str] = mapped_column(default="")


class SeasonRow(Base):
    __tablename__ = "seasons"
    __table_args__ = (UniqueConstraint("group_pk", "id"),)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[Id]
    name: Mapped[str]
    starts_on: Mapped[date]
    ends_on: Mapped[date]
    # How many of each player's nights count, taking their best. None means all of them.
    best_nights: Mapped[int | None]


class GameRow(Base):
    __tablename__ = "games"
    __table_args__ = (
        UniqueConstraint("group_pk", "id"),
        Index(None, "group_pk", "played_on", "started_at"),
        Index(None, "group_pk", "finished"),
        Index(None, "group_pk", "revision"),
        Index(None, "group_pk", "follows"),
    )

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[Id]
    # The group's revision when this game last changed.
    revision: Mapped[Version]
    setup_version: Mapped[Version]
    played_on: Mapped[date]
    started_at: Mapped[datetime]
    planned_rounds: Mapped[int]
    # How many of those were added by playing on after the end. A rematch leaves them out.
    extra_rounds: Mapped[int] = mapped_column(server_default="0")
    rules: Mapped[dict[str, Any]]
    # The total that ends the game, if it is played to one.
    target: Mapped[int | None]
    # The seat id of whoever deals the first round that is not yet scored.
    dealer: Mapped[int]
    # By round number, how often that round has been thrown in or taken back.
    deals: Mapped[dict[str, Any] | None]
    ended_early: Mapped[EarlyEnd | None] = mapped_column(Text)
    # Follows from the rounds, and is kept here so that games in progress can be looked up.
    finished: Mapped[bool]
    binned_at: Mapped[datetime | None]
    binned_by: Mapped[Author | None]
    # The id of the game that the same table played just before this one.
    follows: Mapped[Id | None]
    # Set on a club night, when the tables were drawn.
    table_number: Mapped[int | None]
    # Whether the players have been asked what a round sat out scores.
    sit_out_chosen: Mapped[Flag]
    # The import that brought this game, so that the import can be undone.
    import_id: Mapped[Id | None]


class SeatRow(Base):
    """`key` is the seat's id, which never changes, so results follow it to any `position`."""

    __tablename__ = "seats"

    game_pk: Mapped[GamePk] = mapped_column(primary_key=True)
    key: Mapped[int] = mapped_column(primary_key=True)
    position: Mapped[int]
    player_pk: Mapped[PlayerPk]
    away: Mapped[Flag]
    # Set only in a game that is known by its result alone, with no rounds.
    final_total: Mapped[int | None]


class RoundRow(Base):
    """One row holds a whole round, so none can be half written. Seats are given by id."""

    __tablename__ = "rounds"

    game_pk: Mapped[GamePk] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[Version]
    dealer: Mapped[int]
    # None once taken back. The row stays, so that its versions are never used again.
    calls: Mapped[dict[str, Any] | None]
    # The tricks, hearts and cards that players have sent in while the round is open, as cells.
    piles: Mapped[dict[str, Any] | None]
    taken_back_version: Mapped[Version] = mapped_column(default=0)
    corrected: Mapped[bool] = mapped_column(default=False)


class AdjustmentRow(Base):
    __tablename__ = "adjustments"
    __table_args__ = (UniqueConstraint("game_pk", "id"),)

    pk: Mapped[Pk]
    game_pk: Mapped[GamePk]
    id: Mapped[Id]
    seat: Mapped[int]
    points: Mapped[int]
    reason: Mapped[str]
    after_round: Mapped[int]
    # A reverted adjustment stays, so that a late retry cannot bring it back.
    reverted: Mapped[bool] = mapped_column(default=False)


class LogRow(Base):
    """One change to a game. store/log.py says what `before` and `after` hold."""

    __tablename__ = "log"

    game_pk: Mapped[GamePk] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    change: Mapped[Change] = mapped_column(Text)
    round_number: Mapped[int | None]
    before: Mapped[dict[str, Any] | None]
    after: Mapped[dict[str, Any] | None]
    # The number of the line that this one undid.
    reverts: Mapped[int | None]
    author: Mapped[Author | None]


class EntryRow(Base):
    """Something that a phone sent. store/journal.py says what the columns hold."""

    __tablename__ = "entries"
    __table_args__ = (
        UniqueConstraint("group_pk", "id"),
        Index(None, "group_pk", "game_id"),
        Index(None, "group_pk", "sent_for"),
        Index(None, "group_pk", "state"),
    )

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[str]
    # Not foreign keys, because an entry may arrive before its game.
    sent_for: Mapped[Id]
    game_id: Mapped[Id]
    device: Mapped[str]
    body: Mapped[dict[str, Any]]
    state: Mapped[EntryState] = mapped_column(Text)
    reason: Mapped[str | None]
    rest: Mapped[dict[str, Any]]
    facts: Mapped[dict[str, Any]]


class ChangeRow(Base):
    """One change to a group that no game's log holds. store/changes.py lists the kinds."""

    __tablename__ = "changes"
    __table_args__ = (Index(None, "group_pk", "at"),)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    at: Mapped[datetime]
    author: Mapped[Author]
    kind: Mapped[str]
    # The id, or the date, of whatever changed.
    subject: Mapped[str]
    before: Mapped[dict[str, Any] | None]
    after: Mapped[dict[str, Any] | None]
    reverted: Mapped[Flag]


class ReceiptRow(Base):
    """Proof that a request was carried out, so that repeating it gets the same answer."""

    __tablename__ = "receipts"

    token: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(index=True)
    answer: Mapped[dict[str, Any] | None]


class UploadRow(Base):
    """A file on its way in, kept here so that any process can show or import it.

    Once imported, it stays as the record by which the import is undone.
    """

    __tablename__ = "uploads"

    id: Mapped[Id] = mapped_column(primary_key=True)
    group_pk: Mapped[GroupPk]
    file_name: Mapped[str]
    # The person's answers to the questions that the file raised.
    choices: Mapped[dict[str, Any] | None]
    state: Mapped[UploadState] = mapped_column(Text)
    # What the import did, in counts and names.
    news: Mapped[dict[str, Any]]
    touched_at: Mapped[datetime]


class UploadFileRow(Base):
    """In a row of its own, or SQLite would write the file again with every answer."""

    __tablename__ = "upload_files"

    upload_id: Mapped[Id] = mapped_column(
        ForeignKey("uploads.id", ondelete="CASCADE"), primary_key=True
    )
    compressed: Mapped[bytes]
