"""`scorekeeper backup` and `scorekeeper restore`, for the whole SQLite database."""

from datetime import datetime
from pathlib import Path

import click

from ..config import Settings, Unusable, prepare_folder
from ..store import restoring
from ..store.copies import copy_database
from ..store.faults import explaining_faults
from ..store.snapshots import snapshots_in


@click.command()
@click.argument("target", default=".", type=click.Path(path_type=Path))
def backup(target: Path) -> None:
    """Copy the database to a new file or into a folder, even while serving."""
    file = _sqlite_file(Settings.from_environment(), "pg_dump")
    if not file.exists():
        raise Unusable(f"There is nothing to back up: {file} does not exist.")
    if target.is_dir():
        target /= f"scorekeeper-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    if target.exists():
        raise Unusable(f"{target} already exists, and is left as it is.")
    if not target.parent.is_dir():
        raise Unusable(f"There is no folder {target.parent}.")
    with explaining_faults(f"{file}, or its copy in {target.resolve().parent},"):
        copy_database(file, target)
    click.echo(f"Backed up to {target.resolve()}")


@click.command()
@click.argument("source", required=False, type=click.Path(True, dir_okay=False, path_type=Path))
def restore(source: Path | None) -> None:
    """Replace the database with a backup or snapshot. Alone, list the snapshots."""
    settings = Settings.from_environment()
    file = _sqlite_file(settings, "pg_restore")
    if source is None:
        found = snapshots_in(settings.snapshots)
        click.echo("Name a backup, or one of these snapshots:" if found else "Name a backup.")
        for snapshot in found:
            click.echo(f"  {snapshot}")
        raise SystemExit(2)
    prepare_folder(settings.data_dir)
    with explaining_faults(file):
        restored = restoring.restore(source, file, settings.snapshots)
    click.echo(f"Restored {source}.")
    if restored.links_kept:
        click.echo("Each group keeps its present links.")
    else:
        click.echo("The links are those in the backup. Replace any that had got out.")
    if restored.replaced:
        click.echo(f"What it replaced is kept as {restored.replaced}")


def _sqlite_file(settings: Settings, tool: str) -> Path:
    if not settings.sqlite_file:
        raise Unusable(f"This command is for SQLite. With PostgreSQL, use {tool}.")
    return settings.sqlite_file
