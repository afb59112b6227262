"""Static files. Their address names the release, so a browser fetches each only once."""

from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort, url_for

from ...config import ROOT
from .access import public

# Spelled out, because on Windows `mimetypes` trusts a registry that often has .js wrong.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

blueprint = Blueprint("assets", __name__)


@cache
def static_files() -> dict[str, bytes]:
    folder = ROOT / "static"
    paths = sorted(path for path in folder.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def release() -> str:
    """Names this version of the app. Templates and code count too, since phones keep a page."""
    sources = [*(ROOT / "templates").rglob("*.html"), *Path(__file__).parents[2].rglob("*.py")]
    contents = [path.read_bytes() for path in sorted(sources)]
    return sha256(repr((static_files(), contents)).encode()).hexdigest()[:10]


def asset(name: str) -> str:
    return url_for("assets.file", name=name)


def assets_in(*folders: str) -> list[str]:
    """The addresses of the files directly in those folders of static/.

    A file named types.js holds only JSDoc types, and is left out because browsers never load it.
    """
    paths = map(PurePosixPath, static_files())
    return [asset(str(p)) for p in paths if str(p.parent) in folders and p.name != "types.js"]


def modules_in(*folders: str) -> list[str]:
    """The scripts directly in those folders of static/js, for a page to preload.

    A browser would otherwise need a round trip for each level of imports.
    """
    return assets_in(*(f"js/{folder}" for folder in folders))


@blueprint.url_defaults
def name_the_release(_endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("asked_release", release())


@blueprint.get("/static/<asked_release>/<path:name>")
@public
def file(asked_release: str, name: str) -> Response:
    # A page kept from another release must not get this one's scripts, which may not fit its own.
    if name not in static_files() or (asked_release != release() and name.endswith(".js")):
        abort(404)
    response = Response(static_files()[name], mimetype=TYPES[PurePosixPath(name).suffix])
    if asked_release == release():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
