"""A class's homework: some times tables, on so many days, by a last day.

A class has one at a time, so that a child is told one thing.
"""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct, json

from polyana.common.clock import Clock
from polyana.common.errors import NotFound
from polyana.core.errors import Refusal
from polyana.learning.days import EPOCH, day_number
from polyana.learning.goal import Goal
from polyana.store.database import Database
from polyana.store.queries import homework as queries

#: How far off a last day can be.
MAX_DAYS_AHEAD = 120


class Homework(Struct, frozen=True):
    id: str
    tables: tuple[int, ...]
    #: On how many days they are to be practised.
    days: int
    first_day: date
    last_day: date
    #: The teacher's, in minutes. It dates the answers that came with none.
    utc_offset: int
    format: Literal[1] = 1


def day_at(clock: Clock, moment: float, utc_offset: int) -> date:
    """Returns the calendar day, which turns at 4 in the morning."""
    return EPOCH + timedelta(day_number(clock.wall_time(moment), utc_offset))


def today(clock: Clock, utc_offset: int) -> date:
    return day_at(clock, clock.now(), utc_offset)


def tables_within(tables: Collection[int], goal: Goal) -> tuple[int, ...]:
    """Returns those of the tables that are in a pupil's goal; with none of them, all of its own.

    >>> tables_within([5, 7], Goal(tables=(2, 5))), tables_within([7], Goal(tables=(2, 5)))
    ((5,), (2, 5))
    """
    return tuple(table for table in goal.tables if table in tables) or goal.tables


async def list_homework(database: Database, class_id: str) -> list[Homework]:
    """Returns it all, the latest first."""
    stored = await database.read(queries.read_homework, class_id)
    found = (json.decode(data, type=Homework) for data in stored)
    return sorted(found, key=lambda one: one.first_day, reverse=True)


async def find_homework(database: Database, class_id: str, id: str) -> Homework:
    for one in await list_homework(database, class_id):
        if one.id == id:
            return one
    raise NotFound("no_homework", "this class has no such homework")


async def save(database: Database, class_id: str, homework: Homework) -> None:
    """Sets new homework, or changes that with the same id."""
    async with database.lock(f"homework {class_id}"):
        known = await list_homework(database, class_id)
        _check_days(homework, known, today(database.clock, homework.utc_offset))
        data, now = json.encode(homework).decode(), database.clock.now()
        await database.write(queries.save_homework, class_id, homework.id, data, now)


def _check_days(homework: Homework, known: Sequence[Homework], today: date) -> None:
    first, last = homework.first_day, homework.last_day
    others = [one for one in known if one.id != homework.id]
    is_new = len(others) == len(known)
    if last < today or (is_new and first < today):
        raise Refusal("day_has_passed", f"that day has passed: today is {today}")
    if (last - today).days > MAX_DAYS_AHEAD:
        message = f"the last day is at most {MAX_DAYS_AHEAD} days ahead"
        raise Refusal("too_far_ahead", message, limit=MAX_DAYS_AHEAD)
    if homework.days > (room := max(0, (last - first).days + 1)):
        message = f"from {first} to {last} there is room for {room} days, and not {homework.days}"
        raise Refusal("too_many_days", message, limit=room)
    for other in others:
        if other.first_day <= last and first <= other.last_day:
            message = f"the class has other homework from {other.first_day} to {other.last_day}"
            raise Refusal("homework_overlaps", message)
