"""Files that wait between their upload and their import. No game changes here."""

import zlib
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import delete, insert, select, update

from ...store.games import NotFound
from ...store.groups import Group
from ...store.models import UploadFileRow, UploadRow, UploadState, db, now
from ..transaction import writing

KEPT_FOR = timedelta(days=1)
SILENT_AT_MOST = timedelta(minutes=2)
AT_WORK: tuple[UploadState, ...] = ("checking", "importing")
GONE = "This upload was cancelled, or replaced by another. Choose the file again."


@dataclass(frozen=True)
class Upload:
    id: str
    file_name: str
    date_order: str | None
    state: UploadState
    news: dict[str, Any]
    interrupted: bool
    """The process that was working on it has gone."""

    @property
    def at_work(self) -> bool:
        return self.state in AT_WORK and not self.interrupted


def add_upload(group: Group, file_name: str, data: bytes) -> str:
    """It replaces the group's earlier uploads, so that a group cannot fill the disk with them."""
    id = str(uuid4())
    name = "".join(filter(str.isprintable, file_name))[-100:]
    compressed = zlib.compress(data, level=1)
    replaced = (UploadRow.group_pk == group.pk) & (UploadRow.state != "importing")
    forgotten = UploadRow.touched_at < now() - KEPT_FOR
    with writing(group):
        db.session.execute(delete(UploadRow).where(replaced | forgotten))
        row = {"file_name": name, "state": "checking", "news": {}, "touched_at": now()}
        db.session.execute(insert(UploadRow).values(id=id, group_pk=group.pk, **row))
        db.session.execute(insert(UploadFileRow).values(upload_id=id, compressed=compressed))
    return id


def load_upload(group: Group, id: str) -> Upload:
    query = select(UploadRow.__table__).filter_by(id=id, group_pk=group.pk)
    row = db.session.execute(query).first()
    if row is None:
        raise NotFound(GONE)
    interrupted = row.state in AT_WORK and row.touched_at < now() - SILENT_AT_MOST
    return Upload(id, row.file_name, row.date_order, row.state, row.news, interrupted)


def file_of(upload: Upload) -> bytes:
    compressed = db.session.scalar(select(UploadFileRow.compressed).filter_by(upload_id=upload.id))
    if compressed is None:
        raise NotFound(GONE)
    return zlib.decompress(compressed)


def move_on(upload: Upload, state: UploadState, news: dict[str, Any], **columns: Any) -> bool:
    """False if it has left the state that it was loaded in, as after the first of two taps."""
    change = update(UploadRow).filter_by(id=upload.id, state=upload.state)
    change = change.values(state=state, news=news, touched_at=now(), **columns)
    moved = db.session.scalar(change.returning(UploadRow.id)) is not None
    if moved and state == "imported":
        db.session.execute(delete(UploadFileRow).filter_by(upload_id=upload.id))
    db.session.commit()
    return moved


def cancel_upload(group: Group, id: str) -> None:
    """An import that has been confirmed carries on."""
    upload = delete(UploadRow).filter_by(id=id, group_pk=group.pk)
    db.session.execute(upload.where(UploadRow.state != "importing"))
    db.session.commit()
