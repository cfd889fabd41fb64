"""Guesses which rows of a sheet are pupils, and says why each of the others is skipped."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile
from statistics import median_low
from typing import Literal

from polyana.classroom.roster import names, vocabulary
from polyana.classroom.roster.columns import Headings, is_numbered
from polyana.classroom.roster.rows import Row, most
from polyana.classroom.roster.vocabulary import (
    ADULT,
    LIST_WORDS,
    SECTIONS,
    is_label,
    is_title,
    words,
)

Skip = Literal["heading", "title", "no_name", "adult", "left", "name_too_long", "formula"]
Doubt = Literal["unusual", "order", "shared_line", "status"]

_NAME = re.compile(r"[^\W\d_]|^=\w|[\u2600-\u27bf\U0001f000-\U0001faff]")  # a letter or an emoji
#: Garbled letters, a digit, a sign, the trace of a note, or six words.
_ODD = re.compile(r"\b[а-я][А-Я]|\d|[^\w ,.'’ʼ-]| -|-[a-z]{6}|^\w+ \w+ [MFМЖ]$|( \S+){5}")
_BETWEEN_NAMES = re.compile(r"[;,] (?![^()]*\))(?:и |and )?| (?:и|and) |(?<=\w\w)\.$")


@dataclass
class Entry:
    """A row, with what was made of it."""

    row: Row
    cells: list[str]  # the name's cells, without their notes
    name: str
    note: str
    skipped: Skip | None = None
    doubt: Doubt | None = None
    class_name: str = ""
    pupil: names.Pupil = field(init=False)


def split_shared_lines(rows: list[Row]) -> list[Row]:
    """Gives each name a row of its own, where a list with no columns has several on a line."""
    listed = [row for row in rows if not is_title(row.line) or len(row.cells) > 2]
    if listed[1:] and most(len(row.cells) > 1 for row in listed):
        return rows
    split = []
    for row in rows:
        title, _, line = "; ".join(row.cells.values()).rpartition(": ")
        pieces = list(filter(None, _BETWEEN_NAMES.split(line)))
        bare = [names.split_note(piece)[0] for piece in pieces]
        if _are_people(bare, is_alone=not listed[1:]) and vocabulary.detail(title) != "adult":
            split += [Row(row.number, {0: one}) for one in [f"{title}:"] * bool(title) + pieces]
        else:
            split.append(row)
    return split


def _are_people(pieces: list[str], *, is_alone: bool) -> bool:
    """Whether the pieces of a line are each a person, and not the parts of one name, or notes."""
    if len(pieces) < 2 or not all(len(one) > 1 and _NAME.search(one) for one in pieces):
        return False
    if len(pieces) > (2 if is_alone else 3):
        is_one = not pieces[3:] and any(names.is_patronymic(one.split()[0]) for one in pieces[1:])
        return not is_one and len(set(map(names.is_capitalised, pieces))) == 1
    if all(map(names.is_full, pieces)):  # but not "Garcia Lopez, Maria Jose"
        return not all(map(names.is_first_name, pieces[1].split()))
    return is_alone and any(all(map(it, pieces)) for it in (names.is_first_name, names.is_surname))


def read_rows(rows: list[Row], end: int, headings: Headings, columns: list[int]) -> list[Entry]:
    """Returns an entry for each row. The header ends at `end`, and `columns` hold the names."""
    entries = []
    for at, row in enumerate(rows):
        is_moved = not end and list(row.cells) == [0] and names.is_full(row.line)  # has no number
        split = [names.split_note(row.cells.get(one, "")) for one in ([0] if is_moved else columns)]
        cells, notes = ([one[side] for one in split if one[side]] for side in (0, 1))
        above: Skip | None = "heading" if at == end - 1 else "title" if at < end else None
        entries.append(Entry(row, cells, " ".join(cells), " ".join(notes), above))
    body, first = entries[end:], min(columns, default=0)
    counted = Counter(re.sub(r"\d+", "0", one.name) for one in body if names.has_letters(one.name))
    leads = (is_label(row.line) for row in rows[end : end + 20])  # a column may hold teachers
    has_labels = ADULT.search(words(headings.get(0, ""))) or (body[2:] and most(leads))
    for entry in body:  # "Pupil 1" is no title, where most rows are like it
        if counted[re.sub(r"\d+", "0", entry.name)] * 2 <= max(2, len(body)):
            entry.skipped = _skip_by_words(entry, first, has_labels=bool(has_labels))
    _skip_by_shape([entry for entry in body if not entry.skipped], is_headed=end > 0)
    _skip_by_details([entry for entry in body if not entry.skipped], headings)
    _follow_titles(entries)
    return entries


def _skip_by_words(entry: Entry, first_column: int, *, has_labels: bool) -> Skip | None:
    row, name = entry.row, entry.name
    column, lead = next(iter(row.cells.items()))
    if not _NAME.search(name):
        return "title" if column < first_column and names.has_letters(lead) else "no_name"
    if all(map(vocabulary.name_parts, entry.cells)):
        return "heading"  # again on a later page, or its second row
    is_labelled = is_label(lead) and not has_labels
    return "title" if is_labelled or is_title(name if len(row.cells) > 1 else row.line) else None


def _skip_by_shape(entries: list[Entry], *, is_headed: bool) -> None:
    """Doubts each name that is unlike most, and skips it if it stands apart at either end."""
    rows = [entry.row for entry in entries]
    usual = [one.name for one in entries if names.looks_like_person(one.name)]
    usual = usual if len(usual) * 3 > len(rows) else [one.name for one in entries]
    full, capitalised = most(map(names.can_split, usual)), most(map(names.is_capitalised, usual))
    numbered, wide = most(map(is_numbered, rows[1:])), most(len(row.cells) > 1 for row in rows)
    figures = [at for at in range(10) if most(row.cells.get(at, "")[:1].isdigit() for row in rows)]
    gaps = [at for at in range(1, len(rows)) if rows[at].number - rows[at - 1].number > 1]
    gaps = gaps if len(gaps) <= 2 and len(gaps) * 2 < len(rows) else []
    spaces = median_low([name.count(" ") for name in usual] or [0])
    for entry in entries:
        name = entry.name
        is_like = names.can_split(name) >= full and names.is_capitalised(name) >= capitalised
        given = sum(names.is_first_name(it) or names.is_patronymic(it) for it in name.split())
        is_long = spaces and name.count(" ") > max(spaces, given)  # a note, or a double surname
        has_keyword = LIST_WORDS.search(words(name)) and not names.looks_like_person(name)
        if is_long or has_keyword or not is_like or _ODD.search(name):
            entry.doubt = "unusual"

    def is_stray(at: int, *, is_top: bool) -> bool:
        row, name = rows[at], entries[at].name
        if (numbered and is_numbered(row)) or any(map(names.is_first_name, name.split()[:4])):
            return False
        is_plain = name[0].isupper() and not re.search(r"[^\w .,:'’©-]", name)
        is_odd = bool(entries[at].doubt) and is_plain and not names.is_full(name)
        apart = any(at < gap <= 3 for gap in gaps[:1]) if is_top else at in gaps
        lacks = any(not row.cells.get(one, "" if is_odd else "0")[:1].isdigit() for one in figures)
        is_phrase = (wide or name.count(" ") > 2) and not names.is_capitalised(name)
        if is_odd and (is_phrase or wide > (len(row.cells) > 1) or re.search(r"\b20\d\d\b", name)):
            return True
        may_be_title = is_odd or (is_top and not is_headed and not names.looks_like_person(name))
        return may_be_title and (apart or numbered or lacks)

    top = list(takewhile(lambda at: is_stray(at, is_top=True), range(len(rows) - 1)))
    foot = takewhile(lambda at: is_stray(at, is_top=False), range(len(rows) - 1, len(top), -1))
    for at in [*top, *foot]:
        entries[at].skipped, entries[at].doubt = "title", "unusual"


def _skip_by_details(entries: list[Entry], headings: Headings) -> None:
    """Skips adults, and pupils who have left, by a note or by the other cells of their rows."""
    for column in [*{at for one in entries for at in one.row.cells}, -1]:  # -1 is for the notes
        cells = [one.row.cells.get(column, one.note if column < 0 else "") for one in entries]
        skips = vocabulary.read_details(headings.get(column, ""), cells)
        for entry, cell in zip(entries, cells, strict=True):
            if cell in skips and cell not in entry.cells:
                entry.skipped = entry.skipped or skips[cell]
                entry.doubt = entry.doubt if skips[cell] else "status"


def _follow_titles(entries: list[Entry]) -> None:
    """Applies a title to the rows below it: it may name their class, or say that they are staff."""
    class_name, section = "", None
    for at, entry in enumerate(entries):
        if entry.skipped not in ("title", "heading"):
            entry.class_name, entry.skipped = class_name, entry.skipped or section
        elif len(entry.row.cells) < (3 if entry.skipped == "title" else 2):
            class_name = vocabulary.class_in_title(line := entry.row.line) or class_name
            is_signed = line[-1] == ":" and vocabulary.detail(line) == "adult"
            section = "adult" if is_signed and not entries[at + 3 :] else SECTIONS.get(words(line))
