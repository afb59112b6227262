"""Back up, export and import."""

from datetime import date
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...exchange import background
from ...exchange.choices import NAME_FIELD, QUESTIONS, Choices
from ...exchange.exports import Kind, SpreadsheetKind, spreadsheet_template
from ...exchange.layout import Layout, blank_layout, choices_shown, left_out
from ...exchange.limits import UPLOADS
from ...exchange.spreadsheets.columns import TEMPLATE
from ...exchange.turns import BUSY
from ...play.importing.undoing import imports_to_undo, undo_import
from ...play.importing.uploads import Upload, cancel_upload, load_upload
from ...sparts.rules import Rules
from ...store.players import players_of
from ..core.access import GROUP_PREFIX, REQUEST_BYTES, accepts_bytes, current_group, scorers_only
from ..game.house_rules_form import RulesForm
from .downloads import download, export_download

blueprint = Blueprint("data", __name__, url_prefix=f"{GROUP_PREFIX}/data")

# Problems that another rule for the kitty may clear, and those that are not the file's fault.
DEPEND_ON_RULES = {"cards_missing", "too_many_cards"}
MAY_PASS = {BUSY, background.UNAVAILABLE}
NAMES_OFFERED = 50


@blueprint.get("")
def show() -> str:
    return _main_page()


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.get("/template.<any(csv, xlsx):kind>")
def template(kind: SpreadsheetKind) -> Response:
    return download(spreadsheet_template(kind), kind, "sparts-template")


@blueprint.post("/uploads")
@accepts_bytes(UPLOADS.bytes + REQUEST_BYTES)
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file or not file.filename:
        return _main_page(no_file=True), 422
    return _to_upload(background.receive(current_group(), file.filename, file.read()))


@blueprint.get("/uploads/<id:upload_id>")
@scorers_only
def review(upload_id: str) -> str:
    upload = load_upload(current_group(), upload_id)
    problems = upload.news.get("problems", [])
    codes = {problem["code"] for problem in problems}
    return render_template(
        "group/data/upload.html",
        upload=upload,
        layout=_layout(upload),
        left_out=left_out(_layout(upload)),
        names=_new_names(upload),
        players=players_of(current_group()),
        questions={QUESTIONS[p["code"]]: p["message"] for p in problems if p["code"] in QUESTIONS},
        faults=[problem["message"] for problem in problems if problem["code"] not in QUESTIONS],
        rules_may_help=bool(DEPEND_ON_RULES & codes),
        may_pass=bool(MAY_PASS & codes),
        rules_from=Rules().changed,
        date=date.fromisoformat,
    )


@blueprint.post("/uploads/<id:upload_id>/check")
def check(upload_id: str) -> ResponseReturnValue:
    upload = load_upload(current_group(), upload_id)
    background.check_again(current_group(), upload_id, _changes(upload))
    return _to_upload(upload_id)


@blueprint.route("/uploads/<id:upload_id>/rules", methods=["GET", "POST"])
@scorers_only
def rules(upload_id: str) -> ResponseReturnValue:
    upload = load_upload(current_group(), upload_id)
    chosen = Choices.from_preview(upload.choices).rules or current_group().rules
    form = RulesForm(**chosen.to_dict())
    if form.accepted():
        background.check_again(current_group(), upload_id, {"rules": form.rules.to_dict()})
        return _to_upload(upload_id)
    return form.page("group/data/rules.html", upload=upload)


@blueprint.post("/uploads/<id:upload_id>/confirm")
def confirm(upload_id: str) -> ResponseReturnValue:
    upload = load_upload(current_group(), upload_id)
    if changes := _changes(upload):  # Nothing is imported that the person has not seen.
        background.check_again(current_group(), upload_id, changes)
    else:
        background.confirm(current_group(), upload_id, _decisions(upload))
    return _to_upload(upload_id)


@blueprint.post("/uploads/<id:upload_id>/cancel")
def cancel(upload_id: str) -> ResponseReturnValue:
    cancel_upload(current_group(), upload_id)
    return redirect(url_for(".show", _anchor="import"), 303)


@blueprint.post("/uploads/<id:upload_id>/undo")
def undo(upload_id: str) -> ResponseReturnValue:
    undo_import(current_group(), upload_id)
    return _to_upload(upload_id)


def _layout(upload: Upload) -> Layout:
    return upload.news.get("layout") or blank_layout()


def _new_names(upload: Upload) -> dict[str, str]:
    """By its field: the id of the player whom each new name was matched to, or nothing."""
    fields = {NAME_FIELD + name: "" for name in upload.news.get("new_players", ())[:NAMES_OFFERED]}
    return fields | {f: id for f, id in upload.choices.items() if f.startswith(NAME_FIELD) and id}


def _changes(upload: Upload) -> dict[str, str]:
    """All that the form says about the file, or nothing if that is what the page first showed."""
    shown = choices_shown(_layout(upload)) | _new_names(upload)
    said = {field: request.form.get(field, was) for field, was in shown.items()}
    return said if said != shown else {}


def _decisions(upload: Upload) -> dict[str, Any]:
    """What the preview's form says, in the fields of `Decisions`."""
    add_the_rest = request.form.get("lookalikes") == "add"
    return {
        "add_lookalikes": add_the_rest,
        "except_for": [
            shown["place"]
            for shown in upload.news.get("lookalikes", ())
            if (request.form.get(f"lookalike-{shown['place']}") == "add") != add_the_rest
        ],
        "take_name": "take_name" in request.form,
        "take_rules": "take_rules" in request.form,
    }


def _main_page(*, no_file: bool = False) -> str:
    imports = imports_to_undo(current_group())
    return render_template(
        "group/data/show.html", columns=TEMPLATE, imports=imports, no_file=no_file
    )


def _to_upload(upload_id: str) -> ResponseReturnValue:
    return redirect(url_for(".review", upload_id=upload_id), 303)
