"""Lays a sheet out for the preview: every row, with what was made of it."""

from msgspec import Struct

from polyana.classroom.roster.guess import Guess
from polyana.classroom.roster.pupil_rows import Doubt, Skip
from polyana.classroom.roster.rows import MAX_COLUMNS
from polyana.classroom.roster.vocabulary import Part


class RosterRow(Struct):
    """A row of the sheet. One that is skipped has the names that it would have as a pupil."""

    number: int
    cells: list[str]
    full_name: str
    name: str
    #: What stood beside the name, and was cut off.
    note: str
    class_name: str
    skipped: Skip | None
    doubt: Doubt | None


class RosterGrid(Struct):
    sheet: int
    #: What each column was taken for.
    parts: list[Part]
    rows: list[RosterRow]


def make_grid(sheet: int, guess: Guess) -> RosterGrid:
    width = min(max((max(one.row.cells) + 1 for one in guess.entries), default=0), MAX_COLUMNS)
    parts, rows = dict(guess.parts), []
    if len(joined := guess.columns("whole")) > 1:
        last, first = joined[:2] if guess.order == "last_first" else (joined[-1], joined[0])
        for at in joined:
            parts[at] = "last" if at == last else "first" if at == first else "middle"
    for one in guess.entries:
        cells = [one.row.cells.get(at, "")[:60] for at in range(width)]
        read = one.name, one.pupil.short_name, one.note, one.class_name, one.skipped, one.doubt
        rows.append(RosterRow(one.row.number, cells, *read))
    return RosterGrid(sheet, [parts.get(at, "none") for at in range(width)], rows)
