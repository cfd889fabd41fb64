"""Queries that serve all of a class's devices at once."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from polyana.store.queries.check_results import checked_pupils
from polyana.store.queries.classes import Pupil, find_pupils
from polyana.store.queries.lessons import Lesson, latest_lesson
from polyana.store.schema import profiles, seats, tables


class ClassState(NamedTuple):
    #: Those who are signed in, by their token's hash.
    pupils: dict[str, Pupil]
    #: The one that is going on.
    lesson: Lesson | None
    #: The table and the seat in it, by the pupil's id.
    seats: dict[str, tuple[str, int]]
    #: The ids of those who have finished its placement or check.
    checked: Collection[str] = ()


def read_class_state(connection: Connection, class_id: str) -> ClassState:
    found = find_pupils(connection, class_id=class_id)
    pupils = {one.token_hash: one for one in found if one.token_hash}
    lesson = latest_lesson(connection, class_id)
    if lesson is None or lesson.ended_at is not None:
        return ClassState(pupils, None, {})
    if lesson.check_setup:
        return ClassState(pupils, lesson, {}, checked_pupils(connection, lesson.id))
    query = select(seats.c.profile_id, seats.c.table_id, seats.c.seat).join(tables)
    rows = connection.execute(query.filter_by(lesson_id=lesson.id, rematch=None))
    return ClassState(pupils, lesson, {id: (table, seat) for id, table, seat in rows if id})


def note_seen(connection: Connection, token_hashes: Collection[str], now: float) -> None:
    theirs = profiles.c.token_hash.in_(token_hashes)
    connection.execute(update(profiles).where(theirs).values(seen_at=now))
