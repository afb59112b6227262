"""Importing by the API or the command, which take options where the page shows a preview."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..play.importing.report import Report
from ..play.importing.uploads import Upload
from ..sparts.problems import Refused
from ..sparts.rulebook import summary
from ..store.groups import Group
from .choices import SETTINGS, Choices
from .imports import import_file
from .layout import QUESTIONS, Layout, left_out


def import_with_options(
    group: Group, data: bytes, options: Mapping[str, str], spelt: str, file_name: str, **how: Any
) -> Report:
    """Each question says how to answer it. `spelt` is how an option is written, as in `?{}={}`."""
    layout: Layout = {}
    try:
        report = import_file(group, data, Choices(options), Upload(file_name), layout=layout, **how)
    except Refused as refusal:
        raise Refused(
            replace(p, message=p.message + _advice(p.code, spelt)) for p in refusal.problems
        ) from None
    warnings = [*left_out(layout), *report.warnings]
    if "encoding" in layout and not options.get("encoding"):
        warnings.append(
            "This file is not in Unicode, so it was read as Windows-1252. If names look wrong, undo"
            f" the import and name its code page, as in {spelt.format('encoding', 'cp1250')}."
        )
    if report.archive.rules not in (None, group.rules) and not report.takes_rules:
        rules = summary(report.archive.rules or group.rules)
        warnings.append(f"The group keeps its own house rules. The backup’s were: {rules}.")
    return replace(report, warnings=warnings)


def _advice(code: str, spelt: str) -> str:
    if code == "missing_column":
        columns = spelt.format("columns", "date,game,player,score")
        return f" If it has other headings, say what each column is: {columns}."
    if code == QUESTIONS["players"]:
        return f" List every column that is a player with {spelt.format('players', 'NAME,NAME')}."
    for name, values in SETTINGS.items():
        if QUESTIONS.get(name) == code:
            return f" Say which with {' or '.join(spelt.format(name, v) for v in values)}."
    return ""
