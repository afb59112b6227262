"""A group's exports as answers that a browser saves."""

from flask import Response

from ...exchange.exports import MEDIA_TYPES, Kind, export_group, file_name
from ...store.groups import Group


def download(data: bytes, kind: Kind, name: str) -> Response:
    response = Response(data, mimetype=MEDIA_TYPES[kind])
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def export_download(group: Group, kind: Kind) -> Response:
    return download(export_group(group, kind), kind, file_name(group, kind))
