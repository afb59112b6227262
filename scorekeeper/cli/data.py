"""`scorekeeper export` and `scorekeeper import`."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

import click

from ..app import create_app
from ..config import Unusable
from ..exchange.choices import SETTINGS
from ..exchange.exports import MEDIA_TYPES, export_group
from ..exchange.limits import UNLIMITED
from ..exchange.options import import_with_options
from ..locale import ngettext
from ..play.importing.report import Report
from ..sparts.rulebook import summary
from ..sparts.words import isolated, listed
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
    if file.exists():
        raise Unusable(f"{file} already exists, and is left as it is.")
    with create_app().app_context():
        group = _chosen(all_groups(), wanted)
        data = export_group(group, kind)
    # Written beside it first, so that a full disk leaves no half of a backup under its name.
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(file)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise Unusable(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Wrote {group.name} to {file}.")


def _setting(name: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(f"--{name}", type=click.Choice(SETTINGS[name]), help=help)


@click.command("import")
@click.argument("file", type=click.File("rb"))
@group_option
@click.option("--players", metavar="NAMES", help="The players' columns, as in Ada,Ben,Cleo.")
@click.option("--columns", metavar="ROLES", help="What each column is, as in date,player,score.")
@click.option("--encoding", metavar="CODE_PAGE", help="If it is not Unicode, as in cp1250.")
@_setting("dates", "Day first, or month first.")
@_setting("rows", "Whether a round's row of scores has its points, or running totals.")
@_setting("unsure", "What to do with rows and tabs that may only sum up other games.")
@_setting("unlikely", "What to do with games that are dated in the future or long ago.")
@_setting("zeros", "What a total of 0 stands for.")
@_setting("faulty", "What to do if some of a spreadsheet's games have problems.")
@_setting("lookalikes", "What to do with games that the group has under another name or date.")
@click.option("--preview", is_flag=True, help="Say what would be added, and add nothing.")
def import_command(file: BinaryIO, wanted: str | None, preview: bool, **options: str) -> None:
    """Add the games of a backup or a spreadsheet to a group."""
    with create_app().app_context():
        group, name = _chosen(all_groups(), wanted), Path(str(getattr(file, "name", "-"))).name
        report = import_with_options(
            group, file.read(), options, "--{} {}", name, preview=preview, limits=UNLIMITED
        )
    for line in (*_said(report, group, preview=preview), *report.warnings):
        click.echo(line)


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


def _said(report: Report, group: Group, *, preview: bool) -> Iterator[str]:
    archive, games = report.archive, ngettext("{count} game", "{count} games", report.games_added)
    yield f"{'Would add' if preview else 'Added'} {games} to {group.name}."
    if report.games_skipped:
        yield f"It already has {report.games_skipped:,} of the file’s games."
    if report.new_players:
        yield f"New players: {listed(report.new_players)}."
    if archive.games_without_rules:
        yield f"Scored with: {summary(group.rules)}."
    if report.takes_name and archive.name:
        yield f"The group takes the backup’s name, {isolated(archive.name)}."
    if report.takes_rules and archive.rules:
        yield f"The group takes the backup’s house rules. {summary(archive.rules)}."
