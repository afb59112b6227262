"""`scorekeeper export` and `scorekeeper import`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from ..app import create_app
from ..config import Unusable
from ..exchange.exports import MEDIA_TYPES, export_group
from ..exchange.imports import MOST_BYTES, Report, import_file
from ..exchange.spreadsheets.dates import DateOrder, saying_how
from ..play.importing import Progress
from ..sparts.words import counted, listed
from ..store.groups import Group, all_groups
from ..store.names import name_key

group_option = click.option(
    "--group", "wanted", metavar="NAME", help="The group's name or id, if there are several."
)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@group_option
def export(file: Path, wanted: str | None) -> None:
    """Write a group to FILE: a backup (.json) or a spreadsheet (.csv, .xlsx)."""
    kind = next((kind for kind in MEDIA_TYPES if file.suffix.lower() == f".{kind}"), None)
    if kind is None:
        raise Unusable("The file’s name must end in .json, .csv or .xlsx.")
    with create_app().app_context():
        group = _chosen(all_groups(), wanted)
        data = export_group(group, kind)
    # Written beside it first, so that a full disk cannot spoil last week's backup.
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(file)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise Unusable(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Wrote {group.name} to {file}.")


@click.command("import")
@click.argument("file", type=click.File("rb"))
@group_option
@click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="Day first, or month first.")
@click.option("--preview", is_flag=True, help="Say what would be added, and add nothing.")
def import_command(
    file: BinaryIO, wanted: str | None, dates: DateOrder | None, preview: bool
) -> None:
    """Add the games of a backup or a spreadsheet to a group."""
    with create_app().app_context():
        group = _chosen(all_groups(), wanted)
        data = file.read(MOST_BYTES + 1)
        with _showing_progress() as progress, saying_how("Say which with --dates dmy or mdy."):
            report = import_file(group, data, order=dates, preview=preview, progress=progress)
    click.echo("\n".join(_said(report, group, preview=preview)))


def _chosen(groups: Sequence[Group], wanted: str | None) -> Group:
    if not groups:
        raise Unusable("There are no groups yet. Start one with `scorekeeper new-group NAME`.")
    matching = [
        group
        for group in groups
        if wanted is None or wanted == group.id or name_key(wanted) == name_key(group.name)
    ]
    if len(matching) != 1:
        choices = "".join(f"\n  {group.id}  {group.name}" for group in matching or groups)
        raise Unusable(f"Name one of these groups with --group, by its name or id:{choices}")
    return matching[0]


@contextmanager
def _showing_progress() -> Iterator[Progress]:
    """On one line that is rewritten, and only at a terminal."""
    terminal, shown = sys.stderr.isatty(), ""

    def show(line: str) -> None:
        nonlocal shown
        if terminal and line != shown:
            click.echo(f"\r{line:{len(shown) or 1}}\r", nl=False, err=True)
            shown = line

    try:
        yield lambda stage, done: show(f"{stage}: {done:.0%}")
    finally:
        show("")


def _said(report: Report, group: Group, *, preview: bool) -> Iterator[str]:
    added = "Would add" if preview else "Added"
    yield f"{added} {counted(report.games_added, 'game')} to {group.name}."
    if report.games_skipped:
        yield f"It already has {report.games_skipped:,} of the file’s games."
    if report.new_players:
        yield f"New players: {listed(report.new_players)}."
    if report.group_name:
        yield f"The group takes the backup’s house rules and its name, {report.group_name}."
    yield from report.warnings
