"""Back up, export and import. A preview reads its file each time, in the reader's language."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...exchange.choices import Choices
from ...exchange.exports import Kind, spreadsheet_template
from ...exchange.imports import import_file
from ...exchange.layout import QUESTIONS, Layout, left_out
from ...exchange.limits import UPLOADS
from ...play.importing import uploads
from ...play.importing.plan import matched_names
from ...play.importing.report import Report
from ...play.importing.undoing import can_be_undone, imports_to_undo, undo_import
from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ...store.models import UploadRow
from ...store.players import players_of
from ..core.access import GROUP_PREFIX, REQUEST_BYTES, accepts_bytes, current_group, scorers_only
from ..game.house_rules_form import RulesForm
from .downloads import download, export_download

blueprint = Blueprint("data", __name__, url_prefix=f"{GROUP_PREFIX}/data")

# Problems that another rule for the kitty may clear.
DEPEND_ON_RULES = {"cards_missing", "too_many_cards"}


@blueprint.get("")
def show(*, no_file: bool = False) -> str:
    imports = imports_to_undo(current_group())
    return render_template("group/data/show.html", imports=imports, no_file=no_file)


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.get("/template.<any(csv, xlsx):kind>")
def template(kind: Kind) -> Response:
    return download(spreadsheet_template(kind), kind, "sparts-template")


@blueprint.post("/uploads")
@accepts_bytes(UPLOADS["bytes"] + REQUEST_BYTES)
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file or not file.filename:
        return show(no_file=True), 422
    return _to_upload(uploads.add_upload(current_group(), file.filename, file.read()))


@blueprint.get("/uploads/<id:upload_id>")
@scorers_only
def review(upload_id: str) -> str:
    upload = uploads.load_upload(current_group(), upload_id)
    if upload.state == "imported":
        undoable = can_be_undone(upload)
        return render_template("group/data/done.html", upload=upload, undoable=undoable)
    layout: Layout = {}
    report, problems, choices = None, [], _choices(upload)
    try:
        report = _import(upload, preview=True, layout=layout)
    except Refused as refusal:
        problems = list(refusal.problems)
    new_names = dict.fromkeys(report.new_players if report else (), "")
    return render_template(
        "group/data/preview.html" if report else "group/data/refused.html",
        upload=upload,
        report=report,
        choices=choices,
        layout=layout,
        left_out=left_out(layout),
        names=new_names | matched_names(choices.answers),
        players=players_of(current_group()),
        faults=[problem.message for problem in problems if problem.code not in QUESTIONS.values()],
        rules_may_help=any(problem.code in DEPEND_ON_RULES for problem in problems),
    )


@blueprint.post("/uploads/<id:upload_id>/check")
def check(upload_id: str) -> ResponseReturnValue:
    uploads.add_answers(current_group(), upload_id, _shown() | _changes())
    return _to_upload(upload_id)


@blueprint.route("/uploads/<id:upload_id>/rules", methods=["GET", "POST"])
@scorers_only
def rules(upload_id: str) -> ResponseReturnValue:
    upload = uploads.load_upload(current_group(), upload_id)
    form = RulesForm(**(_choices(upload).rules or current_group().rules).to_dict())
    if form.accepted():
        uploads.add_answers(current_group(), upload_id, {"rules": form.rules.to_dict()})
        return _to_upload(upload_id)
    return form.page("group/data/rules.html", upload=upload)


@blueprint.post("/uploads/<id:upload_id>/confirm")
def confirm(upload_id: str) -> ResponseReturnValue:
    if _changes():  # Nothing is imported that the person has not seen.
        return check(upload_id)
    uploads.add_answers(current_group(), upload_id, _shown(), preparing=True)
    upload = uploads.load_upload(current_group(), upload_id)
    if upload.state != "imported":
        _import(upload, preview=False)
    return _to_upload(upload_id)


@blueprint.post("/uploads/<id:upload_id>/cancel")
def cancel(upload_id: str) -> ResponseReturnValue:
    uploads.cancel_upload(current_group(), upload_id)
    return redirect(url_for(".show", _anchor="import"), 303)


@blueprint.post("/uploads/<id:upload_id>/undo")
def undo(upload_id: str) -> ResponseReturnValue:
    undo_import(current_group(), upload_id)
    return _to_upload(upload_id)


def _choices(upload: UploadRow) -> Choices:
    answers = dict(upload.choices or {})
    rules = answers.pop("rules", None)
    return Choices(answers, previewed=True, rules=rules and Rules().changed(rules))


def _import(upload: UploadRow, *, preview: bool, layout: Layout | None = None) -> Report:
    data, named = uploads.file_of(upload.id), uploads.Upload(upload.file_name, upload.id)
    choices = _choices(upload)
    return import_file(current_group(), data, choices, named, preview=preview, layout=layout)


def _shown() -> dict[str, str]:
    """Beside each answer, the form has a hidden field with what the page first showed."""
    return {f.removeprefix("was-"): was for f, was in request.form.items() if f.startswith("was-")}


def _changes() -> dict[str, str]:
    return {f: request.form[f] for f, was in _shown().items() if request.form.get(f, was) != was}


def _to_upload(upload_id: str) -> ResponseReturnValue:
    return redirect(url_for(".review", upload_id=upload_id), 303)
