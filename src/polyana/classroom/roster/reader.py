"""Reads the pupils from a file's bytes, and asks a question wherever there is doubt."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from polyana.classroom.roster import names
from polyana.classroom.roster.columns import texts_of
from polyana.classroom.roster.files import open_sheets
from polyana.classroom.roster.grid import RosterGrid, make_grid
from polyana.classroom.roster.guess import Guess
from polyana.classroom.roster.names import Order, Pupil
from polyana.classroom.roster.refusals import MAX_FULL_NAME_LENGTH, MAX_PUPILS, refusal
from polyana.classroom.roster.rows import MAX_ROWS, Sheet, most
from polyana.classroom.roster.vocabulary import SECTIONS, Part, class_key, name_parts, words


class SheetOption(Struct):
    index: int
    name: str
    pupils: int


class ColumnOption(Struct):
    index: int
    heading: str
    samples: list[str]


class WhichSheet(Struct, tag_field="code", tag="which_sheet"):
    """Several sheets hold different lists."""

    sheets: list[SheetOption]


class WhichColumns(Struct, tag_field="code", tag="which_columns"):
    """Several columns hold names, and no heading tells which are the pupils'."""

    columns: list[ColumnOption]


class WhichOrder(Struct, tag_field="code", tag="which_order"):
    """Nothing tells whether the first name or the surname comes first."""

    sample: str


Question = WhichSheet | WhichColumns | WhichOrder


class Roster(NamedTuple):
    pupils: list[Pupil]  # in the file's order
    order: Order | None
    questions: list[Question]
    left_out: list[str]  # titles, headers, footers, adults, and pupils who have left
    classes: list[str]  # if there are several
    sheets: list[SheetOption]  # those that are not empty
    grid: RosterGrid | None


def read_roster(
    data: bytes,
    *,
    sheet: int | None = None,
    columns: Sequence[int] = (),
    parts: Sequence[Part] = (),
    order: Order | None = None,
    class_name: str | None = None,
    every_sheet: bool = False,
    grid: bool = False,
) -> Roster:
    """Reads a class list. The keyword arguments answer its questions, with indexes from 0.

    With `every_sheet`, each sheet is a class. With `grid`, a bad row is shown, not refused.
    """
    sheets = open_sheets(data)
    if sheet is not None and not 0 <= sheet < len(sheets):
        raise refusal("no_such_sheet", index=sheet, count=len(sheets))
    if not any(names.has_letters(row.line) for one in sheets for row in one.rows):
        raise refusal("no_names")
    guesses = {at: Guess(one, (), (), None) for at, one in enumerate(sheets) if one.rows}
    options = {at: SheetOption(at, sheets[at].name, len(one.kept)) for at, one in guesses.items()}
    filled, wanted = list(options.values()), class_key(class_name or "")
    chosen = _class_lists(sheets, guesses, wanted) if sheet is None else [sheet]
    if chosen[1:] and (not (every_sheet or class_name) or any(guesses[at].rivals for at in chosen)):
        return Roster([], None, [WhichSheet([options[at] for at in chosen])], [], [], filled, None)

    pupils, classes, left_out = [], [], []
    for at in chosen:
        if len(sheets[at].rows) > MAX_ROWS:
            raise refusal("too_many_pupils", limit=MAX_PUPILS)
        is_guessed = at in guesses and not (columns or parts or order)
        guess = guesses[at] if is_guessed else Guess(sheets[at], columns, parts, order)
        if not grid:
            _check(guess)
        title = sheets[at].name if len({one.class_name for one in guess.kept}) == 1 else ""
        for one in guess.entries:
            if not one.skipped:
                classes.append(one.class_name or title)
                if not class_name or wanted in (class_key(one.class_name), class_key(title)):
                    pupils.append(one.pupil)
            elif one.skipped != "no_name":
                left_out.append(one.name if one.skipped in ("adult", "left") else one.row.line)
    named = list(dict.fromkeys(filter(None, classes)))
    if class_name and not pupils and not guess.rivals:
        raise refusal("no_such_class", name=class_name, classes=", ".join(named) or "none")
    several, shown = named if len(set(classes)) > 1 else [], make_grid(at, guess) if grid else None
    return Roster(pupils, guess.order, _ask(guess), left_out, several, filled, shown)


def _class_lists(sheets: list[Sheet], guesses: dict[int, Guess], wanted: str) -> list[int]:
    """Returns the sheets that hold different lists of pupils. Notes and staff do not count."""
    lists, likely = dict[tuple[str, ...], int](), []
    for at, guess in guesses.items():
        if wanted and class_key(sheets[at].name) == wanted:
            return [at]
        listed = tuple(entry.name for entry in guess.kept)
        if listed and lists.setdefault(listed, at) == at and words(sheets[at].name) not in SECTIONS:
            plain = sum(not one.doubt for one in guess.kept if names.is_capitalised(one.name))
            is_list = plain * 2 > max(len(listed), 2) or most(map(names.looks_like_person, listed))
            likely += [at] if is_list or any(map(name_parts, guess.headings.values())) else []
    return likely or [*lists.values()] or [min(guesses)]


def _check(guess: Guess) -> None:
    for entry in guess.entries:
        if entry.skipped == "formula":
            raise refusal("formula", row=entry.row.number)
        if entry.skipped == "name_too_long":
            raise refusal("name_too_long", row=entry.row.number, limit=MAX_FULL_NAME_LENGTH)
    if not guess.kept or most(entry.name.count(" ") > 6 for entry in guess.kept):  # or it is prose
        raise refusal("no_names")
    if max(Counter(entry.class_name for entry in guess.kept).values()) > MAX_PUPILS:
        raise refusal("too_many_pupils", limit=MAX_PUPILS)


def _ask(guess: Guess) -> list[Question]:
    texts, headings = texts_of(entry.row for entry in guess.kept[:20]), guess.headings
    rivals = [ColumnOption(at, headings.get(at, ""), texts.get(at, [])[:3]) for at in guess.rivals]
    questions: list[Question] = [WhichColumns(rivals)] if rivals else []
    return [*questions, WhichOrder(guess.sample)] if guess.sample else questions
