"""The record that each import leaves, and undoing an import."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import delete, select, update

from ...store.game import Game
from ...store.games import NOT_BINNED, find_game
from ...store.groups import Group
from ...store.models import GameRow, UploadRow, db, now
from ...store.saving import update_game
from ..authors import current_author
from ..changes import record_change
from ..results import change_totals, replace_with_result
from ..transaction import save_game, writing
from .duplicates import UNDONE
from .report import Report
from .uploads import Upload, load_upload

MOST_RECORDS = 20

CompletedResult = tuple[str, Sequence[int], Sequence[int]]
"""A result's id, and its totals before and after an import completed it."""


def keep_record(
    group: Group, upload: Upload, report: Report, results: Sequence[CompletedResult] = ()
) -> None:
    """Call it while `writing`. The record takes the place of the uploaded file."""
    older = select(UploadRow.id).filter_by(group_pk=group.pk, state="imported")
    older = older.order_by(UploadRow.touched_at.desc()).offset(MOST_RECORDS - 1)
    gone = UploadRow.id.in_(older) | (UploadRow.id == upload.id)
    db.session.execute(delete(UploadRow).where(gone))
    facts = ("games_added", "games_skipped", "games_completed", "new_players")
    news = {name: getattr(report, name) for name in facts} | {"results": results}
    db.session.add(upload.row(group, "imported", news))
    record_change(group, "import", None, {"file_name": upload.file_name}, upload.id)


def can_be_undone(upload: UploadRow) -> bool:
    did = upload.state == "imported" and (upload.news["games_added"] or upload.news.get("results"))
    return bool(did) and "games_binned" not in upload.news


def imports_to_undo(group: Group) -> list[UploadRow]:
    query = select(UploadRow).filter_by(group_pk=group.pk).order_by(UploadRow.touched_at.desc())
    return list(filter(can_be_undone, db.session.scalars(query)))


def undo_import(group: Group, import_id: str) -> None:
    """Bin the games that it added, and put back the results that it completed. The rest stays."""
    with writing(group) as revision:
        record = load_upload(group, import_id)
        if not can_be_undone(record):
            return
        binning = update(GameRow).filter_by(group_pk=group.pk, import_id=import_id)
        binning = binning.where(NOT_BINNED).values(
            binned_at=now(), binned_by=current_author(), revision=revision, import_id=UNDONE
        )
        binned = db.session.connection().execute(binning).rowcount
        for id, before, after in record.news.get("results", ()):
            game = find_game(group, id)
            if not (game and game.finished and list(game.totals) == after):
                continue  # One that has been corrected or played on since is left as it is.
            if game.final_totals:
                save_game(group, revision, game, change_totals(game, before))
            else:
                replace_with_result(group, revision, game, _as_result(game, before))
                update_game(game, import_id=UNDONE)
                binned += 1
        record.news = record.news | {"games_binned": binned}
        record_change(group, "import_undone", None, {"file_name": record.file_name}, import_id)


def _as_result(game: Game, totals: Sequence[int]) -> Game:
    game = replace(game, planned_rounds=0, extra_rounds=0, target=None, ended_early=None)
    return replace(game, rounds=(), adjustments=(), final_totals=tuple(totals))
