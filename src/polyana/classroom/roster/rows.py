"""Sheets and rows of clean text, which every kind of file is turned into."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

MAX_ROWS = 5000  # filled rows: a large school, with its staff and parents
MAX_COLUMNS = 100  # the names are looked for in this many columns
_MAX_CELL_LENGTH = 250  # twice the longest name; bounds the work on a cell

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff]"
)
# Emoji and Eastern scripts need their joiners; beside Latin or Cyrillic they are strays.
_STRAY_JOINER = re.compile(r"(?<![^\0-\u052f])[\u200c\u200d]+|[\u200c\u200d]+(?![^\0-\u052f])")


class Row(NamedTuple):
    number: int  # from 1, as an editor shows it
    cells: dict[int, str]  # by column, from 0; none is empty

    @property
    def line(self) -> str:
        return " ".join(self.cells.values())


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # none is empty
    has_commas: bool = False  # its lines read like "Smith, John"


def make_rows(lines: Iterable[Iterable[tuple[int, str]]]) -> list[Row]:
    """Returns the filled rows, up to one past the limit, which is enough to refuse the list."""
    cut = (islice(line, MAX_ROWS) for line in lines)
    cells = ({at: text for at, cell in line if cell and (text := clean(cell))} for line in cut)
    return list(islice((Row(*row) for row in enumerate(cells, 1) if row[1]), MAX_ROWS + 1))


def clean(text: str) -> str:
    """Returns the text in NFC, with single plain spaces and no invisible characters."""
    text = " ".join(_INVISIBLE.sub("", text).split())[:_MAX_CELL_LENGTH]
    return unicodedata.normalize("NFC", " ".join(_STRAY_JOINER.sub("", text).split()))


def most(answers: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if answer else -1 for answer in answers) > 0
