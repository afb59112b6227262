"""Checks and imports an uploaded file in a thread, leaving its news in the database."""

from contextlib import suppress
from dataclasses import asdict, replace
from threading import Event, Thread
from typing import Any

from flask import current_app
from sqlalchemy.exc import DBAPIError

from ..config import Unusable
from ..play.authors import acting_as, current_author
from ..play.importing import Stage
from ..play.importing.uploads import GONE, Upload, add_upload, file_of, load_upload, move_on
from ..sparts.problems import Problem, Refused
from ..store.faults import explaining_faults
from ..store.games import NotFound
from ..store.groups import Group
from ..store.models import UploadState, db
from .choices import Choices
from .imports import FileRefused, import_file
from .layout import blank_layout

# Most files are done by then, and go straight to their result without a page of progress.
SECONDS_TO_WAIT = 2.5
SECONDS_BETWEEN_NEWS = 1
UNAVAILABLE = "unavailable"


def receive(group: Group, file_name: str, data: bytes) -> str:
    """Keep the file and begin to check it. Gives the upload's id."""
    upload = load_upload(group, add_upload(group, file_name, data))
    _Job(group, upload).start()
    return upload.id


def check_again(group: Group, upload_id: str, answers: dict[str, Any]) -> None:
    upload = load_upload(group, upload_id)
    if upload.state in ("refused", "checked") or upload.interrupted:
        _restart(group, upload, "checking", upload.choices | answers | {"decisions": {}})


def confirm(group: Group, upload_id: str, decisions: dict[str, Any]) -> None:
    upload = load_upload(group, upload_id)
    if upload.state == "checked":
        _restart(group, upload, "importing", upload.choices | {"decisions": decisions})


def _restart(group: Group, upload: Upload, state: UploadState, choices: dict[str, Any]) -> None:
    Choices.from_preview(choices)  # A bad answer is refused now, instead of being stored.
    if move_on(upload, state, {}, choices=choices):
        _Job(group, replace(upload, state=state, choices=choices)).start()


class _Job:
    """One thread does the work. Another reports on it, which also shows that it is still alive."""

    def __init__(self, group: Group, upload: Upload) -> None:
        self._group, self._upload, self._author = group, upload, current_author()
        self._contexts = current_app.app_context(), current_app.app_context()
        self._news: dict[str, Any] = {"stage": "waiting"}
        self._done, self._cancelled = Event(), Event()

    def start(self) -> None:
        # Daemons, since stopping the server halfway through an import does no harm.
        Thread(target=self._work, daemon=True).start()
        Thread(target=self._report, daemon=True).start()
        self._done.wait(SECONDS_TO_WAIT)

    def _work(self) -> None:
        try:
            # NotFound means that the upload was cancelled, or its group deleted.
            with self._contexts[0], acting_as(self._author), suppress(NotFound):
                move_on(self._upload, *self._outcome())
        finally:
            self._done.set()

    def _report(self) -> None:
        while not self._done.wait(SECONDS_BETWEEN_NEWS):
            with self._contexts[1], suppress(DBAPIError):
                if not move_on(self._upload, self._upload.state, self._news):
                    self._cancelled.set()

    def _progress(self, stage: Stage, done: float) -> None:
        if self._cancelled.is_set():
            raise NotFound(GONE)
        self._news = {"stage": stage, "percent": int(done * 100)}

    def _outcome(self) -> tuple[UploadState, dict[str, Any]]:
        upload, layout = self._upload, blank_layout()
        try:
            with explaining_faults("The database"):
                report = import_file(
                    self._group,
                    file_of(upload),
                    Choices.from_preview(upload.choices),
                    preview=upload.state == "checking",
                    file_name=upload.file_name,
                    import_id=upload.id,
                    progress=self._progress,
                )
        except NotFound:
            raise
        except Refused as refusal:
            problems = list(refusal.problems)
            layout = refusal.layout if isinstance(refusal, FileRefused) else layout
        except Unusable as fault:
            problems = [Problem(UNAVAILABLE, str(fault))]
        except Exception:
            current_app.logger.exception("An import failed")
            problems = [Problem("server_error", "The server failed. Its log says why.")]
        else:
            # An import that changed something has put its record in the upload's place already.
            # One that changed nothing goes back to its preview, which then asks nothing more.
            return "checked", asdict(report) | {"decided": upload.state == "importing"}
        db.session.rollback()
        return "refused", {"problems": [asdict(problem) for problem in problems], "layout": layout}
