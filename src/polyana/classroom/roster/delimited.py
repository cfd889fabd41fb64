"""Splits a text into rows and cells. `csv.Sniffer` is not used: it splits a name at its space."""

import csv
import re
from collections.abc import Iterator

from polyana.classroom.roster import names
from polyana.classroom.roster.rows import MAX_ROWS, Sheet, make_rows, most
from polyana.classroom.roster.vocabulary import is_title, name_parts

_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*(?=\n|$)', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_NO_SEPARATOR = "\x1f"  # this character leaves each line whole


def split_text(text: str) -> Sheet:
    """Splits a text by the separator that a `sep=` line declares, or else by the likeliest."""
    text = re.sub(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub(r"[^\S\t\n]+", " ", text.replace("\ufeff", ""))
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    lines = [line for line in _QUOTED.sub("_", text).split("\n") if line.strip(" \t,;")][:MAX_ROWS]
    separator = declared[1] if declared and declared[1] not in '" ' else _find_separator(lines)
    text = re.sub(f'" (?=[{re.escape(separator)}\n]|$)', '"', text)
    try:
        rows = make_rows(map(enumerate, _records(text, separator)))
    except csv.Error:
        rows = make_rows(enumerate(_record(line, separator)) for line in text.split("\n"))
    comma_names = (line.count(",") == line.count(", ") == 1 for line in lines)
    return Sheet("", rows, has_commas=separator == "," and most(comma_names))


def _find_separator(lines: list[str]) -> str:
    """Returns the header's separator, or many lines'. Commas come last: names have them too."""
    repeated = [one for one in "\t;," if sum(one in line for line in lines) > 1]
    for line in lines[:30]:
        for separator in repeated:
            cells = [cell for cell in line.split(separator, 20) if cell.strip()]
            if len(cells) > 1 and any(name_parts(cell[:100]) for cell in cells):
                return separator
    plain = [one.strip(" ,;")[:250] for one in lines[:200] if not re.search("[,;] .", one)]
    has_name = any(names.is_full(names.split_note(one)[0]) and not is_title(one) for one in plain)
    if has_name and not any(re.search(r"\t|[,;][^\s,;]", line) for line in lines):
        return _NO_SEPARATOR  # a typed list, in which commas are punctuation
    between = {one: sum(one in line.strip(" " + one) for line in lines) for one in "\t;,"}
    for separator, count in between.items():
        if count * 2 >= max(between.values()) > 0 and count * 3 > len(lines):
            return separator
    return ";" if any(";" in line for line in lines) else _NO_SEPARATOR


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = (line + "\n" for line in text.split("\n"))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _record(line: str, separator: str) -> list[str]:
    """Parses a line alone, so that a quote left open swallows no pupil below it."""
    try:
        return next(_records(line, separator))
    except csv.Error:
        return line.split(separator)
