"""A group's data, out and back in."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, request

from ...exchange.choices import Choices, saying_how
from ...exchange.exports import Kind
from ...exchange.imports import import_file
from ...exchange.limits import UPLOADS
from ...exchange.report import rules_left_out
from ...play.importing.plan import Decisions
from ...play.shapes import one_of
from ..core.access import accepts_bytes, current_group
from ..group.downloads import export_download

blueprint = Blueprint("data_api", __name__, url_prefix="/api")


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.post("/import")
@accepts_bytes(UPLOADS.bytes)
def receive() -> dict[str, Any]:
    lookalikes = one_of(request.args.get("lookalikes", "skip"), "lookalikes", ("skip", "add"))
    choices = Choices.parse({name: request.args.get(name) for name in ("dates", "rows")})
    choices = replace(choices, decisions=Decisions(add_lookalikes=lookalikes == "add"))
    with saying_how("?{}={}"):
        report = import_file(
            current_group(), request.get_data(), choices, file_name="Sent through the API"
        )
    return {
        "games_added": report.games_added,
        "games_skipped": report.games_skipped,
        "warnings": [*report.warnings, *rules_left_out(report)],
    }
