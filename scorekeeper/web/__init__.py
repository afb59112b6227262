"""Pages and the JSON API. A view loads, parses, calls one function and answers."""

from flask import Flask

from . import access, assets, errors, group, headers, home, jinja, paper, table, welcome
from .api import games as games_api
from .api import groups as groups_api

BLUEPRINTS = (
    assets.blueprint,
    games_api.blueprint,
    group.blueprint,
    groups_api.blueprint,
    home.blueprint,
    paper.blueprint,
    table.blueprint,
    welcome.blueprint,
)


def install(app: Flask) -> None:
    access.install(app)
    errors.install(app)
    headers.install(app)
    jinja.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
