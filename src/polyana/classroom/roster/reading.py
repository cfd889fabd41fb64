"""From a file's bytes to its pupils, with a question wherever there is doubt."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from polyana.classroom.roster import names, refusals
from polyana.classroom.roster.files import open_sheets
from polyana.classroom.roster.finding import Found, find_pupils
from polyana.classroom.roster.headings import read_heading
from polyana.classroom.roster.names import Order, Pupil
from polyana.classroom.roster.rows import MOST_ROWS, Row, Sheet, most

_BROKEN_FORMULA = re.compile(r"=.*(\b[A-Z]{1,3}\$?\d|[A-Z]\(|\[)|#(REF!|N/A|NAME\?|VALUE!|ССЫЛКА!)")


class Roster(NamedTuple):
    pupils: list[Pupil]  # in the file's order
    order: Order | None  # None when headings told the parts, or no name has two words
    questions: list[dict[str, Any]]
    left_out: list[str]  # titles, headers and footers


def read_roster(
    data: bytes,
    *,
    sheet: int | None = None,
    columns: Sequence[int] | None = None,
    order: Order | None = None,
) -> Roster:
    """The keyword arguments answer the roster's questions. Indexes count from 0."""
    sheets = open_sheets(data)
    if sheet is None:
        lists = _class_lists(sheets)
        if len(lists) > 1:
            offered = [
                {"index": index, "name": sheets[index].name, "pupils": len(found.entries)}
                for index, found in lists.items()
            ]
            return Roster([], None, [{"code": "which_sheet", "sheets": offered}], [])
        if not sheets:
            raise refusals.no_names()
        sheet = next(iter(lists), 0)
    if not 0 <= sheet < len(sheets):
        raise refusals.no_such_sheet(sheet, len(sheets))
    if len(sheets[sheet].rows) > MOST_ROWS:
        raise refusals.too_many_pupils()
    found = find_pupils(sheets[sheet].rows, columns)
    _check(found.entries)
    pupils, order, questions = _split_names(found, order, commas=sheets[sheet].commas)
    if found.samples:
        offered = [
            {"index": index, "heading": found.headings.get(index, ""), "samples": samples}
            for index, samples in found.samples.items()
        ]
        questions.insert(0, {"code": "which_columns", "columns": offered})
    return Roster(pupils, order, questions, found.left_out)


def _class_lists(sheets: list[Sheet]) -> dict[int, Found]:
    """The sheets that hold different lists of names. Notes beside a list are not one."""
    if len(sheets) < 2:
        return {}
    lists: dict[tuple[str, ...], tuple[int, Found]] = {}
    for index, sheet in enumerate(sheets):
        if (found := find_pupils(sheet.rows[:MOST_ROWS])).entries:
            lists.setdefault(tuple(entry.line for entry in found.entries), (index, found))
    likely = {index: found for index, found in lists.values() if _is_class_list(found)}
    return likely or dict(lists.values())


def _is_class_list(found: Found) -> bool:
    lines = [entry.line for entry in found.entries]
    if any(map(read_heading, found.headings.values())) or most(map(names.looks_like_person, lines)):
        return True
    return len(lines) > 2 and most(
        names.looks_like_name(line) and names.is_capitalised(line) for line in lines
    )


def _check(entries: list[Row]) -> None:
    if len(entries) > refusals.MOST_PUPILS:
        raise refusals.too_many_pupils()
    for entry in entries:
        if any(map(_BROKEN_FORMULA.match, entry.cells.values())):
            raise refusals.formula(entry.number)
        if len(entry.line) > refusals.LONGEST_NAME:
            raise refusals.name_too_long(entry.number)
    if not entries or most(entry.line.count(" ") > 6 for entry in entries):  # none, or prose
        raise refusals.no_names()


def _split_names(
    found: Found, answer: Order | None, *, commas: bool
) -> tuple[list[Pupil], Order | None, list[dict[str, Any]]]:
    promised = {column: read_heading(found.headings.get(column, "")) for column in found.columns}
    if ends := _headed_parts(promised):
        return [_from_columns(entry, *ends) for entry in found.entries], None, []
    sample = next((entry.line for entry in found.entries if names.can_split(entry.line)), None)
    if sample is None:
        return [Pupil(entry.line, entry.line, "") for entry in found.entries], None, []

    said = [part for parts in promised.values() for part in parts if part in ("first", "last")]
    order = answer or names.guess_order(names.leaning(entry.line) for entry in found.entries)
    if commas and len(found.columns) == 2 and not answer:
        order = order or "last_first"
    if not order and len(set(said)) == 2:
        order = "first_last" if said[0] == "first" else "last_first"
    questions = [] if order else [{"code": "which_order", "sample": sample}]
    order = order or ("last_first" if re.search("[А-я]", sample) else "first_last")
    return [_split(entry, order, firm=bool(answer)) for entry in found.entries], order, questions


def _headed_parts(promised: dict[int, list[Any]]) -> tuple[int, int] | None:
    """The columns of the first name and of the surname, if the headings tell them."""
    column = {
        parts[0]: one for one, parts in promised.items() if parts[:2] != ["last", "first"] and parts
    }
    if "name" in column:
        column.setdefault("last" if "first" in column else "first", column["name"])
    return (column["first"], column["last"]) if {"first", "last"} <= set(column) else None


def _from_columns(entry: Row, first_column: int, last_column: int) -> Pupil:
    first, last = entry.cells.get(first_column), entry.cells.get(last_column, "")
    if not first:  # perhaps the whole name, in merged cells
        order: Order = "first_last" if first_column < last_column else "last_first"
        return _split(entry, order, firm=False)
    if not last and abs(names.leaning(first)) > 1:
        return _split(entry, "first_last" if names.leaning(first) > 0 else "last_first", firm=True)
    given, *rest = first.split()
    return Pupil(entry.line, given if rest and names.is_patronymic(rest[0]) else first, last)


def _split(entry: Row, order: Order, *, firm: bool) -> Pupil:
    """Unless the order is the teacher's, a name that plainly runs the other way is let do so."""
    name, cells = entry.line, list(entry.cells.values())
    if not firm and abs(leaning := names.leaning(name)) > 2:
        order = "first_last" if leaning > 0 else "last_first"
    if len(cells) > 1 and not any(map(names.is_patronymic, cells[1:])):
        first, last = (cells[0], cells[-1]) if order == "first_last" else (cells[1], cells[0])
        return Pupil(name, first, last)
    return Pupil(name, *names.split_name(name, order))
