"""Queries about each pupil's attempt at a lesson that is a placement or a check."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, func, select

from polyana.core.tutoring import Question
from polyana.learning.checks import CheckAnswer, CheckQuestion
from polyana.learning.goal import Goal
from polyana.profiles.store import Entry
from polyana.store.queries.classes import PUPIL, Pupil
from polyana.store.queries.imports import add_imported, insert_or_update
from polyana.store.queries.lessons import LessonCheckKind
from polyana.store.schema import check_results, lessons, profiles

#: A quarter more time, half as much again, twice as much, or no clock.
ExtraTime = Literal["quarter", "half", "double", "untimed"]


class Paper(Struct, frozen=True):
    """What one pupil is asked."""

    #: That of the check in the pupil's log.
    id: str
    #: The questions are drawn from its facts.
    goal: Goal
    seconds: int | None
    slow_ms: int
    questions: list[CheckQuestion]


class Attempt(Struct, frozen=True, kw_only=True):
    """Each pupil of the class has one from the lesson's start, so it also says who was absent."""

    format: Literal[1] = 1
    finished: bool = False
    kind: LessonCheckKind
    extra_time: ExtraTime | None = None
    #: None until the pupil begins.
    paper: Paper | None = None
    answers: list[CheckAnswer] = []


def _has(field: str, value: object) -> ColumnElement[bool]:
    """Finds a field by its text: the two databases have no JSON operator for text in common."""
    return check_results.c.data.contains(f'"{field}":{json.encode(value).decode()}')


_FINISHED = _has("finished", True)
_KEY = ["lesson_id", "profile_id"]


def checked_pupils(connection: Connection, lesson_id: str) -> list[str]:
    """Returns the ids of those who have finished."""
    ids = check_results.c.profile_id
    query = select(ids).filter_by(lesson_id=lesson_id).where(_FINISHED)
    return list(connection.scalars(query.order_by(ids)))


def add_attempts(connection: Connection, lesson_id: str, attempts: Mapping[str, Attempt]) -> None:
    """Adds them by pupils' ids. A pupil who has one already keeps it."""
    if rows := [_row(lesson_id, id, attempt) for id, attempt in attempts.items()]:
        add = insert_or_update(connection, check_results)
        connection.execute(add.on_conflict_do_nothing(index_elements=_KEY), rows)


def save_attempt(
    connection: Connection,
    lesson_id: str,
    pupil_id: str,
    attempt: Attempt,
    answered: Sequence[Question] = (),
    entries: Sequence[Entry] = (),
) -> None:
    """Stores an attempt, together with what it adds to the pupil's log."""
    add = insert_or_update(connection, check_results)
    replace = add.on_conflict_do_update(index_elements=_KEY, set_={"data": add.excluded.data})
    connection.execute(replace, _row(lesson_id, pupil_id, attempt))
    add_imported(connection, pupil_id, answered, entries)


def find_attempt(connection: Connection, lesson_id: str, pupil_id: str) -> Attempt | None:
    query = select(check_results.c.data).filter_by(lesson_id=lesson_id, profile_id=pupil_id)
    data = connection.scalar(query)
    return json.decode(data, type=Attempt) if data else None


def list_attempts(connection: Connection, lesson_id: str) -> list[tuple[Pupil, Attempt]]:
    """Includes the pupils who have since moved to another class, but not deleted ones."""
    query = select(*PUPIL, check_results.c.data).join_from(check_results, profiles)
    query = query.where(check_results.c.lesson_id == lesson_id, profiles.c.class_id.is_not(None))
    return [
        (Pupil(*pupil), json.decode(data, type=Attempt))
        for *pupil, data in connection.execute(query)
    ]


def last_attempts(
    connection: Connection, pupil_ids: Collection[str], *conditions: ColumnElement[bool]
) -> dict[str, tuple[float, Attempt]]:
    """Returns each pupil's latest attempt in any class, and when its lesson began."""
    pupil, began_at = check_results.c.profile_id, lessons.c.began_at
    age = func.row_number().over(partition_by=pupil, order_by=began_at.desc()).label("age")
    query = select(pupil, began_at, check_results.c.data, age).join_from(check_results, lessons)
    ranked = query.where(pupil.in_(pupil_ids), *conditions).subquery()
    rows = connection.execute(select(ranked).filter_by(age=1))
    return {row.profile_id: (row.began_at, json.decode(row.data, type=Attempt)) for row in rows}


def last_finished(
    connection: Connection, pupil_ids: Collection[str], kind: LessonCheckKind, before: float
) -> dict[str, tuple[float, Attempt]]:
    earlier = lessons.c.began_at < before
    return last_attempts(connection, pupil_ids, _FINISHED, _has("kind", kind), earlier)


def count_finished(connection: Connection, class_id: str) -> dict[str, int]:
    """Returns how many finished each of the class's checks, by the lessons' ids."""
    query = select(lessons.c.id, func.count()).join_from(lessons, check_results)
    query = query.where(lessons.c.class_id == class_id, _FINISHED).group_by(lessons.c.id)
    return dict(connection.execute(query).all())


def _row(lesson_id: str, pupil_id: str, attempt: Attempt) -> dict[str, str]:
    return {"lesson_id": lesson_id, "profile_id": pupil_id, "data": json.encode(attempt).decode()}
