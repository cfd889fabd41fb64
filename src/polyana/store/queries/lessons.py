"""Queries about lessons."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, exists, func, insert, select, update

from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.store.queries.deletions import deleted
from polyana.store.queries.tables import STANDING
from polyana.store.schema import lessons, standings, tables
from polyana.table.seats import Standing

LessonCheckKind = Literal["placement", "year4", "own"]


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
    #: Whether what its pupils know decides a table's times tables, besides their goals.
    by_level: bool = False

    @property
    def check_kind(self) -> LessonCheckKind | None:
        return self.check_setup["kind"] if self.check_setup else None


class FinishedGame(NamedTuple):
    table_id: str
    #: From 1. A table's rematches share it.
    place: int
    result: list[Standing]


LESSON = [lessons.c[field] for field in Lesson._fields]
JSON_COLUMNS = "options", "deck", "check_setup"
#: Picks the tables whose games must be over: those with a rematch, or of a lesson that has ended.
IS_CLOSED = tables.c.rematch.is_not(None) | exists().where(
    lessons.c.id == tables.c.lesson_id, lessons.c.ended_at.is_not(None)
)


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


def find_lesson(connection: Connection, id: str) -> Lesson | None:
    row = connection.execute(select(*LESSON).filter_by(id=id)).first()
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
    return [games[-1] for games in _with_rematches(next_game)]


def _with_rematches(next_game: Mapping[str, str | None]) -> list[list[str]]:
    """Lists each first game with those that followed it."""
    rematches = set(next_game.values())
    series = [[id] for id in next_game if id not in rematches]
    for games in series:
        while (following := next_game[games[-1]]) and following in next_game:
            games.append(following)
    return series


def is_in_lessons(class_id: str, lesson_id: str | None = None) -> ColumnElement[bool]:
    """Picks the tables of the class's lessons, or of one of them."""
    ids = select(lessons.c.id).filter_by(class_id=class_id)
    return tables.c.lesson_id.in_(ids if lesson_id is None else ids.filter_by(id=lesson_id))


def finished_games(
    connection: Connection, which: ColumnElement[bool]
) -> dict[str, list[FinishedGame]]:
    """Returns the stored results at these tables, by lesson."""
    results: dict[str, list[Standing]] = defaultdict(list)
    seated = select(standings.c.table_id, *STANDING).join(tables).where(which)
    for table_id, *standing in connection.execute(seated.order_by(standings.c.seat)):
        results[table_id].append(Standing(*standing))
    next_games: dict[str, dict[str, str | None]] = defaultdict(dict)
    played = select(tables.c.lesson_id, tables.c.id, tables.c.rematch).where(which)
    for lesson_id, id, rematch in connection.execute(played.order_by(tables.c.created_at)):
        next_games[lesson_id][id] = rematch
    return {
        lesson_id: [
            FinishedGame(id, place, results[id])
            for place, games in enumerate(_with_rematches(next_game), 1)
            for id in games
            if id in results
        ]
        for lesson_id, next_game in next_games.items()
    }


def _lesson(row: Row[Any]) -> Lesson:
    texts = {name: getattr(row, name) for name in JSON_COLUMNS}
    decoded = {name: json.decode(text) for name, text in texts.items() if text}
    return Lesson._make(row)._replace(**decoded)
