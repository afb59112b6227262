"""A group's exports as answers that a browser saves."""

import re
from datetime import date
from io import BytesIO

from flask import Response, send_file

from ...exchange.exports import MEDIA_TYPES, Kind, export_group
from ...store.groups import Group
from ...store.names import name_key


def download(data: bytes, kind: Kind, name: str) -> Response:
    response = send_file(
        BytesIO(data),
        MEDIA_TYPES[kind],
        as_attachment=True,
        download_name=f"{name}.{kind}",
        conditional=False,
    )
    response.cache_control.no_store = True
    response.make_sequence()  # A stream would not be compressed.
    return response


def export_download(group: Group, kind: Kind) -> Response:
    words = re.findall(r"""[^ \\/:*?"'<>|.%=]+""", name_key(group.name))
    return download(export_group(group, kind), kind, "-".join([*words, str(date.today())]))
