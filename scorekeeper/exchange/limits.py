"""How much a file may hold."""

import sys
from collections.abc import Mapping
from typing import Literal

from ..locale import _, number
from ..sparts.problems import Refused
from ..workers import MEGABYTE

Part = Literal["bytes", "games", "rows", "cells", "brackets", "entries"]
Limits = Mapping[Part, int]

UPLOADS: Limits = {
    "bytes": 50 * MEGABYTE,
    "games": 50_000,
    "rows": 2_000_000,
    # In a workbook, counting each tab down to its last filled cell, empty cells included.
    "cells": 50_000_000,
    # In a backup. JSON of nothing but brackets takes thirty times its size to parse.
    "brackets": 3_000_000,
    # In a phone's file. They go in under the group's lock. A phone has room for about half.
    "entries": 20_000,
}
# The command is run by the server's owner, and must take back whatever was exported.
UNLIMITED: Limits = dict.fromkeys(UPLOADS, sys.maxsize)


def check_size(limits: Limits, part: Part, size: int) -> None:
    if size > limits[part]:
        most = number(limits[part])
        words = {
            "games": _("An upload can have {most} games.", most=most),
            "rows": _("An upload can have {most} rows.", most=most),
            "cells": _("An upload can have {most} cells, empty ones included.", most=most),
        }.get(part) or _("This file is too large to upload.")
        advice = _("Split the file, or import it on the server with `scorekeeper import`.")
        raise Refused.because("too_large", f"{words} {advice}")
