"""Titles and footers in unknown words, which give themselves away by their shape."""

import re
from itertools import pairwise

from polyana.classroom.roster import names
from polyana.classroom.roster.columns import is_numbered, name_in
from polyana.classroom.roster.rows import Row, most

_LONGEST_TITLE = 3  # lines
_YEAR = re.compile(r"\b20\d\d\b")


def trim(rows: list[Row], columns: list[int], *, headed: bool) -> list[Row]:
    """Drops from both ends the rows that do not fit the list's pattern."""
    pattern = _Pattern(rows, columns)
    first, last = 0, len(rows) - 1
    while not headed and first < last and pattern.is_title(first):
        first += 1
    while first < last and pattern.is_footer(last):
        last -= 1
    return rows[first : last + 1]


class _Pattern:
    """What most of a list's rows are like. A row is named by its index."""

    def __init__(self, rows: list[Row], columns: list[int]) -> None:
        self._rows = rows
        self._names = [name_in(row, columns).line for row in rows]
        self._numbered = most(map(is_numbered, rows[1:]))
        self._wide = most(len(row.cells) > 1 for row in rows)
        self._capitalised = most(map(names.is_capitalised, self._names))
        self._full = most(map(names.can_split, self._names))
        gaps = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number - a.number > 1]
        #: The rows that follow an empty one, if that is rare enough to set something apart.
        self._after_gaps = gaps if len(gaps) <= 2 and len(gaps) * 2 < len(rows) else []

    def is_title(self, at: int) -> bool:
        row, name = self._rows[at], self._names[at]
        if self._numbered and is_numbered(row):
            return False
        if self._wide and len(row.cells) > 1:
            return _heads_figures(row, self._rows[1:]) and not names.looks_like_person(name)
        name, body = _without_note(name), next(iter(self._after_gaps), 0)
        apart = at < body <= min(_LONGEST_TITLE, len(self._rows) // 2)
        if (verdict := self._is_no_name(name, apart)) is not None:
            return verdict
        people_follow = apart and most(map(names.looks_like_person, self._names[body:]))
        return self._numbered or (people_follow and names.looks_like_name(name))

    def is_footer(self, at: int) -> bool:
        row = self._rows[at]
        if (self._numbered and is_numbered(row)) or (self._wide and len(row.cells) > 1):
            return False
        return bool(self._is_no_name(_without_note(self._names[at]), at in self._after_gaps))

    def _is_no_name(self, name: str, apart: bool) -> bool | None:
        """None if its words do not tell."""
        is_sentence = self._capitalised and name[0].isupper() and not names.is_capitalised(name)
        if any(map(names.is_given, name.split()[:2])):
            return False
        if (is_sentence and name.count(" ") > 2) or _YEAR.search(name):
            return True
        if names.can_split(name) and names.looks_like_person(name):
            return False
        if is_sentence or (self._full and " " not in name and names.looks_like_name(name)):
            return apart or self._numbered or self._wide
        return None


def _without_note(name: str) -> str:
    return name.partition(" (")[0]


def _heads_figures(row: Row, below: list[Row]) -> bool:
    """A header in unknown words still shows itself by a word above a column of figures."""
    return any(
        cell.isalpha() and most(other.cells.get(column, "")[:1].isdigit() for other in below)
        for column, cell in list(row.cells.items())[:10]
    )
