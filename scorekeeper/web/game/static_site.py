"""The table's page as static files, for a phone with no server. Every address in it is relative."""

import json

from flask import Flask

from ...config import ROOT
from ...locale.catalogues import ENGLISH, LANGUAGES
from ..core import jinja, language
from ..core.assets import release, static_files
from .offline import APP_ICONS, KEPT_FILES, app_manifest, worker_script
from .table import table_page
from .words import words_script

# In the page, so that a folder which holds an earlier copy can be told from someone's own site.
MARK = "Sparts scorekeeper"


def site_files() -> dict[str, bytes]:
    """By path within the site."""
    words = {tag: f"words/{tag}.js" for tag in LANGUAGES if tag != ENGLISH}
    words_urls = {tag: _address(name) for tag, name in words.items()}
    urls = {"root": "", "api": None, "home": "", "table": "", "files": "", "worker": "worker.js"}
    page = {"group": "alone", "canScore": True, "release": release(), "urls": urls}
    with _templates_only().app_context():
        return {
            **{name: static_files()[name] for name in (*KEPT_FILES, *APP_ICONS)},
            **{name: words_script(tag) for tag, name in words.items()},
            "manifest.json": json.dumps(app_manifest("./", "./", _address)).encode(),
            "worker.js": worker_script(["index.html", *map(_address, KEPT_FILES)], words_urls),
            "index.html": table_page(page, words_urls, mark=MARK).encode(),
        }


def _address(name: str) -> str:
    """It names the release, because a static host decides for itself how long files are cached."""
    return f"{name}?release={release()}"


def _templates_only() -> Flask:
    """An app that can draw, and that opens no database and makes none."""
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    jinja.install(app)
    language.install(app)
    app.jinja_env.globals["asset"] = _address
    return app
