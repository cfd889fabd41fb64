"""Removes the rows of what has been deleted, a few at a time.

SQLite has one writer, so a year of a class's games in one transaction would hold up every table.
"""

from collections.abc import Collection

from sqlalchemy import Connection, Table, delete, select, tuple_

from polyana.store.deletions import Kind, deleted
from polyana.store.schema import (
    attempts,
    classes,
    deletions,
    lessons,
    moves,
    profiles,
    questions,
    seats,
    tables,
)
from polyana.store.tables import remove_tables, vacate

# The most rows of each kind that one step removes.
TABLES, QUESTIONS, MOVES = 20, 200, 2000


def is_pending(connection: Connection) -> bool:
    return connection.execute(select(deletions).limit(1)).first() is not None


def purge_some(connection: Connection) -> list[str]:
    """Does one step, names first. Returns the tables that it changed."""
    if changed := _close_lessons_tables(connection) or _vacate_seats(connection):
        return changed
    if not (_purge_profiles(connection) or _purge_tables(connection)):
        _remove(connection, "class", classes, connection.scalars(deleted("class")).all())
    return []


def _close_lessons_tables(connection: Connection) -> list[str]:
    theirs = select(tables.c.id).join(lessons).where(lessons.c.class_id.in_(deleted("class")))
    ids = connection.scalars(theirs.limit(TABLES)).all()
    return remove_tables(connection, tables.c.id.in_(ids)) if ids else []


def _vacate_seats(connection: Connection) -> list[str]:
    theirs = seats.c.profile_id.in_(deleted("profile"))
    ids = connection.scalars(select(seats.c.table_id).where(theirs).limit(TABLES)).all()
    return vacate(connection, theirs & seats.c.table_id.in_(ids)) if ids else []


def _purge_profiles(connection: Connection) -> bool:
    ids = connection.scalars(deleted("profile").limit(TABLES)).all()
    some = select(questions.c.id).where(questions.c.profile_id.in_(ids)).limit(QUESTIONS)
    if connection.execute(delete(questions).where(questions.c.id.in_(some))).rowcount < QUESTIONS:
        connection.execute(delete(attempts).where(attempts.c.account.in_(ids)))
        _remove(connection, "profile", profiles, ids)
    return bool(ids)


def _purge_tables(connection: Connection) -> bool:
    ids, key = connection.scalars(deleted("table").limit(TABLES)).all(), moves.primary_key
    some = select(*key).where(moves.c.table_id.in_(ids)).limit(MOVES)
    if connection.execute(delete(moves).where(tuple_(*key).in_(some))).rowcount < MOVES:
        _remove(connection, "table", tables, ids)
    return bool(ids)


def _remove(connection: Connection, kind: Kind, table: Table, ids: Collection[str]) -> None:
    connection.execute(delete(table).where(table.c.id.in_(ids)))
    connection.execute(delete(deletions).filter_by(kind=kind).where(deletions.c.id.in_(ids)))
