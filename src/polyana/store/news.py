"""What one server tells the others, through PostgreSQL's NOTIFY. It is sent with the commit."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, text

CHANNEL = "polyana"


class News(NamedTuple):
    """Something changed at a table. A move comes along; anything else is read afresh."""

    table_id: str
    server: str = ""
    version: str = ""
    seat: str = ""
    move: str = ""


def announce(connection: Connection, table_ids: Iterable[str]) -> None:
    if connection.dialect.name == "postgresql":
        each = text(f"SELECT pg_notify('{CHANNEL}', id) FROM unnest(CAST(:ids AS text[])) AS id")
        connection.execute(each, {"ids": list(table_ids)})
