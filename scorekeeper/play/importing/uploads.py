"""Files that wait between their upload and their import. No game changes here."""

import zlib
from datetime import timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import delete, select

from ...locale import _
from ...store.games import NotFound
from ...store.groups import Group
from ...store.models import UploadFileRow, UploadRow, UploadState, db, now
from ..transaction import writing

KEPT_FOR = timedelta(days=1)

# Once it is imported, an upload stays as the record by which the import is undone.
_WAITING = UploadRow.state != "imported"


class Upload:
    """A file's name, and the id of its import."""

    def __init__(self, file_name: str = "", id: str | None = None) -> None:
        self.file_name = "".join(filter(str.isprintable, file_name))[-100:]
        self.id = id or str(uuid4())

    def row(self, group: Group, state: UploadState, news: dict[str, Any]) -> UploadRow:
        return UploadRow(group_pk=group.pk, state=state, news=news, touched_at=now(), **vars(self))


def add_upload(group: Group, file_name: str, data: bytes) -> str:
    """It replaces the group's earlier uploads, so that a group cannot fill the disk with them."""
    upload, compressed = Upload(file_name), zlib.compress(data, level=1)
    gone = (UploadRow.group_pk == group.pk) | (UploadRow.touched_at < now() - KEPT_FOR)
    with writing(group):
        db.session.execute(delete(UploadRow).where(gone, _WAITING))
        db.session.add(upload.row(group, "waiting", {}))
        db.session.flush()
        db.session.add(UploadFileRow(upload_id=upload.id, compressed=compressed))
    return upload.id


def load_upload(group: Group, id: str) -> UploadRow:
    if upload := db.session.scalar(select(UploadRow).filter_by(id=id, group_pk=group.pk)):
        return upload
    raise NotFound(_("This upload was cancelled, or replaced by another. Choose the file again."))


def file_of(id: str) -> bytes:
    compressed = db.session.scalar(select(UploadFileRow.compressed).filter_by(upload_id=id))
    return zlib.decompress(compressed) if compressed else b""


def add_answers(group: Group, id: str, answers: dict[str, Any], *, preparing: bool = False) -> None:
    with writing(group, preparing=preparing):
        upload = load_upload(group, id)
        upload.choices = (upload.choices or {}) | answers


def cancel_upload(group: Group, id: str) -> None:
    with writing(group):
        db.session.execute(delete(UploadRow).filter_by(id=id, group_pk=group.pk).where(_WAITING))
