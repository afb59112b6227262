"""A group's data, out and back in."""

from typing import Any

from flask import Blueprint, Response, request

from ...exchange.exports import Kind
from ...exchange.limits import UPLOADS
from ...exchange.options import import_with_options
from ..core.access import accepts_bytes, current_group
from ..group.downloads import export_download

blueprint = Blueprint("data_api", __name__, url_prefix="/api")


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.post("/import")
@accepts_bytes(UPLOADS["bytes"])
def receive() -> dict[str, Any]:
    group, data = current_group(), request.get_data()
    report = import_with_options(group, data, request.args.to_dict(), "?{}={}", "API")
    return {
        "games_added": report.games_added,
        "games_skipped": report.games_skipped,
        "players_added": report.new_players,
        "warnings": report.warnings,
    }
