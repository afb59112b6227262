"""What every request passes through, and what all pages share."""

from flask import Flask

from . import (
    access,
    converters,
    cookies,
    database,
    errors,
    headers,
    jinja,
    language,
    logs,
    proxy,
    repeats,
)


def install(app: Flask) -> None:
    # The guard comes early, so that a stranger gets nothing but a refusal in their own language.
    # Answers pass through the parts in reverse, so `repeats` keeps them before they are compressed.
    for part in (
        language,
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
