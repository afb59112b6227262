"""Makes every write safe to send twice: the second copy gets the first one's answer.

Two requests are copies when they have the same address, the same content and the same one-off key.
A form's key is its hidden `once` field, and an API call's is its Idempotency-Key header. Views do
nothing for this: `play.transaction.writing` takes out the receipt.
"""

import json
import secrets
import zlib
from base64 import b64decode, b64encode
from hashlib import sha256
from typing import Any

from flask import (
    Flask,
    Response,
    current_app,
    flash,
    g,
    get_flashed_messages,
    message_flashed,
    request,
)
from sqlalchemy.exc import DBAPIError
from werkzeug.exceptions import HTTPException

from ...locale import _
from ...play import receipts
from ...play.receipts import Attempt, Repeated
from ...sparts.problems import Problem
from ...store.models import db
from .access import READING, can_score, is_api_call
from .cookies import browser_secret, with_cookie
from .errors import failure


def install(app: Flask) -> None:
    app.before_request(_answer_a_known_repeat)
    app.after_request(_settle)
    app.register_error_handler(Repeated, _answer_was_lost)
    message_flashed.connect(_note_message, app)


def _answer_a_known_repeat() -> Response | None:
    g.messages, g.repeat_checked = [], True
    if "group" in g and not can_score():
        return None  # A watcher's form stores nothing, and must not crowd out scorers' receipts.
    if attempt := _attempt():
        if answer := receipts.earlier_answer(attempt):
            return _replay(answer)
        receipts.begin(attempt)
    return None


def _settle(response: Response) -> Response:
    """Keep this request's answer, or swap it for the answer of a copy that got there first."""
    # The guard turns away the repeat of a form that replaced its own link or deleted its group.
    turned_away = not g.pop("repeat_checked", False) and not is_api_call()
    attempt = receipts.end() or (_attempt() if turned_away else None)
    if attempt is None or response.status_code >= 500:
        return response
    db.session.rollback()
    try:
        return _settled(attempt, response)
    except Repeated as error:
        return _answer_was_lost(error)
    except DBAPIError:
        # The write itself is committed, so its answer is still true.
        current_app.logger.exception("The answer to a write could not be kept")
        return response


def _settled(attempt: Attempt, response: Response) -> Response:
    wrote = receipts.wrote(attempt)
    if not wrote and (answer := receipts.earlier_answer(attempt)):
        return _replay(answer)
    # Success that changed nothing is kept too, or a late copy could undo someone else's change.
    # A form that answers with a page instead of a redirect is only a preview or a question.
    unchanged = "group" in g and (is_api_call() or response.status_code >= 300)
    if response.status_code < 400 and (wrote or unchanged):
        try:
            receipts.keep_answer(attempt, _answer(response))
        except Repeated:
            return _settled(attempt, response)
        _mark_answered(response)
    elif wrote:
        receipts.withdraw(attempt)
    return response


def _attempt() -> Attempt | None:
    if request.method in READING or request.endpoint is None:
        return None
    try:
        content = _api_content() if is_api_call() else _form_content()
    except HTTPException:  # The body is too large or cannot be read, which is reported elsewhere.
        return None
    if content is None:
        return None
    group_id = g.group.id if "group" in g else g.get("group_id", "")
    described = json.dumps([request.method, request.full_path, content])
    return Attempt(group_id, sha256(described.encode()).hexdigest())


def _api_content() -> list[object] | None:
    if not (key := request.headers.get("Idempotency-Key")):
        return None
    # Starting a group takes no key, and a stranger who guessed the header must not get its links.
    caller = "" if "group" in g else request.remote_addr
    return [key, caller, sha256(request.get_data()).hexdigest()]


def _form_content() -> list[object] | None:
    if not request.form.get("once"):
        return None
    # The CSRF token is left out because it differs each time that a page is drawn.
    fields = [field for field in request.form.items(multi=True) if field[0] != "csrf_token"]
    for name, file in request.files.items(multi=True):
        fields.append((name, sha256(file.read()).hexdigest()))
        file.seek(0)
    return [browser_secret(), fields]


def _note_message(_app: Flask, message: str, category: str) -> None:
    g.setdefault("messages", []).append([message, category])


def _answer(response: Response) -> dict[str, Any]:
    return {
        "status": response.status_code,
        "headers": list(response.headers),
        "body": b64encode(zlib.compress(response.get_data())).decode(),
        "messages": g.messages,
    }


def _replay(answer: dict[str, Any]) -> Response:
    if not is_api_call():
        get_flashed_messages()  # Drops the first copy's message, if that did reach the browser.
        for message, category in answer["messages"]:
            flash(message, category)
    body = zlib.decompress(b64decode(answer["body"]))
    response = Response(body, answer["status"], [tuple(header) for header in answer["headers"]])
    _mark_answered(response)
    return response


def _mark_answered(response: Response) -> None:
    """After Back, js/ui/forms.js sees from this cookie whether the form's answer arrived."""
    if not is_api_call():
        with_cookie(response, "answered", secrets.token_hex(4), for_scripts=True)


def _answer_was_lost(_error: Repeated) -> Response:
    message = _(
        "This was carried out, but the server stopped before it could answer."
        " Look at the result before you try again."
    )
    return failure(409, [Problem("already_done", message)], heading=_("That is done already"))
