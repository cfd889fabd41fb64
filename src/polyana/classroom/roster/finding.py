"""Sorts a sheet's rows into pupils, and the titles and footers around them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from polyana.classroom.roster import names, refusals
from polyana.classroom.roster.columns import (
    Choice,
    bare,
    choose_columns,
    contents,
    find_header,
    is_numbered,
    name_in,
)
from polyana.classroom.roster.edges import trim
from polyana.classroom.roster.headings import (
    announces_adult,
    is_label,
    is_other_heading,
    is_remark,
    read_heading,
)
from polyana.classroom.roster.rows import MOST_ROWS, Row, most


class Found(NamedTuple):
    entries: list[Row]  # the pupils' rows, with only their names' cells
    headings: dict[int, str]  # of every column
    columns: list[int]
    samples: dict[int, list[str]]  # of the columns to ask about, if there is doubt
    left_out: list[str]


def find_pupils(rows: list[Row], columns: Sequence[int] | None = None) -> Found:
    end, headings = find_header(rows)
    above, body = rows[:end], rows[end:]
    if len(headings) < 2 and not columns:
        body = _unfold(body, next(iter(headings), 0))
    likely = [row for row in body if is_numbered(row) or not _all_remarks(row)]
    choice = _given(columns, rows) if columns else choose_columns(headings, likely or body)

    kept, left_out = _sift(body, choice.columns, headings)
    pupils = trim(list(kept.values()), choice.columns, headed=bool(headings))
    inside = set(map(id, pupils))  # not by value: a list may have the same row twice
    left_out |= {index: row.line for index, row in kept.items() if id(row) not in inside}
    texts = contents(pupils) if choice.rivals else {}
    return Found(
        [name_in(row, choice.columns) for row in pupils],
        headings,
        choice.columns,
        {column: texts.get(column, [])[:3] for column in choice.rivals},
        [row.line for row in above] + [left_out[index] for index in sorted(left_out)],
    )


def _sift(
    body: list[Row], columns: list[int], headings: dict[int, str]
) -> tuple[dict[int, Row], dict[int, str]]:
    """The rows that may be pupils, and the texts that are not, each by its index in `body`."""
    labels_rare = not most(is_label(row.line) for row in body) or len(body) < 3
    series = _series([name_in(row, columns).line for row in body])
    kept, left_out = {}, {}
    for index, row in enumerate(body):
        if not headings and columns[:1] == [1] and _lacks_number(row):
            row = Row(row.number, {1: row.cells[0]})
        name = name_in(row, columns)
        is_at_foot = index > max(0, len(body) - 4)
        if _stem(name.line) == series:
            kept[index] = row
        elif (
            (headings and _repeats_header(row, headings, is_next=index == 0))
            or (not is_numbered(row) and labels_rare and is_label(row.line))
            or (is_at_foot and _is_announced(row, body[index - 1]))
            or _is_remark(row, name)
        ):
            left_out[index] = row.line
        elif _is_name(name.line):
            kept[index] = row
        elif stray := name.line or _misplaced(row, columns, headings):
            left_out[index] = stray
    return kept, left_out


def _given(columns: Sequence[int], rows: list[Row]) -> Choice:
    filled = {column for row in rows for column in row.cells}
    for column in columns:
        if column not in filled:
            raise refusals.no_such_column(column)
    return Choice(sorted(set(columns)), [])


def _is_name(text: str) -> bool:
    """Anything but a number, a date or a rule of dashes."""
    return bool(re.search(r"[^\W\d_]|^=\w|[\u2600-\u27bf\U0001f000-\U0001faff]", text))


def _series(lines: list[str]) -> str | None:
    """The word of a list like "Pupil 1", "Pupil 2", each of which alone would be a title."""
    for stem, count in Counter(map(_stem, set(lines))).most_common(1):
        if count > 1 and count * 2 > len(set(lines)) and names.has_letters(stem):
            return stem
    return None


def _stem(line: str) -> str:
    return re.sub(r"\d+", "0", line)


def _lacks_number(row: Row) -> bool:
    """A name added by hand, where the other rows have their number."""
    return list(row.cells) == [0] and names.can_split(row.line) and names.is_capitalised(row.line)


def _all_remarks(row: Row) -> bool:
    return is_remark(row.line) if len(row.cells) == 1 else is_label(row.line)


def _is_remark(row: Row, name: Row) -> bool:
    if is_numbered(row):
        return bool(name.cells) and is_label(name.line) and not names.looks_like_name(name.line)
    if len(row.cells) == 1:
        is_full = names.can_split(name.line) and names.is_capitalised(name.line)
        return is_remark(name.line) or (is_remark(row.line) and not is_full)  # "3 pupils"
    return is_remark(name.line) and not (len(name.cells) > 1 and names.looks_like_person(name.line))


def _is_announced(row: Row, above: Row) -> bool:
    """The teacher's name on the line after "Teacher:", at the foot of the list."""
    return announces_adult(above.line) and not is_numbered(row)


def _repeats_header(row: Row, headings: dict[int, str], *, is_next: bool) -> bool:
    """The header again on a later page, or a second row of it."""
    if is_next and not is_numbered(row):
        cells = row.cells.values()
        known = (read_heading(one) or (len(cells) > 1 and is_other_heading(one)) for one in cells)
        if all(known) and not names.looks_like_person(row.line):
            return True
    return row.line.casefold() == " ".join(headings.values()).casefold()


def _misplaced(row: Row, columns: list[int], headings: dict[int, str]) -> str:
    """The text of a row with no name, unless it goes on with the details of the pupil above."""
    (column, cell), *_ = row.cells.items()
    in_margin = column == 0 or (column == min(columns, default=0) - 1 and column not in headings)
    details = re.search(r"[^\W\d_]{4}", headings.get(column, "").casefold().replace("номер", ""))
    return bare(cell) if in_margin and not details and names.has_letters(cell) else ""


def _unfold(rows: list[Row], column: int) -> list[Row]:
    """Names that run along one line become a row each."""
    listed = [row for row in rows if len(row.cells) > 1 or not is_remark(row.line)]
    if len(listed) > 1:
        listed = [row for row in listed if not is_remark(row.line)]
    if len(listed) != 1:
        lines = [row for row in listed if len(row.cells) > 3]
        if len(lines) != 1 or any(len(row.cells) > 1 for row in listed if row is not lines[0]):
            return rows
        listed = lines
    line = listed[0]
    cells = list(line.cells.values())[:MOST_ROWS]
    title, colon, cells[0] = cells[0].rpartition(": ")
    if not _are_several_people([bare(cell) for cell in cells]):
        return rows
    cells[-1:] = re.split(r" (?:и|and) ", re.sub(r"^(и|and) |(?<=\w\w)\.$", "", cells[-1]))
    cells = [title + ":", *cells] if colon else cells
    at = rows.index(line)
    return rows[:at] + [Row(line.number, {column: cell}) for cell in cells if cell] + rows[at + 1 :]


def _are_several_people(cells: list[str]) -> bool:
    if len(cells) < 2 or not all(len(cell) > 1 and _is_name(cell) for cell in cells):
        return False
    if len(cells) == 2:
        kinds = (names.can_split, names.is_given, names.is_surname)
        return any(all(map(is_kind, cells)) for is_kind in kinds)
    return len(cells) > 3 or not any(" " not in one and names.is_patronymic(one) for one in cells)
