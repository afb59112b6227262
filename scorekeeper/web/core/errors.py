"""Every failure as a friendly page or, for the API, as JSON problems."""

from collections.abc import Sequence
from typing import Any

from flask import Flask, Response, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from ...history.cache import StillReading
from ...locale import _, lazy
from ...play.transaction import Stale
from ...sparts.problems import Problem, Refused
from ...store.games import NotFound
from ..api.game_json import game_json
from .access import GROUP_HEADER, LockedOut, is_api_call

HEADINGS = {
    403: lazy("You are watching"),
    404: lazy("Nothing here"),
    409: lazy("Someone got there first"),
    413: lazy("That is too large"),
    429: lazy("Please wait a while"),
    500: lazy("Something went wrong"),
    503: lazy("The server has a problem"),
    507: lazy("The server is out of space"),
}
# By status: the problem's code, and its message unless the error brings its own.
USUAL_PROBLEMS = {
    400: ("unreadable", lazy("The request could not be read.")),
    403: (
        "watch_only",
        lazy("The watch link only reads. Ask for the score link to change anything."),
    ),
    404: ("not_found", lazy("There is nothing at this address.")),
    405: ("wrong_method", lazy("This address does not take that kind of request.")),
    413: ("too_large", ""),
    429: ("too_many", ""),
    500: ("server_error", lazy("The server failed. Its log says why.")),
}
# By reason: the page's heading and the message.
LOCKED_OUT = {
    "no_key": (
        lazy("Open the group’s link"),
        lazy(
            "This browser has not opened the group’s link yet. Each browser needs it once: Safari,"
            " a chat app, a QR scanner and the Home Screen all count separately."
        ),
    ),
    "link_replaced": (
        lazy("The link has been replaced"),
        lazy("The link that this browser opened has been replaced. Ask the group for the new one."),
    ),
    "no_group": (
        lazy("There is no such group"),
        lazy("This group has been deleted, or was never on this server."),
    ),
}


def install(app: Flask) -> None:
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(Stale, _stale)
    app.register_error_handler(StillReading, _still_reading)
    app.register_error_handler(LockedOut, _locked_out)
    app.register_error_handler(CSRFError, _form_expired)
    app.register_error_handler(HTTPException, _http_error)


def failure(status: int, problems: Sequence[Problem], heading: str = "", **extra: Any) -> Response:
    if is_api_call():
        listed = [{"code": problem.code, "message": str(problem.message)} for problem in problems]
        response = jsonify(problems=listed, **extra)
    else:
        heading = heading or HEADINGS.get(status) or _("That did not work")
        response = make_response(
            render_template(
                "core/errors/page.html", heading=heading, problems=problems, status=status
            )
        )
    response.status_code = status
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refused(refusal: Refused) -> Response:
    statuses = {"unreadable": 400, "too_large": 413, "imports_busy": 429}
    return failure(statuses.get(refusal.problems[0].code, 422), refusal.problems)


def _not_found(error: NotFound) -> Response:
    return failure(404, [Problem("not_found", str(error))])


def _stale(stale: Stale) -> Response:
    return failure(409, [Problem(stale.code, str(stale))], game=game_json(stale.game))


def _still_reading(_error: StillReading) -> Response:
    message = _("The group’s games are being added up. Try again in a few seconds.")
    response = failure(503, [Problem("still_reading", message)], _("One moment"))
    response.headers["Retry-After"] = response.headers["Refresh"] = "3"
    return response


def _locked_out(error: LockedOut) -> Response:
    heading, message = LOCKED_OUT[error.reason]
    if is_api_call() and error.reason == "no_key" and GROUP_HEADER not in request.headers:
        message = "This needs one of a group’s current keys, as “Authorization: Bearer KEY”."
    code = "link_replaced" if error.reason == "link_replaced" else "no_key"
    return failure(401, [Problem(code, message)], heading)


def _form_expired(_error: Exception) -> Response:
    message = _("The form was out of date, or cookies are off. Go back, reload it and try again.")
    return failure(400, [Problem("unreadable", message)])


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    code, message = USUAL_PROBLEMS.get(status, ("failed", error.description or error.name))
    if status == 413:
        kilobytes = (request.max_content_length or 0) // 1024
        limit = f"{kilobytes // 1024} MB" if kilobytes >= 1024 else f"{kilobytes} KB"
        message = _("That is larger than the limit of {limit}.", limit=limit)
    elif error.description != type(error).description:
        message = error.description or message
    response = failure(status, [Problem(code, message)])
    response.headers.extend((k, v) for k, v in error.get_headers() if k in ("Allow", "Retry-After"))
    return response
