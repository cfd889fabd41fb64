"""Text files and pasted text: from bytes to rows.

Encoding guessers misread short cp1251 lists, and `csv.Sniffer` splits a name at its space.
"""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from polyana.classroom.roster import refusals
from polyana.classroom.roster.headings import read_heading
from polyana.classroom.roster.rows import MOST_ROWS, Row, Sheet, make_row, most

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# What DOS, Mac and KOI8 Cyrillic, and broken UTF-8, look like when taken for cp1251.
_GARBLED = re.compile(r"[ЂЃѓЉЊЌЋЏђљњќћџ‚†‡‰‹›™¤¦¬®©\ufffd]|\b[а-я][А-Я]{2}|[РС][°±µ¶·»ѕјЅ]")
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*(?=\n|$)', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_ALONE = "\x1f"  # as a separator, leaves each line whole


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    encoding = encoding or _bare_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise refusals.unknown_encoding() from None
        text = _decode_windows(data)
    _refuse_binary(text)
    return text


def _refuse_binary(text: str) -> None:
    """Text may have a stray control character, or be padded with zeros."""
    if len(_CONTROL.findall(text.rstrip("\0"))) > 1 + len(text) // 50:
        raise refusals.wrong_kind("unknown")


def _bare_utf16(data: bytes) -> str | None:
    """In UTF-16, every other byte of Latin is 0, and of Cyrillic 4."""
    even, odd = (half.count(0) + half.count(4) for half in (data[::2], data[1::2]))
    if abs(even - odd) * 6 <= len(data):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_windows(data: bytes) -> str:
    """Russian words are high bytes throughout; a Western accent stands beside plain letters."""
    _refuse_binary(data.decode("latin-1"))
    accents = len(re.findall(rb"[A-Za-z][\x80-\x9f\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
    western = accents > len(re.findall(rb"[\x80-\xff]{2}", data))
    text = data.decode("cp1252" if western else "cp1251", "replace")
    if "\ufffd" in text or (not western and len(_GARBLED.findall(text)) * 8 > len(text.split())):
        raise refusals.unknown_encoding()
    return text


def split_text(text: str) -> Sheet:
    text = re.sub(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub(r"[^\S\t\n]+", " ", text.replace("\ufeff", ""))
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    lines = [line for line in _QUOTED.sub("_", text).split("\n") if line.strip(" \t,;")]
    del lines[MOST_ROWS:]
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(lines)
    text = re.sub(f'" (?=[{re.escape(separator)}\n]|$)', '"', text)
    try:
        rows = _rows(_records(text, separator))
    except csv.Error:
        rows = _rows(_records_with_stray_quotes(text, separator))
    commas = separator == "," and most(line.count(",") == line.count(", ") == 1 for line in lines)
    return Sheet("", rows, commas)


def _separator(lines: list[str]) -> str:
    """The one that splits a header, or else many lines. Commas come last: names have them too."""
    repeated = [one for one in "\t;," if sum(one in line for line in lines) > 1]
    for line in lines[:30]:
        for separator in repeated:
            cells = [cell for cell in line.split(separator, 20) if cell.strip()]
            if len(cells) > 1 and any(read_heading(cell[:100]) for cell in cells):
                return separator
    between = {one: sum(one in line.strip(" " + one) for line in lines) for one in "\t;,"}
    for separator, count in between.items():
        if count * 2 >= max(between.values()) > 0 and count * 3 > len(lines):
            return separator
    if between["\t"] and most("\t" in line for line in lines):
        return "\t"
    if any(";" in line for line in lines):
        return ";"
    return "," if most("," in line for line in lines) else _ALONE


def _rows(records: Iterable[list[str]]) -> list[Row]:
    """Up to one past the limit, which is enough to refuse them by."""
    made = (
        make_row(number, enumerate(cells[:MOST_ROWS]))
        for number, cells in enumerate(records, 1)
        if "".join(cells).strip(" \t\n,;")
    )
    return list(islice((row for row in made if row.cells), MOST_ROWS + 1))


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = (line + "\n" for line in text.split("\n"))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _records_with_stray_quotes(text: str, separator: str) -> Iterator[list[str]]:
    """Line by line, so that a quote left open swallows no pupil below it."""
    for line in text.split("\n"):
        try:
            yield next(_records(line, separator))
        except csv.Error:
            yield line.split(separator)
