"""Pages and the JSON API. Views stay thin: scoring is for `sparts`, and writing for `play`."""

from flask import Flask

from . import (
    access,
    assets,
    bin,
    cookies,
    corrections,
    data,
    deleting,
    errors,
    group,
    headers,
    home,
    invite,
    jinja,
    logs,
    new_game,
    new_groups,
    nights,
    offline,
    paper,
    players,
    proxy,
    quick_entry,
    review,
    rounds,
    rules,
    safekeeping,
    setup,
    table,
    welcome,
)
from .api import data as data_api
from .api import games as games_api
from .api import groups as groups_api
from .api import stats as stats_api

BLUEPRINTS = (
    assets.blueprint,
    bin.blueprint,
    corrections.blueprint,
    data.blueprint,
    data_api.blueprint,
    deleting.blueprint,
    games_api.blueprint,
    group.blueprint,
    groups_api.blueprint,
    home.blueprint,
    invite.blueprint,
    new_game.blueprint,
    nights.blueprint,
    offline.blueprint,
    paper.blueprint,
    players.blueprint,
    quick_entry.blueprint,
    review.blueprint,
    rounds.blueprint,
    rules.blueprint,
    setup.blueprint,
    stats_api.blueprint,
    table.blueprint,
    welcome.blueprint,
)


def install(app: Flask) -> None:
    # The guard comes first, so that nothing else runs for a stranger.
    for part in (access, cookies, errors, headers, jinja, logs, new_groups, proxy, safekeeping):
        part.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
