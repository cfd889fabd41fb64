"""Queries about abandoned tables. Each runs inside `Database.run`."""

import time

from sqlalchemy import ColumnElement, Connection, exists, select, update

from polyana.store.schema import moves, tables
from polyana.store.tables import remove_tables

DAY = 86_400
UNPLAYED_DAYS, UNFINISHED_DAYS = 7, 180  # a game may wait out the summer holidays


def _is_old() -> ColumnElement[bool]:
    now, played = time.time(), exists().where(moves.c.table_id == tables.c.id)
    unplayed = ~played & (tables.c.created_at < now - UNPLAYED_DAYS * DAY)
    long_ago = now - UNFINISHED_DAYS * DAY
    left = (tables.c.created_at < long_ago) & ~played.where(moves.c.played_at >= long_ago)
    return ~tables.c.kept & (unplayed | left)


def old_tables(connection: Connection, most: int) -> list[str]:
    """Only a replay tells which of them are finished."""
    return list(connection.scalars(select(tables.c.id).where(_is_old()).limit(most)))


def keep(connection: Connection, id: str) -> None:
    connection.execute(update(tables).filter_by(id=id).values(kept=True))


def expire(connection: Connection, id: str) -> list[str]:
    """Unless someone has moved meanwhile."""
    return remove_tables(connection, (tables.c.id == id) & _is_old())
