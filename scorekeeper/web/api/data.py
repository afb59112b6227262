"""A group's data, out and back in."""

from typing import Any

from flask import Blueprint, Response, request

from ...exchange.exports import Kind
from ...exchange.imports import MOST_BYTES, import_file
from ...exchange.spreadsheets.dates import date_order, saying_how
from ..core.access import accepts_bytes, current_group
from ..group.downloads import export_download

blueprint = Blueprint("data_api", __name__, url_prefix="/api")


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.post("/import")
@accepts_bytes(MOST_BYTES)
def receive() -> dict[str, Any]:
    order = date_order(request.args.get("dates"))
    with saying_how("Say which with ?dates=dmy or ?dates=mdy."):
        report = import_file(current_group(), request.get_data(), order=order)
    return {name: getattr(report, name) for name in ("games_added", "games_skipped", "warnings")}
