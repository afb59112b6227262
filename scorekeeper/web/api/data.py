"""A group's data, out and back in."""

from typing import Any

from flask import Blueprint, Response, request

from ...exchange.choices import Choices, saying_how
from ...exchange.exports import Kind
from ...exchange.imports import import_file
from ...exchange.limits import UPLOADS
from ...exchange.report import all_warnings
from ..core.access import accepts_bytes, current_group
from ..group.downloads import export_download

blueprint = Blueprint("data_api", __name__, url_prefix="/api")

OPTION = "?{}={}"


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.post("/import")
@accepts_bytes(UPLOADS.bytes)
def receive() -> dict[str, Any]:
    choices = Choices.from_options(request.args)
    with saying_how(OPTION):
        report = import_file(
            current_group(), request.get_data(), choices, file_name="Sent through the API"
        )
    return {
        "games_added": report.games_added,
        "games_skipped": report.games_skipped,
        "players_added": report.new_players,
        "warnings": list(all_warnings(report, choices, OPTION)),
    }
