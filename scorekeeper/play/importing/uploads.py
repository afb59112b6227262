"""Files that wait between their upload and their import. No game changes here."""

import zlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import Row, delete, insert, select, update

from ...store.games import NotFound
from ...store.groups import Group
from ...store.models import UploadFileRow, UploadRow, UploadState, db, now
from .. import receipts
from ..transaction import writing

KEPT_FOR = timedelta(days=1)
SILENT_AT_MOST = timedelta(minutes=2)
AT_WORK: tuple[UploadState, ...] = ("checking", "importing")
GONE = "This upload was cancelled, or replaced by another. Choose the file again."

# An import's upload stays as its record, so that the import can be undone.
_NOT_A_RECORD = UploadRow.state != "imported"


@dataclass(frozen=True)
class Upload:
    id: str
    file_name: str
    choices: dict[str, Any]
    """The answers given so far, as `exchange.choices` reads them."""
    state: UploadState
    news: dict[str, Any]
    touched_at: datetime
    interrupted: bool
    """The process that was working on it has gone."""

    @property
    def at_work(self) -> bool:
        return self.state in AT_WORK and not self.interrupted

    @property
    def can_be_undone(self) -> bool:
        added = self.state == "imported" and self.news["games_added"]
        return bool(added) and "games_binned" not in self.news


def shown_name(file_name: str) -> str:
    return "".join(filter(str.isprintable, file_name))[-100:]


def add_upload(group: Group, file_name: str, data: bytes) -> str:
    """It replaces the group's earlier uploads, so that a group cannot fill the disk with them."""
    id = str(uuid4())
    name, compressed = shown_name(file_name), zlib.compress(data, level=1)
    replaced = (UploadRow.group_pk == group.pk) & (UploadRow.state != "importing")
    forgotten = UploadRow.touched_at < now() - KEPT_FOR
    with writing(group):
        db.session.execute(delete(UploadRow).where(replaced | forgotten, _NOT_A_RECORD))
        row = {"file_name": name, "state": "checking", "news": {}, "touched_at": now()}
        db.session.execute(insert(UploadRow).values(id=id, group_pk=group.pk, **row))
        db.session.execute(insert(UploadFileRow).values(upload_id=id, compressed=compressed))
    return id


def load_upload(group: Group, id: str) -> Upload:
    query = select(UploadRow.__table__).filter_by(id=id, group_pk=group.pk)
    row = db.session.execute(query).first()
    if row is None:
        raise NotFound(GONE)
    return upload_of(row)


def upload_of(row: Row[Any]) -> Upload:
    interrupted = row.state in AT_WORK and row.touched_at < now() - SILENT_AT_MOST
    return Upload(
        row.id, row.file_name, row.choices or {}, row.state, row.news, row.touched_at, interrupted
    )


def file_of(upload: Upload) -> bytes:
    compressed = db.session.scalar(select(UploadFileRow.compressed).filter_by(upload_id=upload.id))
    if compressed is None:
        raise NotFound(GONE)
    return zlib.decompress(compressed)


def move_on(upload: Upload, state: UploadState, news: dict[str, Any], **columns: Any) -> bool:
    """False, and nothing is changed, if the upload is no longer in the state it was loaded in."""
    change = update(UploadRow).filter_by(id=upload.id, state=upload.state)
    change = change.values(state=state, news=news, touched_at=now(), **columns)
    moved = db.session.scalar(change.returning(UploadRow.id)) is not None
    if moved:
        receipts.record()
    db.session.commit()
    return moved


def cancel_upload(group: Group, id: str) -> None:
    """An import that has been confirmed carries on."""
    upload = delete(UploadRow).filter_by(id=id, group_pk=group.pk)
    db.session.execute(upload.where(UploadRow.state != "importing", _NOT_A_RECORD))
    receipts.record()
    db.session.commit()
