"""Tells those who hold a table in memory that it has changed, once the transaction commits."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, text

CHANNEL = "polyana"
NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', id) FROM unnest(CAST(:ids AS text[])) AS id")


class Notification(NamedTuple):
    """What PostgreSQL carries between servers. A move comes along; the rest is read afresh."""

    table_id: str
    server: str = ""
    version: str = ""
    seat: str = ""
    #: "t" or "f".
    stand_in: str = ""
    player: str = ""
    move: str = ""


def notify_all(connection: Connection, table_ids: Collection[str]) -> None:
    """Tells every server. `Database.write` tells this one, before it returns."""
    connection.info["changed_tables"].update(table_ids)
    notify_others(connection, table_ids)


def notify_others(connection: Connection, table_ids: Collection[str]) -> None:
    """Tells the other servers alone, of a change that this one's `LiveTable` is making."""
    if connection.dialect.name == "postgresql":
        connection.execute(NOTIFY, {"ids": list(table_ids)})
