"""`scorekeeper links` and `scorekeeper new-group`, for whoever runs the server."""

import click

from ..app import create_app
from ..config import Settings
from ..play.groups import create_group
from ..store.groups import Group, all_groups
from .addresses import ALL_ADAPTERS, PORT, Address
from .banner import qr_code


@click.command()
def links() -> None:
    """Print each group's links and QR codes."""
    settings = Settings.from_environment()
    with create_app(settings).app_context():
        groups = all_groups()
    if not groups:
        click.echo(f"There are no groups yet in {settings.whereabouts}.")
    for group in groups:
        _print_links(settings, group)


@click.command("new-group")
@click.argument("name")
def new_group(name: str) -> None:
    """Start a group, and print its links."""
    settings = Settings.from_environment()
    with create_app(settings).app_context():
        _print_links(settings, create_group(name))


def _print_links(settings: Settings, group: Group) -> None:
    last = Address.last_used(settings)
    address = Address.find(settings, *((last.host, last.port) if last else (ALL_ADAPTERS, PORT)))
    click.secho(group.name, bold=True)
    for link in ("score", "watch", "organiser"):
        url = address.link(group.key_of(link))
        click.echo(f"\n  {link.capitalize()} link  {url}\n\n{qr_code(url)}")
    click.echo()
