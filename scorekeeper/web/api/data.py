"""A group's data, out and back in."""

from flask import Blueprint, Response

from ...exchange.exports import Kind
from ..access import current_group
from ..downloads import export_download

blueprint = Blueprint("data_api", __name__, url_prefix="/api")


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)
