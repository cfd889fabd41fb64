"""Queries about lessons. Each runs inside `Database.run`."""

from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, insert, select, update

from polyana.core.reading import Json
from polyana.core.tutoring import Help
from polyana.store.schema import lessons, seats, tables


class Lesson(NamedTuple):
    id: str
    class_id: str
    game: str
    options: Json
    help: Help
    began_at: float
    #: When each table begins its last round. A pause puts it off.
    bell_at: float
    paused_at: float | None = None
    ended_at: float | None = None
    #: The data of the teacher's own deck file.
    deck: Json | None = None


def add_lesson(connection: Connection, lesson: Lesson) -> None:
    options = json.encode(lesson.options).decode()
    deck = lesson.deck and json.encode(lesson.deck).decode()
    connection.execute(insert(lessons), {**lesson._asdict(), "options": options, "deck": deck})


def change_lesson(connection: Connection, /, id: str, **columns: object) -> None:
    connection.execute(update(lessons).filter_by(id=id).values(columns))


def latest_lesson(connection: Connection, class_id: str) -> Lesson | None:
    query = select(lessons).filter_by(class_id=class_id).order_by(lessons.c.began_at.desc())
    row = connection.execute(query.limit(1)).first()
    return _lesson(row) if row else None


def lessons_of(connection: Connection, class_id: str) -> list[Lesson]:
    query = select(lessons).filter_by(class_id=class_id).order_by(lessons.c.began_at)
    return [_lesson(row) for row in connection.execute(query)]


def classes_in_lesson(connection: Connection) -> list[str]:
    return list(connection.scalars(select(lessons.c.class_id).filter_by(ended_at=None)))


def tables_of(connection: Connection, lesson_id: str) -> list[str]:
    """Oldest first. A table whose players went on to another game has that one in its place."""
    query = select(tables.c.id, tables.c.rematch).filter_by(lesson_id=lesson_id)
    next_game = {row.id: row.rematch for row in connection.execute(query.order_by("created_at"))}

    def latest(id: str) -> str:
        while next_game[id] in next_game:
            id = next_game[id]
        return id

    return [latest(id) for id in next_game if id not in next_game.values()]


def seat_in(connection: Connection, lesson_id: str, pupil_id: str) -> tuple[str, int] | None:
    query = select(seats.c.table_id, seats.c.seat).filter_by(profile_id=pupil_id).join(tables)
    row = connection.execute(query.filter_by(lesson_id=lesson_id, rematch=None)).first()
    return (row.table_id, row.seat) if row else None


def _lesson(row: Row[Any]) -> Lesson:
    deck = row.deck and json.decode(row.deck)
    return Lesson._make(row)._replace(options=json.decode(row.options), deck=deck)
