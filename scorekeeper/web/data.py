"""Back up, export and import."""

from flask import Blueprint, Response, render_template

from ..exchange.exports import Kind, SheetKind, sheet_template
from .access import GROUP_PREFIX, current_group
from .downloads import download, export_download

blueprint = Blueprint("data", __name__, url_prefix=f"{GROUP_PREFIX}/data")


@blueprint.get("")
def show() -> str:
    return render_template("data/show.html")


@blueprint.get("/export.<any(json, csv, xlsx):kind>")
def export(kind: Kind) -> Response:
    return export_download(current_group(), kind)


@blueprint.get("/template.<any(csv, xlsx):kind>")
def template(kind: SheetKind) -> Response:
    return download(sheet_template(kind), kind, f"sparts-template.{kind}")
