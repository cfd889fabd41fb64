"""Tells a file's kind from its bytes, and opens it as sheets."""

import re

from polyana.classroom.roster.delimited import split_text
from polyana.classroom.roster.refusals import MAX_ROSTER_BYTES, MAX_SHEETS, refusal, wrong_kind
from polyana.classroom.roster.rows import Sheet
from polyana.classroom.roster.web_page import read_tables
from polyana.classroom.roster.workbook import read_workbook

_OTHER_KINDS = {
    "pdf": rb"%PDF-",
    "document": rb"\{\\rtf|\xd0\xcf\x11\xe0.*W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp",
    "archive": rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b",
}
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
#: KOI8 is left out, since chardet takes nearly every cp1251 list in capitals for it.
_CODE_PAGES = ["cp1251", "cp1252", "cp866", "mac-cyrillic"]
_MARKUP = re.compile(r"(?is)[\s\ufeff]*<(\?xml|(!doctype|html|head|meta|body|(.*<)?table)\b)")


def open_sheets(data: bytes) -> list[Sheet]:
    """Returns a workbook's visible sheets, a web page's tables, or a text as one sheet."""
    if len(data) > MAX_ROSTER_BYTES:
        raise refusal("too_large", limit=MAX_ROSTER_BYTES)
    for kind, signature in _OTHER_KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise wrong_kind(kind)
    if data.startswith((b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0")):  # a zip, or an old .xls
        sheets = read_workbook(data)
    else:
        text = _decode(data.removesuffix(b"\x1a"))  # DOS's end-of-file mark
        sheets = read_tables(text) if _MARKUP.match(text) else [split_text(text)]
    if len(sheets) > MAX_SHEETS:
        raise refusal("too_many_sheets", limit=MAX_SHEETS)
    return sheets


def _decode(data: bytes) -> str:
    import chardet  # imported here, to keep start-up quick

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_UNICODE + _CODE_PAGES)
    text = data.decode(found["encoding"] or "utf-8", errors="replace")
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text.rstrip("\0"))) > 1 + len(text) // 50:
        raise wrong_kind("unknown")  # real text has few control characters
    if "\ufffd" in text:
        raise refusal("encoding")
    return text
