"""`scorekeeper demo`."""

from dataclasses import replace
from tempfile import TemporaryDirectory

import click
from flask import redirect, request, url_for
from werkzeug import Response

from ..app import create_app
from ..config import Settings
from ..play.groups import create_group
from ..play.simulation import simulate
from ..store.groups import group_with_id
from ..store.models import db
from .serving import listening_options, serve

TWO_YEARS = 312
MOST_GAMES = 50_000


@click.command()
@listening_options
@click.option(
    "--games",
    default=TWO_YEARS,
    type=click.IntRange(0, MOST_GAMES),
    help=f"How many games to simulate. The default, {TWO_YEARS}, is two years of weekly nights.",
)
@click.option("--seed", default=0, help="Another number deals other cards.")
def demo(host: str, port: int, games: int, seed: int) -> None:
    """Serve a simulated group. It is thrown away afterwards, and real data is never touched."""
    with TemporaryDirectory(prefix="sparts-demo-") as folder:
        # Nothing is taken from the environment, which may name a real folder or database.
        settings = Settings.from_environment({"SCOREKEEPER_DATA_DIR": folder})
        # A real group started here would be thrown away too.
        app = create_app(replace(settings, new_groups_per_hour=0))
        click.echo(f"Simulating {games:,} games…")
        with app.app_context():
            group = create_group("Simulated Sparts Club")
            simulate(group, games, seed=seed)
            engine = db.engine

        @app.before_request
        def let_everyone_in() -> Response | None:
            """There is nothing here to protect, so the bare address is enough."""
            if request.endpoint == "welcome.front" and (current := group_with_id(group.id)):
                return redirect(url_for("welcome.join", key=current.organiser_key))
            return None

        try:
            serve(app, host, port)
        finally:
            engine.dispose()  # Windows cannot delete an open file.
