"""What the server says as it starts."""

import io
from collections.abc import Sequence

import click
import segno

from ..config import Settings
from ..store.groups import Group
from .addresses import ALL_ADAPTERS, Address


def banner(
    settings: Settings,
    address: Address,
    before: Address | None,
    groups: Sequence[Group],
    *,
    terminal: bool,
) -> str:
    """Output that is not a terminal is somebody's log, so it never gets a key."""
    group = groups[0] if terminal and len(groups) == 1 else None
    lines = [click.style("The Sparts scorekeeper is running.", bold=True), ""]
    if address.phones:
        lines += [qr_code(address.link(group.score_key) if group else address.phones), ""]
        aim = f"keep score for {group.name}" if group else "open the scorekeeper"
        lines += [f"Scan the code with a phone to {aim}.", ""]
    if before and before.phones and address.phones and before.phones != address.phones:
        change = f"The address has changed: it was {before.phones}. Phones must scan a new code."
        lines += [click.style(change, fg="yellow", bold=True), ""]
    lines += [
        f"  On this computer  {address.here}",
        f"  On a phone        {address.phones or _why_not_on_a_phone(address)}",
    ]
    lines += [f"  or, failing that  {url}" for url in address.alternatives()]
    if group:
        lines += [f"  Score link        {address.link(group.score_key)}"]
    lines += [f"  Data              {settings.whereabouts}", ""]
    if groups and not group:
        lines += ["`scorekeeper links` shows each group’s links and QR codes."]
    if terminal:
        lines += ["Press Ctrl+C to stop."]
    return "\n".join(lines)


def qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    # The blocks are the code's light squares, so a light terminal needs the colours spelled out.
    rows = drawing.getvalue().splitlines()
    return "\n".join("  " + click.style(row, fg="bright_white", bg="black") for row in rows)


def _why_not_on_a_phone(address: Address) -> str:
    if address.host == ALL_ADAPTERS:
        return "not yet: this computer is on no network"
    return "not with this --host, which listens on this computer alone"
