"""Tells a file's kind from its bytes, and opens it as sheets."""

import re

from polyana.classroom.roster import refusals
from polyana.classroom.roster.rows import Sheet
from polyana.classroom.roster.text import decode, split_text

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_KINDS = {
    "pdf": rb"%PDF-",
    "document": rb"\{\\rtf",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp",
    "archive": rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|head|meta|body|table)\b", re.IGNORECASE)


def open_sheets(data: bytes) -> list[Sheet]:
    if len(data) > refusals.LARGEST_FILE:
        raise refusals.too_large()
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from polyana.classroom.roster.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook(data)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise refusals.protected()
        is_word = "WordDocument".encode("utf-16-le") in data
        raise refusals.wrong_kind("document" if is_word else "xls")
    for kind, signature in _OTHER_KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise refusals.wrong_kind(kind)
    text = decode(data)
    if _MARKUP.match(text):
        raise refusals.wrong_kind("web_page")
    return [split_text(text)]
