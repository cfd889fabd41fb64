"""Queries about short codes. Each is given to `Database.run` or `read`."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from polyana.store.news import announce
from polyana.store.schema import codes, seats, tables


class Target(NamedTuple):
    table_id: str
    seat: int | None = None
    #: The seat's, when its holder asked for the code.
    token_hash: str | None = None


def keep_code(connection: Connection, target: Target, fresh: str, now: float, until: float) -> str:
    """Prolongs the target's code, or gives it `fresh`. Raises `Taken` if that is in use."""
    connection.execute(delete(codes).where(codes.c.expires_at < now))
    prolong = update(codes).filter_by(**target._asdict()).values(expires_at=until)
    if code := connection.scalar(prolong.returning(codes.c.code)):
        return str(code)
    connection.execute(insert(codes), {"code": fresh, "expires_at": until, **target._asdict()})
    return fresh


def table_with(connection: Connection, code: str, now: float) -> str | None:
    query = select(codes.c.table_id).filter_by(code=code, seat=None)
    id: str | None = connection.scalar(query.where(codes.c.expires_at >= now))
    return id


def claim_seat(
    connection: Connection, code: str, token_hash: str, now: float
) -> tuple[int, list[str]] | None:
    """Spends a seat's code, and gives the seat a new token, at its table and at the rematches.

    Returns the seat and those tables; None if the code, or the token that asked for it, has ended.
    """
    spend = delete(codes).filter_by(code=code)
    spend = spend.where(codes.c.expires_at >= now, codes.c.token_hash.is_not(None))
    spent = connection.execute(spend.returning(codes)).first()
    if spent is None:
        return None
    held = update(seats).filter_by(seat=spent.seat, token_hash=spent.token_hash)
    move, table_id, changed = held.values(token_hash=token_hash), spent.table_id, []
    while connection.execute(move.filter_by(table_id=table_id)).rowcount:
        changed.append(table_id)
        table_id = connection.scalar(select(tables.c.rematch).filter_by(id=table_id))
    announce(connection, changed)
    return (spent.seat, changed) if changed else None
