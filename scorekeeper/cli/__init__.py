"""The `scorekeeper` command."""

import click


@click.group()
def main() -> None:
    """Keep score of Sparts."""
