"""Reads the rows of each visible sheet of an .xlsx, .xlsb, .xls or .ods workbook."""

import re
import zipfile
from collections.abc import Sequence
from datetime import timedelta
from io import BytesIO

from polyana.classroom.roster.delimited import split_text
from polyana.classroom.roster.refusals import MAX_UNPACKED_BYTES, refusal, wrong_kind
from polyana.classroom.roster.rows import Row, Sheet, clean, make_rows, most
from polyana.core.errors import Refusal

_ERROR_TYPE = re.compile(rb'(<(?:\w+:)?c\b[^<>]*) t="e"')
#: A cell with a formula and no saved result: its XML prefix, its address, and the formula.
_UNSAVED_FORMULA = re.compile(
    rb'<(\w+:|)c\b(?![^<>]* t="str")(?:[^<>]*?( r="\w+"))?+[^<>]*+>'
    rb"\s*<\1f\b[^<>]*>([^<]*)</\1f>\s*(?:<\1v ?/>|<\1v></\1v>)?\s*</\1c>"
)
#: A cell that is not empty, up to its row number, and then that number.
_CELL_ROW = re.compile(rb'(<(?:\w+:)?c\b(?=[^<>]*+(?<!/)>)[^<>]*? r="[A-Z]+)(\d{1,7})"')
_FAR_ROW, _MAX_ROW_GAP = 2000, 20


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        checked = _rezip(_unzip(data)) if data.startswith(b"PK") else data
        book = CalamineWorkbook.from_filelike(BytesIO(checked))
        return [
            Sheet(clean(one.name), _rows(book.get_sheet_by_name(one.name).to_python(False)))
            for one in book.sheets_metadata
            if one.visible == SheetVisibleEnum.Visible and one.typ == SheetTypeEnum.WorkSheet
        ]
    except Refusal:
        raise
    except ImportError:  # on the one platform for which calamine has no wheel
        raise wrong_kind("xlsx") from None
    except Exception as error:  # zipfile, zlib and calamine raise a dozen kinds
        is_locked = "password" in str(error) or "EncryptedPackage".encode("utf-16-le") in data
        raise refusal("protected" if is_locked else "damaged") from error


def _text(value: object) -> str:
    value = value.days if isinstance(value, timedelta) else value  # "2 days" could pass for a name
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _rows(grid: Sequence[Sequence[object]]) -> list[Row]:
    """Returns the filled rows. A .csv that Excel opened into one column is split here."""
    rows = make_rows(((at, _text(it)) for at, it in enumerate(row) if it != "") for row in grid)
    if not most(len(row.cells) == 1 and re.search(";|,.*,", row.line) for row in rows):
        return rows
    return split_text("\n".join(" ".join(map(_text, values)) for values in grid)).rows


def _unzip(data: bytes) -> dict[str, bytes]:
    """Unpacks the archive, counting the bytes as they come, since its own sizes may be wrong."""
    members = {}
    bytes_left = MAX_UNPACKED_BYTES
    with zipfile.ZipFile(BytesIO(data)) as archive:
        for member in archive.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise wrong_kind("archive")  # zipfile unpacks the others with no bound
            member.file_size = 2 * MAX_UNPACKED_BYTES
            with archive.open(member) as stream:
                members[member.filename] = content = stream.read(bytes_left + 1)
            bytes_left -= len(content)
            if bytes_left < 0:
                raise refusal("too_large_unpacked", limit=MAX_UNPACKED_BYTES)
    return members


def _rezip(members: dict[str, bytes]) -> bytes:
    """Packs the bytes that were counted, with each sheet made ready for calamine."""
    kind = members.get("mimetype", b"")
    if "word/document.xml" in members or (kind and b"sheet" not in kind):
        raise wrong_kind("document")
    if not kind and not any(name.startswith("xl/") for name in members):
        raise wrong_kind("spreadsheet" if "Index/Document.iwa" in members else "archive")
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, content in members.items():
            is_sheet = b"sheetData>" in content
            archive.writestr(name, _prepare(content) if is_sheet else content)
    return packed.getvalue()


def _prepare(xml: bytes) -> bytes:
    """Turns errors and unsaved formulas into text, and moves far-away rows up.

    Calamine reads the former as empty cells, and fills in the whole rectangle to the last cell.
    """
    xml = _ERROR_TYPE.sub(rb'\1 t="str"', xml)
    xml = _UNSAVED_FORMULA.sub(rb'<\1c\2 t="str"><\1v>=\3</\1v></\1c>', xml)
    numbers = sorted({int(match[2]) for match in _CELL_ROW.finditer(xml)})
    if max(numbers, default=0) <= _FAR_ROW:
        return xml
    moved = {0: 0}
    for above, number in zip([0, *numbers], numbers, strict=False):
        moved[number] = moved[above] + min(number - above, _MAX_ROW_GAP)
    return _CELL_ROW.sub(lambda match: b'%s%d"' % (match[1], moved[int(match[2])]), xml)
