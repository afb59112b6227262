"""Runs the rows asked for, and prints them as a Markdown table."""

import os
import platform
import signal
import sqlite3
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import click

from . import crowd, paper, past, phone, table
from .rig import Figure, Rig

SECONDS_A_ROW = 20 * 60

# By name: what is measured, its target, and the function that measures it.
ROWS = {
    "save": ("Saving a round, median", "4 × the baseline commit, at both sizes", table.save),
    "poll": ("A poll with nothing new", "1.5 × the baseline read", table.poll),
    "tap": ("Tap to paint, CPU slowed 4 ×, median", "1.5 × a page of one button", phone.tap),
    "weight": ("The whole offline app, with its page", "80 KB in 6 files", phone.weight),
    "language": ("The same in another language", "only its own; 15 KB more", phone.language),
    "history": (
        "Any history page at 1,500 games",
        "25 × the baseline read; 200 × after a change",
        past.pages,
    ),
    "scale": (
        "History, export and import at 15,000 games",
        "15 × their time at 1,500; no query per row",
        past.scale,
    ),
    "home": ("The home page at 15,000 games", "5 × warm, after a start or a rename", past.home),
    "busy-save": (
        "A save while eight history pages are worked out, at 15,000 games",
        "20 × a quiet save",
        past.busy_save,
    ),
    "kept": (
        "The kept past at 1,500 games",
        "500 KB; one small request if nothing is new",
        past.kept,
    ),
    "night": ("A night of 30 games, sent at once", "3 × importing its backup", table.night),
    "first-pdf": ("The first PDF of an evening", "1.5 × a warm one", paper.first_of_the_evening),
    "blank": ("A blank sheet of 120 rounds for eight", "4 × one of 12", paper.longest_blank),
    "pdf": ("A 12-round PDF", "1.25 × WeasyPrint alone; cached when unchanged", paper.scoresheet),
    "crowd": (
        "40 tables of 6 own phones, with PDFs and history",
        "no errors, nothing lost, no disputes, 95% of numbers within 1.5 s",
        crowd.updates,
    ),
    "memory": ("Server memory at 1,500 games", "150 MB, and flat under load", crowd.memory),
    "kills": ("200 kills during saves", "every acknowledged round is there", table.kills),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(ROWS)))
def main(names):
    """Measure the named rows, or all of them. Fails if any misses its target."""
    click.echo(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n"
    )
    click.echo("| Row | What | Target | Measured | Met |\n|---|---|---|---|---|")
    missed = False
    with TemporaryDirectory(prefix="sparts-bench-") as folder:
        rig = Rig(Path(folder))
        for name in names or ROWS:
            what, target, measure = ROWS[name]
            started = monotonic()
            figure = bounded(measure, rig)
            click.echo(f"{name} took {monotonic() - started:.0f} s", err=True)
            missed |= not figure.met
            met = "yes" if figure.met else "**no**"
            click.echo(f"| `{name}` | {what} | {target} | {figure.text} | {met} |")
    raise SystemExit(missed)


def bounded(measure, rig):
    def give_up(*_):
        raise RuntimeError(f"it took more than {SECONDS_A_ROW} s")

    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(SECONDS_A_ROW)
    try:
        return measure(rig)
    except Exception as error:
        traceback.print_exc()
        return Figure(f"failed: {type(error).__name__}", met=False)
    finally:
        signal.alarm(0)


main(prog_name="scripts/bench")
