"""What every request passes through, and what all pages share."""

from flask import Flask

from . import access, converters, cookies, database, errors, headers, jinja, logs, proxy, repeats


def install(app: Flask) -> None:
    # The guard comes first, so that nothing else runs for a stranger. Answers pass through the
    # parts in reverse, so `repeats` comes last and keeps them before they are compressed.
    for part in (
        access,
        converters,
        cookies,
        errors,
        headers,
        jinja,
        logs,
        proxy,
        database,
        repeats,
    ):
        part.install(app)
