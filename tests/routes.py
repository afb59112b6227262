"""Every route of the app as a request that could be made, so that a new one is tested unasked."""

import re
from typing import NamedTuple

# For each part of a path, the first of these that fits is used.
SAMPLES = ("1", "2026-03-14", "00000000-0000-4000-8000-000000000000")


class Route(NamedTuple):
    endpoint: str
    method: str
    path: str
    arguments: frozenset


def routes(app, **values):
    """`values` fills the parts of paths that have those names."""
    for rule in app.url_map.iter_rules():
        paths = [rule.rule]
        for part in re.finditer(r"<(?:(\w+)(?:\((.*?)\))?:)?(\w+)>", rule.rule):
            fillings = [values[part[3]]] if part[3] in values else _samples(app, part[1], part[2])
            paths = [path.replace(part[0], filling) for path in paths for filling in fillings]
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            for path in paths:
                yield Route(rule.endpoint, method, path, frozenset(rule.arguments))


def _samples(app, converter, options):
    if converter == "any":
        return re.findall(r"[\w.-]+", options)
    pattern = app.url_map.converters[converter or "default"].regex
    return [next(sample for sample in SAMPLES if re.fullmatch(pattern, sample))]
