"""Filling a database quickly, with copies of a game that it has."""

import secrets

from sqlalchemy import Connection, MetaData, String, Table, bindparam, func, insert, select

from benchmarks.rig.fleet import connected

#: Where a game is stored, and the column with its id.
PARTS = {"tables": "id", "seats": "table_id", "moves": "table_id"}


def fill(database: str, games: int, length: int) -> int:
    """Copies a game of `length` moves until there are `games`. Returns how many there are."""
    with connected(database) as connection:
        schema = MetaData()
        schema.reflect(connection, only=list(PARTS))
        tables, moves = schema.tables["tables"], schema.tables["moves"]
        by_game = select(moves.c.table_id).group_by(moves.c.table_id)
        original = connection.scalars(by_game.having(func.count() == length).limit(1)).one()
        stored = connection.scalars(select(func.count()).select_from(tables)).one()
        if ids := [secrets.token_urlsafe(16) for _ in range(games - stored)]:
            for name, key in PARTS.items():
                _copy(connection, schema.tables[name], key, original, ids)
    return max(games, stored)


def _copy(connection: Connection, table: Table, key: str, original: str, ids: list[str]) -> None:
    columns = [bindparam("copy", type_=String) if one.name == key else one for one in table.c]
    rows = select(*columns).where(table.c[key] == original)
    connection.execute(insert(table).from_select(table.c.keys(), rows), [{"copy": i} for i in ids])
