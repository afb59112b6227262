"""Back up, export and import."""

from datetime import date

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...exchange import background
from ...exchange.exports import Kind, SheetKind, sheet_template
from ...exchange.imports import MOST_BYTES
from ...exchange.spreadsheets.columns import NEEDED
from ...exchange.spreadsheets.dates import AMBIGUOUS_DATES, date_order
from ...play.importing.uploads import cancel_upload, load_upload
from ..core.access import GROUP_PREFIX, REQUEST_BYTES, accepts_bytes, current_group, scorers_only
from .downloads import download, export_download

blueprint = Blueprint("data", __name__, url_prefix=f"{GROUP_PREFIX}/data")


@blueprint.get("")
def show() -> str:
    return render_template("group/data/show.html", columns=NEEDED)


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.get("/template.<any(csv, xlsx):kind>")
def template(kind: SheetKind) -> Response:
    return download(sheet_template(kind), kind, f"sparts-template.{kind}")


@blueprint.post("/uploads")
@accepts_bytes(MOST_BYTES + REQUEST_BYTES)
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file or not file.filename:
        return render_template("group/data/show.html", columns=NEEDED, no_file=True), 422
    return _to_upload(background.receive(current_group(), file.filename, file.read()))


@blueprint.get("/uploads/<id:upload_id>")
@scorers_only
def review(upload_id: str) -> str:
    upload = load_upload(current_group(), upload_id)
    asks = any(p["code"] == AMBIGUOUS_DATES for p in upload.news.get("problems", ()))
    return render_template(
        "group/data/upload.html", upload=upload, asks=asks, date=date.fromisoformat
    )


@blueprint.post("/uploads/<id:upload_id>/check")
def check(upload_id: str) -> ResponseReturnValue:
    background.check_again(current_group(), upload_id, date_order(request.form.get("dates")))
    return _to_upload(upload_id)


@blueprint.post("/uploads/<id:upload_id>/confirm")
def confirm(upload_id: str) -> ResponseReturnValue:
    background.confirm(current_group(), upload_id)
    return _to_upload(upload_id)


@blueprint.post("/uploads/<id:upload_id>/cancel")
def cancel(upload_id: str) -> ResponseReturnValue:
    cancel_upload(current_group(), upload_id)
    return redirect(url_for(".show", _anchor="import"), 303)


def _to_upload(upload_id: str) -> ResponseReturnValue:
    return redirect(url_for(".review", upload_id=upload_id), 303)
