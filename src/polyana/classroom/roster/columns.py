"""Guesses a sheet's header, and what each column holds."""

import re
from collections.abc import Callable, Iterable
from typing import cast

from polyana.classroom.roster import names
from polyana.classroom.roster.rows import MAX_COLUMNS, Row, most
from polyana.classroom.roster.vocabulary import CLASS_CODE, Part, detail, is_title, name_parts

_MAX_HEADER_ROW = 30
_NOT_NAMES = re.compile(
    r"(?i)муж\w{0,4}\.?|жен(ский|\.)?|мальчик|девочка|да|нет|отл\w*|хор\w{0,3}|зач[её]т|male|female"
    r"|boy|girl|yes|no|true|false|present|absent|(in)?active|student|pupil|teacher|учени(к|ца)"
)
Headings = dict[int, str]
Texts = dict[int, list[str]]  # each column's cells, without their notes


def find_header(rows: list[Row]) -> tuple[int, Headings]:
    """Finds the likeliest header above the first few people, and the index of the row after it."""
    end, best, people = 0, (0, 0), 0
    one_column = all(len(row.cells) == 1 for row in rows)
    for at, row in enumerate(rows[:_MAX_HEADER_ROW]):
        if (score := _header_score(row, rows[max(0, at - 3) : at] + rows[at + 1 : at + 4])) > best:
            end, best = at + 1, score
        elif not is_title(row.line):
            people += any(names.looks_like_person(one[0]) for one in texts_of([row]).values())
        if people > (1 if end or one_column else 3) or (best[0] and sum(best) > 2 and at > end):
            break  # a title may name a teacher, but this is the list itself
    headings = dict(rows[end - 1].cells) if end else {}
    groups = rows[end - 2].cells if end > 1 else {}
    if len(groups) < 2 or not any(_header_score(rows[end - 2], [])):
        return end, headings
    for column in headings:  # a merged "Parent" may span its own Surname and Name
        group = groups.get(max((start for start in groups if start <= column), default=-1), "")
        headings[column] += f" {group}" if detail(group) == "adult" else ""
    return end, groups | headings


def _header_score(row: Row, around: list[Row]) -> tuple[int, int]:
    """Counts the cells that head names, and other headings. One that recurs nearby is a value."""
    cells, often = list(row.cells.items())[:MAX_COLUMNS], 2 if around[1:] else 1
    own = [cell for at, cell in cells if sum(one.cells.get(at) == cell for one in around) < often]
    named, others = (sum(bool(read(cell)) for cell in own) for read in (name_parts, detail))
    bare = [names.split_note(it)[0] for it in own if it.lower() != "mark" and not is_title(it)]
    if any(map(names.is_first_name, " ".join(bare).split())):
        return (named, others) if named > 1 else (0, 0)
    if named:
        return (named, others) if not is_numbered(row) or others else (0, 0)
    enough = len(cells) > 1 and (others > 1 or row.line.startswith(("№", "#")))
    return (0, others) if enough and not re.search(r"[\d:]", " ".join(own)) else (0, 0)


def is_numbered(row: Row) -> bool:
    found = names.NUMBERING.match(cell := next(iter(row.cells.values())))
    return bool(found and ("." in found[0] or cell.isdigit() or not is_title(cell)))


def texts_of(rows: Iterable[Row]) -> Texts:
    found: Texts = {}
    for row in rows:
        for column, cell in row.cells.items():
            if column < MAX_COLUMNS and (text := names.split_note(cell)[0]):
                found.setdefault(column, []).append(text)
    return dict(sorted(found.items()))


