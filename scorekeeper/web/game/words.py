"""What the scripts say, in each language but English, which is written in them."""

import json

from flask import Blueprint, Response, abort, get_template_attribute, url_for
from markupsafe import Markup

from ...locale import speaking
from ...locale.catalogues import ENGLISH, for_scripts
from ..core.access import public
from ..core.assets import kept_for_good, release
from ..core.language import KNOWN

TRANSLATED = [tag for tag in KNOWN if tag != ENGLISH]

blueprint = Blueprint("words", __name__)


@blueprint.get("/words/<asked_release>/<tag>.js")
@public
def script(asked_release: str, tag: str) -> Response:
    if tag not in TRANSLATED:
        abort(404)
    return kept_for_good(Response(words_script(tag), mimetype="text/javascript"), asked_release)


@blueprint.app_template_global()
def words_url(tag: str) -> str:
    return url_for("words.script", asked_release=release(), tag=tag)


def words_urls() -> dict[str, str]:
    return {tag: words_url(tag) for tag in TRANSLATED}


def words_script(tag: str) -> bytes:
    """Sets what static/js/rules/language.js calls Words."""
    words = json.dumps(for_scripts(tag) | {"lesson": lesson(tag)}, ensure_ascii=False)
    return f"globalThis.words = {words};".encode()


def lesson(tag: str) -> Markup:
    with speaking(tag):
        return Markup(get_template_attribute("game/rules/lesson.html", "play")())
