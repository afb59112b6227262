"""What every request passes through, and what all pages share."""

from flask import Flask

from . import access, cookies, database, errors, headers, jinja, logs, proxy


def install(app: Flask) -> None:
    # The guard comes first, so that nothing else runs for a stranger.
    for part in (access, cookies, errors, headers, jinja, logs, proxy, database):
        part.install(app)
