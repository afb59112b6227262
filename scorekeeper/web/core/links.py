"""A group's links, at an address that another phone can reach."""

from urllib.parse import urlsplit

import segno
from flask import current_app, request, url_for
from markupsafe import Markup

from ...lan import is_this_machine, lan_address


def join_url(key: str) -> str:
    path = url_for("welcome.join", key=key)
    if public_url := current_app.config["SETTINGS"].public_url:
        return str(public_url) + path.removeprefix(request.script_root)
    here = urlsplit(request.host_url)
    if is_this_machine(here.hostname or "") and (address := lan_address()):
        return f"{here.scheme}://{address}{f':{here.port}' if here.port else ''}{path}"
    return f"{here.scheme}://{here.netloc}{path}"


def qr_code(url: str) -> Markup:
    """Inline SVG, as wide as its container, and black on white even on a dark page."""
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
