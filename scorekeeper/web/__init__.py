"""Pages and the JSON API. Views stay thin: scoring is for `sparts`, and writing for `play`."""

from flask import Flask
from werkzeug.utils import find_modules, import_string

from . import core


def install(app: Flask) -> None:
    """Any module below this package that has a `blueprint` is served."""
    core.install(app)
    for name in find_modules(__name__, recursive=True):
        if blueprint := getattr(import_string(name), "blueprint", None):
            app.register_blueprint(blueprint)
