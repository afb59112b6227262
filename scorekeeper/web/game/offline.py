"""What makes the app installable, and lets a phone keep the table's page for use with no server."""

import json
from typing import Any

from flask import Blueprint, Response, jsonify, render_template, url_for

from ..core.access import GROUP_PREFIX, public
from ..core.assets import asset, release, static_files

blueprint = Blueprint("offline", __name__)


def kept_files() -> list[str]:
    """All that the table's page loads."""
    return [asset(name) for name in ("dist/table.js", "dist/table.css", "icons/icon.svg")]


@blueprint.get(f"{GROUP_PREFIX}/table/files")
def files() -> dict[str, Any]:
    """Needs the group's key, so that a locked-out phone leaves the page that it has kept alone."""
    return {"release": release(), "files": kept_files()}


@blueprint.get("/manifest.webmanifest")
@blueprint.get("/manifests/<id:group>.webmanifest")
@public
def manifest(group: str | None = None) -> Response:
    """Added to the Home Screen from the table's page, the app starts there, with no server."""
    front = url_for("welcome.front")
    response = jsonify(
        name="Sparts scorekeeper",
        short_name="Sparts",
        start_url=url_for("table.page", group_id=group) if group else front,
        scope=front,
        display="standalone",
        theme_color="#14432f",
        background_color="#14432f",
        icons=[
            {
                "src": asset(f"icons/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
@public
def worker() -> Response:
    """Served from the root, which is its scope. Each release changes it, so browsers update."""
    settings = {"release": release(), "files": kept_files(), "fallback": url_for(".page")}
    quoted = json.dumps(json.dumps(settings)).encode()
    script = static_files()["dist/worker.js"].replace(b'"SETTINGS_AS_JSON"', quoted)
    return Response(script, mimetype="text/javascript")


@blueprint.get("/offline")
@public
def page() -> str:
    return render_template("game/offline.html")
