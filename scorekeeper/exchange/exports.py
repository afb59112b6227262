"""The files that a group can take away."""

from typing import Literal

from ..store.groups import Group
from .backup.writing import write_backup
from .spreadsheets.columns import COLUMNS, TEMPLATE
from .spreadsheets.csv_file import write_csv
from .spreadsheets.workbook import write_workbook
from .spreadsheets.writing import EXAMPLE, rows_of
from .turns import place_for

Kind = Literal["json", "csv", "xlsx"]

MEDIA_TYPES: dict[Kind, str] = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_WRITERS = {"csv": write_csv, "xlsx": write_workbook}


def export_group(group: Group, kind: Kind) -> bytes:
    with place_for(group.id):
        return write_backup(group) if kind == "json" else _WRITERS[kind](COLUMNS, rows_of(group))


def spreadsheet_template(kind: Kind) -> bytes:
    return _WRITERS[kind](TEMPLATE, EXAMPLE)
