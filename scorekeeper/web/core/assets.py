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
# Browsers get the scripts only as scripts/bundle has put them together.
SERVED = ("css", "dist", "icons")

blueprint = Blueprint("assets", __name__)


@cache
def static_files() -> dict[str, bytes]:
    folder = ROOT / "static"
    served = (path for name in SERVED for path in (folder / name).rglob("*"))
    paths = sorted(path for path in served if path.suffix in TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def release() -> str:
    """Names this version of the app. It is not only static files, since phones keep a page."""
    code = Path(__file__).parents[2].rglob("*.p[oy]")
    sources = [*(ROOT / "templates").rglob("*.html"), *code]
    contents = [path.read_bytes() for path in sorted(sources)]
    return sha256(repr((static_files(), contents)).encode()).hexdigest()[:10]


def asset(name: str) -> str:
    return url_for("assets.file", name=name)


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
    return kept_for_good(response, asked_release)


def kept_for_good(response: Response, asked_release: str) -> Response:
    if asked_release == release():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
