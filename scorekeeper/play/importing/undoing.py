"""The record that each import leaves, and undoing an import."""

from typing import Any

from sqlalchemy import delete, insert, select, update

from ...store.games import NOT_BINNED, NotFound
from ...store.groups import Group
from ...store.models import GameRow, UploadRow, db, now
from ..authors import current_author
from ..changes import record_change
from ..transaction import writing
from .duplicates import UNDONE
from .uploads import Upload, load_upload, shown_name, upload_of

MOST_RECORDS = 20


def keep_record(group: Group, import_id: str, file_name: str, report: dict[str, Any]) -> None:
    """Call it while `writing`. The record takes the place of the upload, if there was one."""
    older = select(UploadRow.id).filter_by(group_pk=group.pk, state="imported")
    older = older.order_by(UploadRow.touched_at.desc()).offset(MOST_RECORDS - 1)
    db.session.execute(
        delete(UploadRow).where(UploadRow.id.in_(older) | (UploadRow.id == import_id))
    )
    row = {"file_name": shown_name(file_name), "state": "imported", "touched_at": now()}
    db.session.execute(
        insert(UploadRow).values(id=import_id, group_pk=group.pk, news=report, **row)
    )
    record_change(group, "import", None, {"file_name": row["file_name"]}, import_id)


def imports_to_undo(group: Group) -> list[Upload]:
    """Those that still have games outside the bin, newest first."""
    query = select(UploadRow.__table__).filter_by(group_pk=group.pk, state="imported")
    standing = select(GameRow.import_id).filter_by(group_pk=group.pk).where(NOT_BINNED)
    query = query.where(UploadRow.id.in_(standing))
    rows = db.session.execute(query.order_by(UploadRow.touched_at.desc())).all()
    return [upload_of(row) for row in rows]


def undo_import(group: Group, import_id: str) -> None:
    """Put the games that an import added in the bin. Whatever else it brought stays."""
    its_games = (GameRow.group_pk == group.pk, GameRow.import_id == import_id)
    with writing(group) as revision:
        record = load_upload(group, import_id)
        if record.state != "imported":
            raise NotFound("This file has not been imported.")
        if not record.can_be_undone:
            return
        binning = update(GameRow).where(*its_games, NOT_BINNED)
        binning = binning.values(
            binned_at=now(), binned_by=current_author(), revision=revision, import_id=UNDONE
        )
        binned = db.session.connection().execute(binning).rowcount
        news = record.news | {"games_binned": binned}
        db.session.execute(update(UploadRow).filter_by(id=import_id).values(news=news))
        record_change(group, "import_undone", None, {"file_name": record.file_name}, import_id)
