"""`scorekeeper export` and `scorekeeper import`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from ..app import create_app
from ..config import Unusable
from ..exchange.choices import SETTINGS, Choices, saying_how
from ..exchange.exports import MEDIA_TYPES, export_group
from ..exchange.imports import import_file
from ..exchange.limits import UNLIMITED
from ..exchange.report import Report, all_warnings
from ..play.importing import Progress
from ..sparts.rulebook import summary
from ..sparts.rules import Rules
from ..sparts.words import counted, isolated, listed
from ..store.groups import Group, all_groups
from ..store.names import name_key

OPTION = "--{} {}"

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
@click.option(
    "--lookalikes",
    type=click.Choice(["skip", "add"]),
    help="What to do with games that the group has under another name or date.",
)
@click.option("--preview", is_flag=True, help="Say what would be added, and add nothing.")
def import_command(
    file: BinaryIO, wanted: str | None, preview: bool, **options: str | None
) -> None:
    """Add the games of a backup or a spreadsheet to a group."""
    with create_app().app_context():
        group, choices = _chosen(all_groups(), wanted), Choices.from_options(options)
        with _showing_progress() as progress, saying_how(OPTION):
            report = import_file(
                group,
                file.read(),
                choices,
                preview=preview,
                file_name=Path(str(getattr(file, "name", "Standard input"))).name,
                limits=UNLIMITED,
                progress=progress,
            )
    for line in (*_said(report, group, preview=preview), *all_warnings(report, choices, OPTION)):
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
        yield lambda stage, done: show(f"{stage.capitalize()}: {done:.0%}")
    finally:
        show("")


def _said(report: Report, group: Group, *, preview: bool) -> Iterator[str]:
    added = "Would add" if preview else "Added"
    yield f"{added} {counted(report.games_added, 'game')} to {group.name}."
    if report.games_skipped:
        yield f"It already has {report.games_skipped:,} of the file’s games."
    if report.new_players:
        yield f"New players: {listed(report.new_players)}."
    if report.scored_with:
        yield f"Scored with: {summary(Rules(**report.scored_with))}."
    if report.name and report.name.taken:
        yield f"The group takes the backup’s name, {isolated(report.name.value)}."
    if report.house_rules and report.house_rules.taken:
        rules = summary(Rules(**report.house_rules.value))
        yield f"The group takes the backup’s house rules. {rules}."
