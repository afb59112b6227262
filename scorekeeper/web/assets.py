"""Static files. Their address holds a hash of them all, so a browser fetches each only once."""

from functools import cache
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort

from ..config import ROOT
from .access import public
from .modules import joined

# Spelled out, because on Windows `mimetypes` trusts a registry that often has .js wrong.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
JOINED = ("js/table/main.js", "js/board.js")

blueprint = Blueprint("assets", __name__)


@cache
def static_files() -> dict[str, bytes]:
    folder = ROOT / "static"
    paths = sorted(path for path in folder.rglob("*") if path.suffix in TYPES)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return files | {entry: joined(entry, files) for entry in JOINED}


@cache
def release() -> str:
    return sha256(repr(static_files()).encode()).hexdigest()[:10]


@blueprint.url_defaults
def name_the_release(_endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("asked_release", release())


@blueprint.get("/static/<asked_release>/<path:name>")
@public
def file(asked_release: str, name: str) -> Response:
    if name not in static_files():
        abort(404)
    response = Response(static_files()[name], mimetype=TYPES[PurePosixPath(name).suffix])
    if asked_release == release():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
