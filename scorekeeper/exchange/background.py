"""Checks and imports an uploaded file in a thread, leaving its news in the database."""

import time
from contextlib import suppress
from dataclasses import asdict, replace
from threading import Thread
from typing import Any

from flask import current_app

from ..config import Unusable
from ..play.importing.uploads import GONE, Upload, add_upload, file_of, load_upload, move_on
from ..sparts.problems import Problem, Refused
from ..store.faults import explaining_faults
from ..store.games import NotFound
from ..store.groups import Group
from ..store.models import UploadState, db
from .imports import import_file
from .spreadsheets.dates import DateOrder, date_order

# Most files are done by then, and go straight to their result without a page of progress.
SECONDS_TO_WAIT = 1.5
SECONDS_BETWEEN_NEWS = 1


def receive(group: Group, file_name: str, data: bytes) -> str:
    """Keep the file and begin to check it. Gives the upload's id."""
    upload = load_upload(group, add_upload(group, file_name, data))
    _start(group, upload)
    return upload.id


def check_again(group: Group, upload_id: str, order: DateOrder | None) -> None:
    upload = load_upload(group, upload_id)
    chosen = order or upload.date_order
    stopped = upload.state == "refused" or upload.interrupted
    if stopped and move_on(upload, "checking", {}, date_order=chosen):
        _start(group, replace(upload, state="checking", date_order=chosen))


def confirm(group: Group, upload_id: str) -> None:
    upload = load_upload(group, upload_id)
    if upload.state == "checked" and move_on(upload, "importing", {}):
        _start(group, replace(upload, state="importing"))


def _start(group: Group, upload: Upload) -> None:
    context = current_app.app_context()

    def run() -> None:
        with context, suppress(NotFound):  # The upload was cancelled, or its group deleted.
            move_on(upload, *_outcome(group, upload))

    # A daemon, since stopping the server halfway through an import does no harm.
    thread = Thread(target=run, daemon=True)
    thread.start()
    thread.join(SECONDS_TO_WAIT)


def _outcome(group: Group, upload: Upload) -> tuple[UploadState, dict[str, Any]]:
    last_news = time.monotonic()

    def progress(stage: str, done: float) -> None:
        nonlocal last_news
        if time.monotonic() - last_news >= SECONDS_BETWEEN_NEWS:
            if not move_on(upload, upload.state, {"stage": stage, "percent": int(done * 100)}):
                raise NotFound(GONE)
            last_news = time.monotonic()

    preview, order = upload.state == "checking", date_order(upload.date_order)
    try:
        with explaining_faults("The database"):
            data = file_of(upload)
            report = import_file(group, data, order=order, preview=preview, progress=progress)
    except NotFound:
        raise
    except Refused as refusal:
        problems = list(refusal.problems)
    except Unusable as fault:
        problems = [Problem("unavailable", str(fault))]
    except Exception:
        current_app.logger.exception("An import failed")
        problems = [Problem("server_error", "The server failed. Its log says why.")]
    else:
        return "checked" if preview else "imported", asdict(report)
    db.session.rollback()
    return "refused", {"problems": [asdict(problem) for problem in problems]}
