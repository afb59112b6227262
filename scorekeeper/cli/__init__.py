"""The `scorekeeper` command."""

import io
import signal
import sys
from typing import Any

import click

from ..config import Unusable
from ..sparts.problems import Refused
from ..store.faults import explaining_faults
from . import backups, data, demo, groups, serving, static_site


class Commands(click.Group):
    """Serves unless told otherwise, and reports a failure in a line rather than a traceback."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with explaining_faults("The database"):
                return super().invoke(ctx)
        except BrokenPipeError:
            raise  # As after `| head`. Click ends quietly.
        except (OSError, Unusable) as error:
            raise click.ClickException(str(error)) from error
        except Refused as refusal:
            messages = (problem.message for problem in refusal.problems)
            raise click.ClickException("\n".join(messages)) from refusal


@click.group(cls=Commands)
@click.version_option(package_name="sparts-scorekeeper")
def main() -> None:
    """Keep score of Sparts. Without a command, this serves the app."""
    # Being told to stop then unwinds the command, which removes any half-made copy.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Names and QR codes can have characters that the output's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


main.add_command(serving.serve_command)
main.add_command(demo.demo)
main.add_command(groups.links)
main.add_command(groups.new_group)
main.add_command(backups.backup)
main.add_command(backups.restore)
main.add_command(data.export)
main.add_command(data.import_command)
main.add_command(static_site.site)