def guess_names(headings: Headings, texts: Texts) -> tuple[dict[int, Part], list[int]]:
    """Returns the columns of names. If it is in doubt, also the columns to choose among."""
    headed = [at for at in texts if name_parts(headings.get(at, ""))]
    lettered = _having(names.has_letters, headed, texts)
    headed = _having(names.looks_like_name, headed, texts) or lettered
    unknown = {at: texts[at] for at in texts if not detail(headings.get(at, ""))}
    if not headed:
        return _by_contents(unknown)
    found = _by_headings({at: name_parts(headings[at]) for at in headed}, texts)
    parts = {columns[0]: cast(Part, part) for part, columns in found.items()}
    is_half = len(parts) == 1 and not _having(names.can_split, parts, texts)
    free = _having(_could_be_name, [at for at in unknown if at not in headed and is_half], texts)
    while (at := max(parts) + 1) in free and at not in headings:  # under a merged heading
        parts = dict.fromkeys([*parts, at], "whole")
    if [*parts.values()] == ["last"] and free:
        given = _having(names.is_first_name, free, texts)
        return parts | {(given or free)[0]: "first"}, [] if len(given) == 1 else headed + free
    return parts, headed if any(columns[1:] for columns in found.values()) else []


def _by_headings(headed: dict[int, tuple[str, ...]], texts: Texts) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for column, parts in headed.items():
        found.setdefault("whole" if parts[1:] else parts[0], []).append(column)
    if spare := found.pop("preferred_last", None):
        found.setdefault("last", spare)
    if "preferred" in found and not found.keys() & {"first", "name", "whole"}:
        found["name"] = found.pop("preferred")
    if name := found.pop("name", None):  # it is whichever part is lacking, or else the whole
        part = "first" if "last" in found else "last" if "first" in found else "whole"
        other = texts[(found.get("last") or found.get("first") or name)[0]]
        is_whole = part in found or most(map(str.__contains__, texts[name[0]], other))
        found.setdefault("whole" if is_whole else part, []).extend(name)
    unused = ["first", "last"] if "whole" in found else []
    if "first" in found and "last" in found:  # "Ada Fenwick Rose" would hide the surname
        trails = found["first"] < found["last"] < found.get("middle", [])
        unused = ["whole", "middle"] if trails and texts[found["middle"][0]][0] < "А" else ["whole"]
    return {part: columns for part, columns in found.items() if part not in unused}


def _by_contents(texts: Texts) -> tuple[dict[int, Part], list[int]]:
    possible = _having(_could_be_name, texts, texts)
    varied = [at for at in possible if len(set(texts[at])) > 1 or len(texts[at]) < 3]
    found = _having(names.looks_like_name, varied, texts) or possible
    longest = max((len(texts[at]) for at in found), default=0)
    middle = _having(lambda cell: " " not in cell and names.is_patronymic(cell), found[1:], texts)
    found = [at for at in found if at in middle or len(texts[at]) * 2 > longest]
    found = _having(names.is_capitalised, found, texts) or found
    rest = [at for at in found if at not in middle]
    is_one_name = not _having(names.can_split, rest[:2], texts) and not any(
        _having(test, rest[:2], texts)[1:] for test in (names.is_first_name, names.is_surname)
    )
    taken = rest[: 2 if is_one_name else 1]
    return dict.fromkeys(found if taken == rest else taken, "whole"), [] if taken == rest else found


def _having(test: Callable[[str], object], columns: Iterable[int], texts: Texts) -> list[int]:
    """Returns those of the columns in which most cells pass the test."""
    return [column for column in columns if most(map(test, texts[column]))]


def _could_be_name(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", cell)) and not ("@" in cell or _NOT_NAMES.fullmatch(cell))


def guess_class(headings: Headings, rows: list[Row]) -> list[int]:
    """Returns the column of the class, or the two columns of its year and its letter."""
    texts = {at: [row.cells[at] for row in rows if at in row.cells] for at in range(MAX_COLUMNS)}

    def holding(pattern: str, *kinds: str | None) -> list[int]:
        headed = [at for at in texts if detail(headings.get(at, "")) in kinds]
        return _having(re.compile(pattern).fullmatch, headed, texts)

    years = holding(r"(?i)(year |y|grade )?\d\d?|k|r|reception", "year")
    found = holding(r"..+|\d", "class") or holding(CLASS_CODE, None, "year", "other") or years
    return found[:1] + holding(r"[^\W\d]", "letter", "class")[:1]
