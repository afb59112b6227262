"""Brings a database up to this release's schema, all the way or not at all."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, select, text

from ..config import Settings, Unusable
from .copies import remove_drafts
from .faults import Damaged, fault_of
from .models import ServerRow, db
from .snapshots import snapshot_before_upgrade, snapshots_in

if TYPE_CHECKING:
    from alembic.config import Config

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 7727  # Any number will do, if every process uses the same.


def known_versions() -> list[str]:
    """Read from the migrations' names, which saves importing Alembic at most starts."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def refuse_if_newer(version: str | None, database: object) -> None:
    if version and version not in known_versions():
        raise Unusable(
            f"{database} was written by a newer release of the scorekeeper, and is left as it is."
            " Upgrade to open it."
        )


def migrate(settings: Settings) -> None:
    if settings.sqlite_file:
        _prepare_file(settings.sqlite_file, settings)
    with db.engine.connect() as connection:
        if settings.sqlite_file and connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
            raise Damaged
        if _is_current(connection, settings):
            return
        connection.detach()  # Its settings are about to change, so it must not be used again.
        _lock(connection)
        if not _is_current(connection, settings):  # Another process may have got there first.
            _upgrade(connection, settings)


def secret_key() -> str:
    return db.session.scalars(select(ServerRow.secret_key)).one()


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _prepare_file(file: Path, settings: Settings) -> None:
    # A new file in another folder is a database that was asked for, and not one that was lost.
    lost = not file.stat().st_size if file.exists() else file.parent == settings.data_dir
    if lost and (snapshots := snapshots_in(settings.snapshots)):
        raise Unusable(
            f"{file} is {'empty' if file.exists() else 'missing'}, but there are snapshots of it."
            f" `scorekeeper restore {snapshots[-1]}` brings back the latest."
            f" To start afresh instead, move {settings.snapshots} away."
        )
    with suppress(OSError):  # Connecting then fails, and says why.
        remove_drafts(file, file.parent, settings.snapshots)
        if not file.exists():
            file.touch(mode=0o600)  # It will hold every group's keys.


def _version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version


def _is_current(connection: Connection, settings: Settings) -> bool:
    version = _version(connection)
    refuse_if_newer(version, settings.whereabouts)
    return version == known_versions()[-1]


def _lock(connection: Connection) -> None:
    connection.rollback()
    if connection.dialect.name == "sqlite":
        # Alembic alters a table by dropping it, which would cascade. Only outside a transaction
        # can that be turned off.
        connection.execute(text("PRAGMA foreign_keys = OFF"))
        connection.execute(text("BEGIN IMMEDIATE"))
    else:
        connection.execute(text("SET lock_timeout = 0"))
        connection.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))


def _upgrade(connection: Connection, settings: Settings) -> None:
    file, version = settings.sqlite_file, _version(connection)
    if file and version:
        with snapshot_before_upgrade(file, settings.snapshots, version):
            _run_migrations(connection, settings)
    elif file and inspect(connection).get_table_names():
        raise Unusable(f"{file} is another program’s database, and is left as it is.")
    else:
        _run_migrations(connection, settings)


def _run_migrations(connection: Connection, settings: Settings) -> None:
    from alembic import command

    try:
        command.upgrade(alembic_config(connection), "head")
        if settings.sqlite_file and connection.execute(text("PRAGMA foreign_key_check")).first():
            raise ValueError("it would leave rows that refer to nothing")
        connection.commit()
    except Exception as error:
        if fault_of(error):
            raise
        reason = str(error).partition("\n")[0]
        raise Unusable(
            f"{settings.whereabouts} could not be upgraded, and is left as it was: {reason}"
        ) from error
