"""Answers with a printout or a picture, and starts the printer before the first is asked for."""

import atexit
from datetime import date, datetime
from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, current_app, g, render_template, request
from jinja2 import Environment
from markupsafe import Markup

from ...history.recap import Recap
from ...locale import _, lazy
from ...printing.printer import NotPrinted, Printer
from ...sparts.examples import EXAMPLE_NAMES, EXAMPLE_ROUND
from ...sparts.problems import Problem
from ...sparts.rules import Rules
from ...store.game import Game, Seat, StoredRound
from ...store.models import db
from ..core.access import current_group, is_api_call
from ..core.assets import static_files
from ..core.cookies import remember
from ..core.errors import failure
from ..core.links import join_url

# Translators: the size of paper.
PAPERS = {"a4": "A4", "letter": lazy("Letter")}
# Where Letter is the usual size, by Unicode's locale data.
LETTER_REGIONS = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
PAPER_COOKIE = "paper"
HOME_SCREEN_COOKIE = "home-screen"  # Set by static/js/pages/home-screen.js.

printer = Printer()
atexit.register(printer.stop)

blueprint = Blueprint("printouts", __name__)


@blueprint.app_template_global()
def inline_style(name: str) -> Markup:
    """The worker may fetch nothing, so stylesheets travel inside the HTML."""
    return Markup("<style>{}</style>").format(Markup(static_files()[name].decode()))


def printout(template: str, filename: str, **context: Any) -> Response:
    """A PDF, or a page for the browser to print when a PDF cannot be made or is no use.

    `template` extends paper/printout.html. `filename` holds nothing that a user typed.
    """
    group = current_group()
    filename = f"sparts-{filename}.pdf"
    context |= {
        "group_name": group.name,
        "paper": paper_size(),
        "watch_url": join_url(group.watch_key) if request.args.get("qr") == "1" else None,
    }
    if HOME_SCREEN_COOKIE in request.cookies and "pdf" not in request.args and not is_api_call():
        response = Response(render_template(template, as_page=True, filename=filename, **context))
    else:
        html = render_template(template, **context)
        db.session.close()  # Or a database connection would be held while this waits its turn.
        try:
            response = _file(printer.pdf(html, group.id), "application/pdf", filename)
        except NotPrinted as reason:
            if is_api_call():
                return _unavailable(reason)
            response = Response(render_template(template, as_page=True, no_pdf=reason, **context))
    return remember_paper(response)


def picture(recap: Recap, filename: str) -> Response:
    """A PNG to share."""
    group = current_group()
    html = render_template("paper/picture.html", group_name=group.name, recap=recap)
    db.session.close()
    try:
        return _file(printer.png(html, group.id), "image/png", f"sparts-{filename}.png")
    except NotPrinted as reason:
        return _unavailable(reason)


def _file(data: bytes, mimetype: str, filename: str) -> Response:
    response = Response(data, mimetype=mimetype)
    response.headers.set("Content-Disposition", "inline", filename=filename)
    return response


def _unavailable(reason: NotPrinted) -> Response:
    response = failure(503, [Problem(reason.code, str(reason))])
    if reason.code == "printer_busy":
        response.headers["Retry-After"] = "2"
    return response


def paper_size() -> str:
    """The size asked for, else the one last chosen, else the usual one where the browser is."""
    if asked := request.args.get("paper", "").lower():
        if asked not in PAPERS:
            abort(400, _("The paper must be a4 or letter."))
        return asked
    if (remembered := request.cookies.get(PAPER_COOKIE, "")) in PAPERS:
        return remembered
    for language in request.accept_languages.values():
        for part in language.upper().split("-")[1:]:
            if len(part) == 2:
                return "letter" if part in LETTER_REGIONS else "a4"
    return "a4"


def remember_paper(response: Response) -> Response:
    if (asked := request.args.get("paper", "").lower()) in PAPERS and not is_api_call():
        remember(PAPER_COOKIE, asked)
    return response


@blueprint.after_app_request
def warm_up_printer(response: Response) -> Response:
    """Starting the worker takes several times as long as a scoresheet, so it is done ahead.

    Someone who opens or scores a game, or looks at a night or the Print tab, may soon print.
    """
    about_a_game = not {"game_id", "played_on"}.isdisjoint(request.view_args or ())
    may_print = (about_a_game or request.endpoint == "paper.index") and "group" in g
    if may_print and not current_app.testing:
        printer.warm_up(partial(_sample_scoresheet, current_app.jinja_env))
    return response


def _sample_scoresheet(templates: Environment) -> str:
    """Making it compiles the templates, and loads the fonts, that a real one needs."""
    game = Game(
        id="",
        played_on=date.today(),
        started_at=datetime.now(),
        planned_rounds=2,
        rules=Rules(),
        seats=tuple(Seat(seat, name, name) for seat, name in enumerate(EXAMPLE_NAMES)),
        dealer=1,
        rounds=(StoredRound(1, 0, EXAMPLE_ROUND, corrected=True),),
    )
    return templates.get_template("paper/scoresheet.html").render(game=game, group_name="")
