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
    if is_this_machine(here.hostname or "") and (address := _address_on_the_network()):
        return f"{here.scheme}://{address}{f':{here.port}' if here.port else ''}{path}"
    return f"{here.scheme}://{here.netloc}{path}"


def only_this_machine() -> bool:
    """Whether the links have an address that no other device can open."""
    return is_this_machine(urlsplit(join_url("key")).hostname or "")


def _address_on_the_network() -> str | None:
    """None if the server listens on one address only, such as 127.0.0.1.

    Only `scorekeeper serve` says where it listens. Other servers are taken to listen on all.
    """
    everywhere = current_app.config.get("LISTENING_HOST") in (None, "", "*", "0.0.0.0", "::")
    return lan_address() if everywhere else None


def qr_code(url: str) -> Markup:
    """Inline SVG, as wide as its container, and black on white even on a dark page."""
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
