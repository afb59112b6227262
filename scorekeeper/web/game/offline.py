"""What makes the app installable, and lets it reopen a game with no network."""

import json

from flask import Blueprint, Response, jsonify, render_template, url_for

from ..core.access import public
from ..core.assets import asset, modules_in, release, static_files

# By the table screen, and by the page that says that there is no connection.
NEEDED_OFFLINE = (
    *("css/core/base.css", "css/game/table.css", "css/core/pages.css", "icons/icon.svg"),
    *("js/pages/page.js", "js/pages/forms.js"),
)

blueprint = Blueprint("offline", __name__)


@blueprint.get("/manifest.webmanifest")
@public
def manifest() -> Response:
    response = jsonify(
        name="Sparts scorekeeper",
        short_name="Sparts",
        start_url=url_for("welcome.front"),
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
    files = [asset(name) for name in NEEDED_OFFLINE] + modules_in("game", "phone", "table")
    settings = {"release": release(), "files": files, "fallback": url_for(".page")}
    script = f"const SETTINGS = {json.dumps(settings)};\n".encode() + static_files()["js/worker.js"]
    return Response(script, mimetype="text/javascript")


@blueprint.get("/offline")
@public
def page() -> str:
    return render_template("game/offline.html")
