"""Reads a request's JSON body."""

import json
from typing import Any

from flask import abort, request

from ...sparts.problems import Refused, is_whole


def json_body() -> dict[str, Any]:
    """The Content-Type is ignored, because `curl -d` sends JSON as if it were a form."""
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError):
        abort(400, "The body is not JSON.")
    if not isinstance(body, dict):
        abort(400, "The body must be a JSON object.")
    return body


def whole_number(body: dict[str, Any], name: str) -> int:
    value = body.get(name)
    if not is_whole(value):
        raise Refused.because("not_a_number", f"{name} must be a whole number.")
    return value


def optional_number(body: dict[str, Any], name: str) -> int | None:
    return None if body.get(name) is None else whole_number(body, name)
