"""What makes the app installable, and lets a phone keep the table's page for use with no server."""

import json
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, jsonify, url_for

from ...locale import language
from ..core.access import GROUP_PREFIX, public
from ..core.assets import asset, release, static_files
from .words import words_urls

# All that the table's page needs.
KEPT_FILES = ("dist/table.js", "dist/table.css", "icons/icon.svg")
APP_ICONS = {"icons/icon-192.png": "192x192", "icons/icon-512.png": "512x512"}

blueprint = Blueprint("offline", __name__)


@blueprint.get(f"{GROUP_PREFIX}/table/files")
def files() -> dict[str, Any]:
    """Needs the group's key, so that a locked-out phone leaves the page that it has kept alone."""
    words = [url for tag, url in words_urls().items() if tag == language()]
    return {"release": release(), "files": [*map(asset, KEPT_FILES), *words]}


@blueprint.get("/manifest.webmanifest")
@blueprint.get("/manifests/<id:group>.webmanifest")
@public
def manifest(group: str | None = None) -> Response:
    """Added to the Home Screen from the table's page, the app starts there, with no server."""
    front = url_for("welcome.front")
    start = url_for("table.page", group_id=group) if group else front
    response = jsonify(app_manifest(start, front, asset))
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
@public
def worker() -> Response:
    """Served from the root, which is its scope."""
    script = worker_script([*map(asset, KEPT_FILES)], words_urls())
    return Response(script, mimetype="text/javascript")


def app_manifest(start: str, scope: str, address_of: Callable[[str], str]) -> dict[str, Any]:
    return {
        "name": "Sparts",
        "start_url": start,
        "scope": scope,
        "display": "standalone",
        "theme_color": "#14432f",
        "background_color": "#14432f",
        "icons": [
            {"src": address_of(name), "sizes": size, "purpose": "any maskable"}
            for name, size in APP_ICONS.items()
        ],
    }


def worker_script(files: list[str], words: dict[str, str]) -> bytes:
    """A worker that keeps those files and one language's words. Each release changes it."""
    settings = json.dumps({"release": release(), "files": files, "words": words})
    quoted = json.dumps(settings).encode()
    return static_files()["dist/worker.js"].replace(b'"SETTINGS_AS_JSON"', quoted)
