"""Queries about lessons."""

from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, func, insert, select, update

from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.store.queries.deletions import deleted
from polyana.store.schema import lessons, seats, tables


class Lesson(NamedTuple):
    id: str
    class_id: str
    game: str
    options: Json
    help: HelpLevel
    began_at: float
    #: When each table begins its last round. A pause puts it off.
    bell_at: float
    paused_at: float | None = None
    ended_at: float | None = None
    #: The data of the teacher's own deck file.
    deck: Json | None = None
    #: Set if the lesson is a placement or a check, and so has no tables. Its `kind` says which.
    check_setup: Json | None = None


LESSON = [lessons.c[field] for field in Lesson._fields]
JSON_COLUMNS = "options", "deck", "check_setup"


def add_lesson(connection: Connection, lesson: Lesson) -> None:
    values = {name: getattr(lesson, name) for name in JSON_COLUMNS}
    row = {name: json.encode(one).decode() for name, one in values.items() if one is not None}
    last = select(func.max(lessons.c.number)).filter_by(class_id=lesson.class_id)
    number = (connection.scalar(last) or 0) + 1
    connection.execute(insert(lessons), lesson._asdict() | row | {"number": number})


def change_lesson(connection: Connection, /, id: str, **columns: object) -> None:
    connection.execute(update(lessons).filter_by(id=id).values(columns))


def latest_lesson(connection: Connection, class_id: str) -> Lesson | None:
    query = select(*LESSON).filter_by(class_id=class_id).order_by(lessons.c.number.desc())
    row = connection.execute(query.limit(1)).first()
    return _lesson(row) if row else None


def list_lessons(connection: Connection, class_id: str) -> list[Lesson]:
    query = select(*LESSON).filter_by(class_id=class_id).order_by(lessons.c.number)
    return [_lesson(row) for row in connection.execute(query)]


def classes_in_lesson(connection: Connection) -> list[str]:
    running = select(lessons.c.class_id).filter_by(ended_at=None)
    return list(connection.scalars(running.where(lessons.c.class_id.not_in(deleted("class")))))


def lesson_tables(connection: Connection, lesson_id: str) -> list[str]:
    """Returns the lesson's tables, oldest first, with a table's latest rematch in its place."""
    query = select(tables.c.id, tables.c.rematch).filter_by(lesson_id=lesson_id)
    next_game = {row.id: row.rematch for row in connection.execute(query.order_by("created_at"))}

    def latest(id: str) -> str:
        while next_game[id] in next_game:
            id = next_game[id]
        return id

    return [latest(id) for id in next_game if id not in next_game.values()]


def find_pupils_seat(
    connection: Connection, lesson_id: str, pupil_id: str
) -> tuple[str, int] | None:
    query = select(seats.c.table_id, seats.c.seat).filter_by(profile_id=pupil_id).join(tables)
    row = connection.execute(query.filter_by(lesson_id=lesson_id, rematch=None)).first()
    return (row.table_id, row.seat) if row else None


def _lesson(row: Row[Any]) -> Lesson:
    texts = {name: getattr(row, name) for name in JSON_COLUMNS}
    decoded = {name: json.decode(text) for name, text in texts.items() if text}
    return Lesson._make(row)._replace(**decoded)
