"""Answers with a sheet: as a PDF, or as a page to print when no PDF can be had."""

import atexit
from typing import Any

from flask import Response, abort, make_response, render_template, request

from ...printing.printer import NoPdf, Printer
from ...sparts.problems import Problem
from ...store.models import db
from ..core.access import current_group, is_api_call
from ..core.assets import static_files
from ..core.cookies import remember
from ..core.errors import failure
from ..core.links import join_url

PAPERS = {"a4": "A4", "letter": "Letter"}
# Where Letter is the usual size, by Unicode's locale data.
LETTER_REGIONS = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
PAPER_COOKIE = "paper"

printer = Printer()
atexit.register(printer.stop)


def printout(template: str, filename: str, **context: Any) -> Response:
    """`template` extends paper/printout.html. `filename` holds nothing that a user typed."""
    group = current_group()
    asked_for_qr = request.args.get("qr") == "1"
    context |= {
        "paper": paper_size(),
        "watch_url": join_url(group.watch_key) if asked_for_qr else None,
    }
    html = render_template(template, css=static_files()["css/paper/paper.css"].decode(), **context)
    db.session.close()  # Or a database connection would be held while the sheet waits its turn.
    try:
        response = Response(printer.pdf(html), mimetype="application/pdf")
    except NoPdf as reason:
        if not is_api_call():
            return make_response(render_template(template, no_pdf=reason, **context))
        response = failure(503, [Problem(reason.code, str(reason))])
        if reason.code == "printer_busy":
            response.headers["Retry-After"] = "2"
        return response
    response.headers.set("Content-Disposition", "inline", filename=f"sparts-{filename}.pdf")
    return response


def paper_size() -> str:
    """The size asked for, else the one last chosen, else the usual one where the browser is."""
    if asked := request.args.get("paper", "").lower():
        if asked not in PAPERS:
            abort(400, "The paper must be a4 or letter.")
        return asked
    if (remembered := request.cookies.get(PAPER_COOKIE, "")) in PAPERS:
        return remembered
    for language in request.accept_languages.values():
        for part in language.upper().split("-")[1:]:
            if len(part) == 2:
                return "letter" if part in LETTER_REGIONS else "a4"
    return "a4"


def remember_paper(response: Response) -> Response:
    if (asked := request.args.get("paper", "").lower()) in PAPERS:
        remember(response, PAPER_COOKIE, asked)
    return response
