"""Each pupil's part of a homework, and how much of it they have done.

A part is stored among the pupil's own entries, so that it is deleted with them, and so that a later
goal or class does not change homework that is over. What is done is read from their answers each
time, since those that were given offline come late.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from msgspec import Struct, json

from polyana.classroom.homework import Homework, day_at, tables_within, today
from polyana.common.errors import StoreError
from polyana.learning.days import DAY, EPOCH
from polyana.learning.goal import Goal
from polyana.profiles.store import Entry
from polyana.store.database import Database
from polyana.store.queries import homework as queries

#: So many answers in the tables make a day count, right or wrong. It is a short round.
ANSWERS_A_DAY = 10
#: These kinds of entry are the teacher's, and so are never imported.
PART, ON_PAPER = "homework", "homework-on-paper"


class Part(Struct, frozen=True):
    #: The day on which the pupil got the homework.
    since: date
    tables: tuple[int, ...]
    #: All the tables that they have had in it, so that a change takes no day away.
    counted: tuple[int, ...]
    days: int
    format: Literal[1] = 1


class Work(NamedTuple):
    part: Part
    #: How many answers in the tables each day has had.
    answers: dict[date, int]
    on_paper: bool

    @property
    def days_done(self) -> list[date]:
        return sorted(day for day, count in self.answers.items() if count >= ANSWERS_A_DAY)

    @property
    def is_done(self) -> bool:
        return self.on_paper or len(self.days_done) >= self.part.days


async def assign(database: Database, homework: Homework, ids: Collection[str]) -> dict[str, Part]:
    """Returns these pupils' parts. Until the homework is over, it brings them up to date."""
    found = await database.read(queries.find_entries, ids, f"{PART}:{homework.id}")
    stored = {id: json.decode(data, type=Part) for id, data in found.items()}
    day = today(database.clock, homework.utc_offset)
    if day > homework.last_day:
        return stored
    goals = await database.read(queries.read_goals, ids)
    parts = {id: _part(homework, goals[id], stored.get(id), day) for id in ids}
    if changed := {
        id: _entry(database, PART, homework, part)
        for id, part in parts.items()
        if part != stored.get(id)
    }:
        with suppress(StoreError):  # the next reader stores them
            await database.write(queries.save_entries, changed)
    return parts


def _part(homework: Homework, goal: Goal, old: Part | None, day: date) -> Part:
    """A latecomer is asked for no more days than were left."""
    since = old.since if old else max(day, homework.first_day)
    tables = tables_within(homework.tables, goal)
    earlier = old.counted if old and day >= homework.first_day else ()
    days = min(homework.days, (homework.last_day - since).days + 1)
    return Part(since, tables, tuple(sorted({*tables, *earlier})), days)


async def read_work(
    database: Database, homework: Homework, ids: Collection[str]
) -> dict[str, Work]:
    """Leaves out the pupils who came after the homework was over."""
    parts, clock = await assign(database, homework, ids), database.clock
    # The margins hold every time zone.
    since = ((homework.first_day - EPOCH).days - 1) * DAY
    until = clock.from_wall_time(((homework.last_day - EPOCH).days + 2) * DAY)
    answers: defaultdict[str, Counter[date]] = defaultdict(Counter)
    for one in await database.read(queries.answers_between, parts.keys(), since, until):
        counted = parts[one.profile_id].counted
        if one.row_count in counted or one.row_size in counted:
            offset = homework.utc_offset if one.utc_offset is None else one.utc_offset
            day = day_at(clock, one.answered_at, offset)
            if homework.first_day <= day <= homework.last_day:
                answers[one.profile_id][day] += 1
    on_paper = await database.read(queries.find_entries, ids, f"{ON_PAPER}:{homework.id}")
    return {id: Work(part, dict(answers[id]), id in on_paper) for id, part in parts.items()}


async def set_on_paper(database: Database, homework: Homework, id: str, is_done: bool) -> None:
    entry = _entry(database, ON_PAPER, homework, {"format": 1})
    if is_done:
        await database.write(queries.save_entries, {id: entry})
    else:
        await database.write(queries.delete_entries, [id], [entry.id])


async def withdraw(database: Database, class_id: str, homework_id: str) -> None:
    """Deletes the homework with the pupils' parts. Their answers stay."""
    entry_ids = [f"{kind}:{homework_id}" for kind in (PART, ON_PAPER)]
    await database.write(queries.delete_homework, class_id, homework_id, entry_ids)


def _entry(database: Database, kind: str, homework: Homework, data: object) -> Entry:
    now = database.clock.wall_time(database.clock.now())
    return Entry(f"{kind}:{homework.id}", kind, now, json.encode(data).decode())
