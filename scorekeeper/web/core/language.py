"""Each request's language: the one in its address, else the reader's choice, else the browser's."""

from collections.abc import Iterator

from flask import Blueprint, Flask, abort, redirect, request, url_for
from markupsafe import Markup, escape
from werkzeug import Response

from ...locale import catalogue, language, number, set_language, speaking
from ...locale.catalogues import ENGLISH, LANGUAGES, own_name
from ...locale.pseudo import PSEUDO
from .access import public
from .cookies import remember

KNOWN = (*LANGUAGES, PSEUDO)

blueprint = Blueprint("language", __name__)


def install(app: Flask) -> None:
    app.before_request(lambda: set_language(_asked_for()))
    app.teardown_request(lambda _error: set_language(ENGLISH))
    app.jinja_env.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        pgettext=_pgettext,
        language=language,
        each_language=_each_language,
        LANGUAGES={tag: own_name(tag) for tag in LANGUAGES},
    )


def _asked_for() -> str:
    return next((tag for tag in _wishes() if tag in KNOWN), ENGLISH)


def _wishes() -> Iterator[str | None]:
    """Best first. Werkzeug's `best_match` would take English over German from "de-AT, en;q=0.5"."""
    yield request.args.get("language")
    yield request.cookies.get("language")
    for tag, quality in request.accept_languages:
        if quality:
            yield from (tag, tag.partition("-")[0].lower())


def _each_language() -> Iterator[str]:
    """For a template's loop, whose body is then worded in each in turn. The reader's is first."""
    for tag in dict.fromkeys([language(), *LANGUAGES]):
        with speaking(tag):
            yield tag


# In a template, the message is escaped, and so is each parameter unless it is markup already.
def _gettext(message: str, /, **parameters: object) -> Markup:
    return escape(catalogue().gettext(message)).format(**parameters)


def _ngettext(one: str, many: str, count: int, /, **parameters: object) -> Markup:
    message = catalogue().ngettext(one, many, abs(count))
    return escape(message).format(**{"count": number(count)} | parameters)


def _pgettext(context: str, message: str, /, **parameters: object) -> Markup:
    return escape(catalogue().pgettext(context, message)).format(**parameters)


@blueprint.get("/language/<tag>")
@public
def choose(tag: str) -> Response:
    """`back` is a path within this site."""
    if tag not in KNOWN:
        abort(404)
    back = "".join(filter(str.isprintable, request.args.get("back", ""))).lstrip("/\\ ")
    remember("language", tag, for_scripts=True)
    return redirect(url_for("welcome.front") + back, 303)
