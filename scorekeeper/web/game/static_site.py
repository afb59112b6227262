"""The table's page as static files, for a phone with no server. Every address in it is relative."""

import json

from flask import Flask, render_template

from ...config import ROOT
from ..core import jinja, language
from ..core.assets import release, static_files
from . import rules
from .offline import APP_ICONS, KEPT_FILES, app_manifest, worker_script

# In the page, so that a folder which holds an earlier copy can be told from someone's own site.
MARK = "Sparts scorekeeper"


def site_files() -> dict[str, bytes]:
    """By path within the site."""
    return {name: static_files()[name] for name in (*KEPT_FILES, *APP_ICONS)} | {
        "manifest.json": json.dumps(app_manifest("./", "./", _address)).encode(),
        "worker.js": worker_script(["index.html", *map(_address, KEPT_FILES)]),
        "index.html": _page().encode(),
    }


def _address(name: str) -> str:
    """It names the release, because a static host decides for itself how long files are cached."""
    return f"{name}?release={release()}"


def _page() -> str:
    """Drawn by an app that has only the templates, so that no database is opened or made."""
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    jinja.install(app)
    language.install(app)
    app.jinja_env.globals.update(rules.LESSON_GLOBALS, asset=_address)
    urls = {"root": "", "api": None, "home": "", "table": "", "files": "", "worker": "worker.js"}
    page = {"group": "alone", "canScore": True, "release": release(), "urls": urls}
    with app.app_context():
        return render_template("game/table/static_site.html", page=page, mark=MARK)
