"""Removes the rows of what has been deleted, a few at a time.

SQLite has one writer, so a year of a class's games in one transaction would hold up every table.
"""

from collections.abc import Collection

from sqlalchemy import Connection, Table, delete, select, tuple_, union_all

from polyana.store.queries.deletions import Kind, deleted
from polyana.store.queries.tables import delete_tables, erase_players
from polyana.store.schema import (
    attempts,
    classes,
    deletions,
    entries,
    former_seats,
    lessons,
    moves,
    profiles,
    questions,
    seats,
    standings,
    tables,
)

# The most rows of each kind that one step removes.
TABLES, QUESTIONS, ENTRIES, MOVES = 20, 200, 20, 2000


def is_pending(connection: Connection) -> bool:
    return connection.execute(select(deletions).limit(1)).first() is not None


def purge_some(connection: Connection) -> None:
    """Does the first step that has anything to do. Those that erase names come first."""
    steps = _delete_lessons_tables, _erase_players, _purge_profiles, _purge_tables
    if not any(step(connection) for step in steps):
        _remove(connection, "class", classes, connection.scalars(deleted("class")).all())


def _delete_lessons_tables(connection: Connection) -> bool:
    theirs = select(tables.c.id).join(lessons).where(lessons.c.class_id.in_(deleted("class")))
    ids = connection.scalars(theirs.limit(TABLES)).all()
    if ids:
        delete_tables(connection, tables.c.id.in_(ids))
    return bool(ids)


def _erase_players(connection: Connection) -> bool:
    parts, players = (seats, former_seats, standings), deleted("profile")
    theirs = (select(part.c.table_id).where(part.c.profile_id.in_(players)) for part in parts)
    ids = set(connection.scalars(union_all(*theirs).limit(TABLES)))
    if ids:
        erase_players(connection, ids, players)
    return bool(ids)


def _purge_profiles(connection: Connection) -> bool:
    ids = connection.scalars(deleted("profile").limit(TABLES)).all()
    if _remove_some(connection, questions, ids, QUESTIONS) and _remove_some(
        connection, entries, ids, ENTRIES
    ):
        connection.execute(delete(attempts).where(attempts.c.account.in_(ids)))
        _remove(connection, "profile", profiles, ids)
    return bool(ids)


def _remove_some(connection: Connection, log: Table, ids: Collection[str], most: int) -> bool:
    """Removes some of these profiles' rows, and says whether they were the last."""
    key = log.c.id, log.c.profile_id  # other profiles may have the same ids
    some = select(*key).where(log.c.profile_id.in_(ids)).limit(most)
    return connection.execute(delete(log).where(tuple_(*key).in_(some))).rowcount < most


def _purge_tables(connection: Connection) -> bool:
    ids, key = connection.scalars(deleted("table").limit(TABLES)).all(), moves.primary_key
    some = select(*key).where(moves.c.table_id.in_(ids)).limit(MOVES)
    if connection.execute(delete(moves).where(tuple_(*key).in_(some))).rowcount < MOVES:
        _remove(connection, "table", tables, ids)
    return bool(ids)


def _remove(connection: Connection, kind: Kind, table: Table, ids: Collection[str]) -> None:
    connection.execute(delete(table).where(table.c.id.in_(ids)))
    connection.execute(delete(deletions).filter_by(kind=kind).where(deletions.c.id.in_(ids)))
