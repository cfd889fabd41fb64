"""Workbooks (.xlsx): from bytes to the rows of each visible sheet.

openpyxl streams the rows. Calamine would allocate the whole rectangle up to a far-away cell.
"""

import re
import warnings
import zipfile
from io import BytesIO
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from polyana.classroom.roster import refusals
from polyana.classroom.roster.rows import MOST_COLUMNS, MOST_ROWS, Sheet, clean, make_row, most
from polyana.classroom.roster.text import split_text
from polyana.core.errors import Refusal

_OTHER_KINDS = {
    "word/document.xml": "document",
    "xl/workbook.bin": "spreadsheet",
    "Index/Document.iwa": "spreadsheet",
}
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")

warnings.filterwarnings(
    "ignore", module=r"openpyxl\.(reader|worksheet\._reader)"
)  # of what we skip


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        parts = _unpack(data)
        _check_kind(parts)
        packed = _repack(parts)
        sheets = _worksheets(packed, results=True)
        if len(sheets) > refusals.MOST_SHEETS:
            raise refusals.too_many_sheets()
        has_formulas = any(map(_FORMULA.search, parts.values()))
        typed = _worksheets(packed, results=False) if has_formulas else [None] * len(sheets)
        return [_read_sheet(*pair) for pair in zip(sheets, typed, strict=True)]
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl raise a dozen kinds
        raise refusals.damaged() from error


def _unpack(data: bytes) -> dict[str, bytes]:
    """Counts the bytes as they come, since the archive's own sizes may be wrong."""
    parts = {}
    room = refusals.LARGEST_UNPACKED
    with zipfile.ZipFile(BytesIO(data)) as archive:
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise refusals.protected()
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refusals.wrong_kind("archive")  # zipfile unpacks the others with no bound
            member.file_size = 2 * refusals.LARGEST_UNPACKED
            with archive.open(member) as stream:
                parts[member.filename] = part = stream.read(room + 1)
            room -= len(part)
            if room < 0:
                raise refusals.too_large_unpacked()
    return parts


def _check_kind(parts: dict[str, bytes]) -> None:
    for name, kind in _OTHER_KINDS.items():
        if name in parts:
            raise refusals.wrong_kind(kind)
    if open_document := parts.get("mimetype"):
        raise refusals.wrong_kind("spreadsheet" if b"sheet" in open_document else "document")
    if not any(name.startswith("xl/") for name in parts):
        raise refusals.wrong_kind("archive")
    xml = (part for name, part in parts.items() if name.endswith((".xml", ".rels")))
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in xml):
        raise refusals.damaged()  # entities would unpack it further


def _repack(parts: dict[str, bytes]) -> bytes:
    """openpyxl gets only the bytes that were counted."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
        if "xl/SharedStrings.xml" in parts and "xl/sharedStrings.xml" not in parts:  # 1C's spelling
            archive.writestr("xl/sharedStrings.xml", parts["xl/SharedStrings.xml"])
    return packed.getvalue()


def _worksheets(packed: bytes, *, results: bool) -> list[Any]:
    """`load_workbook` without the styles, which other programs write in ways that it rejects."""
    reader = ExcelReader(BytesIO(packed), read_only=True, data_only=results, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    reader.read_worksheets()
    return [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]


def _read_sheet(sheet: Any, typed: Any) -> Sheet:
    """A formula gives its saved result; with none saved, its own text."""
    grid = _values(sheet)
    if typed is not None:
        saved = [[cell.data_type == "str" for cell in row] for row in _window(sheet)]
        for texts, empty_results, formulas in zip(grid, saved, _values(typed), strict=True):
            for column, formula in enumerate(formulas):
                if formula and not texts[column] and not empty_results[column]:
                    texts[column] = formula
    rows = [row for number, texts in enumerate(grid, 1) if (row := make_row(number, texts)).cells]
    if most(len(row.cells) == 1 and (";" in row.line or row.line.count(",") > 1) for row in rows):
        # A .csv that Excel opened into one column, or a class typed into one cell.
        rows = split_text("\n".join(" ".join(" ".join(texts).split()) for texts in grid)).rows
    return Sheet(clean(sheet.title), rows)


def _values(sheet: Any) -> list[list[str]]:
    return [
        ["" if value is None else unescape(str(value)) for value in row]
        for row in _window(sheet, values_only=True)
    ]


def _window(sheet: Any, *, values_only: bool = False) -> Any:
    return sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=values_only)
