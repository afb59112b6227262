"""Writes rows of cells as an Excel workbook of one sheet.

The XML is written here because openpyxl takes several times as long, and somebody is waiting.
"""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain
from shutil import copyfileobj
from string import ascii_uppercase as letters
from tempfile import TemporaryFile
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.utils.datetime import to_excel

from ...sparts.problems import Refused
from .columns import Cell

MOST_ROWS = 1_048_576
WIDTHS = {"date": 12, "player": 18, "reason": 24, "house rules": 24, "game id": 38}

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DATE, _TEXT, _HEADING = 1, 2, 3  # Places in <cellXfs>.
_FIXED_PARTS = {
    "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/>
<Override PartName="/xl/sharedStrings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>""",
    "_rels/.rels": f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>
</Relationships>""",
    "xl/_rels/workbook.xml.rels": f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="{_LINKS}/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="{_LINKS}/styles" Target="styles.xml"/>
<Relationship Id="rId3" Type="{_LINKS}/sharedStrings" Target="sharedStrings.xml"/>
</Relationships>""",
    "xl/workbook.xml": f"""<workbook {_MAIN} xmlns:r="{_LINKS}">
<sheets><sheet name="Games" sheetId="1" r:id="rId1"/></sheets></workbook>""",
    "xl/styles.xml": f"""<styleSheet {_MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>""",
}


def write_workbook(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    file = io.BytesIO()
    strings: dict[str, int] = {}
    # The rows wait on disk, since the sheet has to begin by saying how many there are.
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as book, TemporaryFile() as body:
        for name, part in _FIXED_PARTS.items():
            book.writestr(name, part)
        for number, row in enumerate(chain([header], rows), 1):
            if number > MOST_ROWS:
                message = f"A workbook holds {MOST_ROWS:,} rows, and this group needs more."
                raise Refused.because("too_many_rows", f"{message} Take the CSV file instead.")
            body.write(_row(number, row, strings).encode())
        body.seek(0)
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(_sheet_start(header, number).encode())
            copyfileobj(body, sheet)
            sheet.write(b"</sheetData></worksheet>")
        shared = "".join(f"<si>{_text(text)}</si>" for text in strings)
        book.writestr("xl/sharedStrings.xml", f"<sst {_MAIN}>{shared}</sst>")
    return file.getvalue()


def _sheet_start(header: Sequence[str], rows: int) -> str:
    widths = "".join(
        f'<col min="{n}" max="{n}" width="{WIDTHS.get(name, len(name) + 2)}" customWidth="1"/>'
        for n, name in enumerate(header, 1)
    )
    return f"""<worksheet {_MAIN}><dimension ref="A1:{letters[len(header) - 1]}{rows}"/>
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews><cols>{widths}</cols><sheetData>"""


def _row(number: int, cells: Sequence[Cell], strings: dict[str, int]) -> str:
    style = _HEADING if number == 1 else _TEXT
    xml = [f'<row r="{number}">']
    for letter, cell in zip(letters, cells, strict=False):
        if cell is None:
            continue
        start = f'<c r="{letter}{number}"'
        if isinstance(cell, int):
            xml.append(f"{start}><v>{cell}</v></c>")
        elif isinstance(cell, date):
            days = to_excel(cell)  # type: ignore[no-untyped-call]
            xml.append(f'{start} s="{_DATE}"><v>{days:.0f}</v></c>')
        elif "x005F_" in cell:  # openpyxl would drop this from a shared string on the way back in.
            xml.append(f'{start} s="{style}" t="inlineStr"><is>{_text(cell)}</is></c>')
        else:
            index = strings.setdefault(cell, len(strings))
            xml.append(f'{start} s="{style}" t="s"><v>{index}</v></c>')
    return "".join(xml) + "</row>"


def _text(text: str) -> str:
    # Excel would read _x000D_ as a carriage return, unless its underscore is escaped the same way.
    return f"<t>{re.sub('_(?=x[0-9A-Fa-f]{4}_)', '_x005F_', escape(text))}</t>"
