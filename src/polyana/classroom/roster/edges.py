"""Titles and footers in unknown words, which give themselves away by their shape."""

import re
from itertools import pairwise

from polyana.classroom.roster import names
from polyana.classroom.roster.columns import is_numbered, name_in
from polyana.classroom.roster.rows import Row, most

_LONGEST_TITLE = 3  # lines


def trim(rows: list[Row], columns: list[int], *, headed: bool) -> list[Row]:
    """Drops from both ends the rows that do not fit the list's pattern."""
    name_of = {id(row): name_in(row, columns).line for row in rows}
    numbered = most(map(is_numbered, rows[1:]))
    wide = most(len(row.cells) > 1 for row in rows)
    capitalised = most(map(names.is_capitalised, name_of.values()))
    full = most(map(names.can_split, name_of.values()))
    gaps = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number - a.number > 1]

    def misfit(row: Row, *, top: bool, apart: bool) -> bool:
        name = name_of[id(row)]
        if numbered and is_numbered(row):
            return False
        if wide and len(row.cells) > 1:
            return top and _heads_figures(row, rows[1:]) and not names.looks_like_person(name)
        name = name.partition(" (")[0]
        sentence = capitalised and name[0].isupper() and not names.is_capitalised(name)
        if any(map(names.is_given, name.split()[:2])):
            return False
        if (sentence and name.count(" ") > 2) or re.search(r"\b20\d\d\b", name):
            return True
        if names.can_split(name) and names.looks_like_person(name):
            return False
        if sentence or (full and " " not in name and names.looks_like_name(name)):
            return apart or numbered or wide
        stands_out = apart and names.looks_like_name(name) and known(rows[gaps[0] :])
        return top and (numbered or stands_out)

    def known(rest: list[Row]) -> bool:
        return most(names.looks_like_person(name_of[id(row)]) for row in rest)

    few_gaps = 0 < len(gaps) <= 2 and len(gaps) * 2 < len(rows)
    title_end = gaps[0] if few_gaps and gaps[0] <= min(_LONGEST_TITLE, len(rows) // 2) else 0
    start, stop = 0, len(rows)
    while (
        not headed and stop - start > 1 and misfit(rows[start], top=True, apart=start < title_end)
    ):
        start += 1
    while stop - start > 1 and misfit(
        rows[stop - 1], top=False, apart=few_gaps and stop - 1 in gaps
    ):
        stop -= 1
    return rows[start:stop]


def _heads_figures(row: Row, below: list[Row]) -> bool:
    """A header in unknown words still shows itself by a word above a column of figures."""
    return any(
        cell.isalpha() and most(other.cells.get(column, "")[:1].isdigit() for other in below)
        for column, cell in list(row.cells.items())[:10]
    )
