"""Workbooks (.xlsx): from bytes to the rows of each visible sheet.

openpyxl's parser gives only the cells that are there. Its worksheets, and Calamine, would fill in
the whole rectangle up to a far-away cell.
"""

import re
import warnings
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from polyana.classroom.roster import refusals
from polyana.classroom.roster.rows import Row, Sheet, clean, make_row, most
from polyana.classroom.roster.text import split_text
from polyana.core.errors import Refusal

_OTHER_KINDS = {
    "word/document.xml": "document",
    "xl/workbook.bin": "spreadsheet",
    "Index/Document.iwa": "spreadsheet",
}
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
_EMPTY_ROWS = re.compile(rb"(?:<row\b[^<>]*/>){2,1000}")  # a formatted sheet may have a million

# openpyxl warns of the parts that it skips, none of which holds a name.
warnings.filterwarnings("ignore", module=r"openpyxl\.(reader|worksheet\._reader)")

#: The text of each filled cell, by its row from 1 and its column from 0.
Grid = dict[int, dict[int, str]]


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        parts = _unpack(data)
        _check_kind(parts)
        book = _open(parts)
        return [
            Sheet(clean(title), _rows(_grid(parts[path], book.shared_strings)))
            for path, title in _visible_sheets(book).items()
        ]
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


def _open(parts: dict[str, bytes]) -> Any:
    """`load_workbook` without the styles, which other programs write in ways that it rejects."""
    book = ExcelReader(BytesIO(_repack(parts)), keep_links=False)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    return book


def _visible_sheets(book: Any) -> dict[str, str]:
    """Their titles, by their paths in the archive."""
    titles = {
        link.target: sheet.name
        for sheet, link in book.parser.find_sheets()
        if sheet.state == "visible" and link.Type.endswith("/worksheet")
    }
    if len(titles) > refusals.MOST_SHEETS:
        raise refusals.too_many_sheets()
    return titles


def _grid(xml: bytes, strings: list[str]) -> Grid:
    """A formula gives its saved result; with none saved, its own text."""
    formulas = {}
    if _FORMULA.search(xml):
        formulas = {place: cell["value"] for place, cell in _cells(xml, strings, results=False)}
    grid: Grid = {}
    for (row, column), cell in _cells(xml, strings, results=True):
        value = cell["value"]
        if value is None and cell["data_type"] != "str":  # which is a saved result of ""
            value = formulas.get((row, column))
        if value is not None:
            grid.setdefault(row, {})[column] = unescape(str(value))
    return grid


def _cells(
    xml: bytes, strings: list[str], *, results: bool
) -> Iterator[tuple[tuple[int, int], dict[str, Any]]]:
    source = BytesIO(_EMPTY_ROWS.sub(b"<row/>", xml))
    for row, cells in WorkSheetParser(source, strings, data_only=results).parse():
        for cell in cells:
            yield (row, cell["column"] - 1), cell


def _rows(grid: Grid) -> list[Row]:
    made = (make_row(number, sorted(texts.items())) for number, texts in grid.items())
    rows = [row for row in made if row.cells]
    if not most(
        len(row.cells) == 1 and (";" in row.line or row.line.count(",") > 1) for row in rows
    ):
        return rows
    # A .csv that Excel opened into one column, or a class typed into one cell.
    lines = [" ".join(" ".join(texts.values()).split()) for texts in grid.values()]
    numbers = list(grid)
    return [Row(numbers[row.number - 1], row.cells) for row in split_text("\n".join(lines)).rows]
