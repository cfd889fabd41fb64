"""Guesses one sheet: its columns, its pupils, their classes, and the parts of their names."""

import re
from collections import Counter
from collections.abc import Sequence

from polyana.classroom.roster import names
from polyana.classroom.roster.columns import find_header, guess_class, guess_names, texts_of
from polyana.classroom.roster.names import Order
from polyana.classroom.roster.pupil_rows import Entry, read_rows, split_shared_lines
from polyana.classroom.roster.refusals import MAX_FULL_NAME_LENGTH, refusal
from polyana.classroom.roster.rows import Sheet, most
from polyana.classroom.roster.vocabulary import Part, class_key, is_label, is_title, name_parts

_SAMPLE_ROWS = 100  # columns are judged by about this many rows
_BROKEN_FORMULA = re.compile(r"=.*(\b[A-Z]{1,3}\$?\d|[A-Z]\(|\[)|#(REF!|N/A|NAME\?|VALUE!|ССЫЛКА!)")


class Guess:
    """What a sheet was taken for, where the arguments do not say."""

    def __init__(
        self, sheet: Sheet, columns: Sequence[int], parts: Sequence[Part], order: Order | None
    ) -> None:
        end, self.headings = find_header(rows := sheet.rows)
        if len(self.headings) < 2 and not columns:
            rows = rows[:end] + split_shared_lines(rows[end:])
        body = rows[end :: len(rows) // _SAMPLE_ROWS + 1]
        body = [row for row in body if len(row.cells) > 1 or not is_title(row.line)] or body
        body = [row for row in body if end or not is_label(row.line)] or body
        #: `rivals` are the columns to choose among, if the names' columns are in doubt.
        self.parts, self.rivals = guess_names(self.headings, texts_of(body))
        if missing := set(columns).difference(*(row.cells for row in rows)):
            raise refusal("no_such_column", index=min(missing))
        if columns:
            self.parts, self.rivals = dict.fromkeys(columns, "whole"), []
        for column in guess_class(self.headings, body):
            self.parts.setdefault(column, "class")
        if parts:
            self.parts, self.rivals = dict(enumerate(parts)), []

        named = self.columns("whole", "last", "first", "middle")
        self.entries = read_rows(rows, end, self.headings, named)
        lines = Counter(row.number for row in rows[end:])
        for entry in self.entries[end:]:
            if any(_BROKEN_FORMULA.match(entry.row.cells.get(at, "")) for at in named):
                entry.skipped = "formula"
            elif not entry.skipped and len(entry.name) > MAX_FULL_NAME_LENGTH:
                entry.skipped = "name_too_long"
            elif lines[entry.row.number] > 1 and len(lines) > 1:
                entry.doubt = "shared_line"
        self.kept = [entry for entry in self.entries if not entry.skipped]
        self._read_classes()
        headed = [one for at in named for one in name_parts(self.headings.get(at, ""))]
        self._split_names(order, ["last", "first"] if sheet.has_commas and named[1:] else headed)

    def columns(self, *parts: Part) -> list[int]:
        return sorted(column for column, part in self.parts.items() if part in parts)

    def _read_classes(self) -> None:
        """Reads each row's class from its columns, and gives each class its first spelling."""
        people = [one for one in self.entries if one.skipped not in ("title", "heading", "no_name")]
        columns, above = self.columns("class"), ""
        cells = ["".join(entry.row.cells.get(at, "") for at in columns) for entry in people]
        is_merged = any(cells) and not most(cells[1:])  # only a class's first pupil has its name
        spellings: dict[str, str] = {}
        for entry, cell in zip(people, cells, strict=True):
            above = cell or (above if is_merged else entry.class_name)
            entry.class_name = spellings.setdefault(class_key(above), above)

    def _split_names(self, answer: Order | None, headed: list[str]) -> None:
        """Finds the order of the words by the answer, by the names, or else by the headings."""
        column = {part: at for at, part in self.parts.items()}
        first, last, preferred = (column.get(one, -1) for one in ("first", "last", "preferred"))
        full = [entry.name for entry in self.kept if names.can_split(entry.name)]
        voters = [name for name in full if not names.has_comma(name)] or full
        votes = list(map(names.order_score, voters))
        lead = sum(votes) if abs(sum(votes)) * 3 > sum(map(abs, votes)) else 0
        if not lead and "last" in headed and headed[1:]:
            lead = -1 if headed[0] == "last" else 1
        is_open = bool(full) and -1 in (first, last)
        usual = -1 if is_open and re.search("[А-я]", voters[0]) else 1
        guessed: Order = "first_last" if (lead or usual) > 0 else "last_first"
        #: None if columns tell the parts, or no name has two words.
        self.order = (answer or guessed) if is_open else None
        first_leads = self.order == "first_last" if is_open else first < last
        #: A name to ask about, if nothing shows the order.
        self.sample = voters[0] if is_open and not answer and not lead else ""
        for entry in self.entries:
            cells = [entry.row.cells.get(at, "") for at in (first, last, preferred)]
            given, surname, known_as = (names.split_note(cell)[0] for cell in cells)
            if not (given and surname):
                is_exception = voters != full and names.has_comma(entry.name)
                score = 0 if answer and not is_exception else names.order_score(entry.name)
                given, surname = _split(entry, score, first_leads=first_leads)
            elif (rest := given.split()[1:]) and names.is_patronymic(rest[0]):
                given = given.split()[0]
            given = known_as if known_as and not names.can_split(known_as) else given
            entry.pupil = names.Pupil(entry.name, given, surname)


def _split(entry: Entry, score: int, *, first_leads: bool) -> tuple[str, str]:
    """Splits a name. If its score plainly runs the other way, that overrules the list's order."""
    if abs(score) == 2 and first_leads != (score > 0):
        entry.doubt = entry.doubt or "order"
    first_leads, cells = score > 0 if abs(score) > 2 else first_leads, entry.cells
    if len(cells) > 1 and not any(map(names.is_patronymic, cells[1:])):
        return (cells[0], cells[-1]) if first_leads else (cells[1], cells[0])
    return names.split_name(entry.name, first_leads=first_leads)
