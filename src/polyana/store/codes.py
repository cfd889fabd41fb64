"""Queries about short codes. Each runs inside `Database.run`."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from polyana.store.schema import codes


class Target(NamedTuple):
    table_id: str
    seat: int | None


def keep_code(connection: Connection, target: Target, fresh: str, seconds: float) -> str:
    """Prolongs the target's code, or gives it `fresh`. Raises `Taken` if that is in use."""
    now = time.time()
    connection.execute(delete(codes).where(codes.c.expires_at < now))
    prolong = update(codes).filter_by(**target._asdict()).values(expires_at=now + seconds)
    if code := connection.scalar(prolong.returning(codes.c.code)):
        return str(code)
    row = {"code": fresh, "expires_at": now + seconds, **target._asdict()}
    connection.execute(insert(codes), row)
    return fresh


def use_code(connection: Connection, code: str) -> Target | None:
    """Where the code leads. A seat's code works once."""
    alive = (codes.c.code == code, codes.c.expires_at >= time.time())
    target = select(codes.c.table_id, codes.c.seat).where(*alive)
    spend = delete(codes).where(*alive, codes.c.seat.is_not(None))
    row = connection.execute(spend.returning(codes.c.table_id, codes.c.seat)).first()
    row = row or connection.execute(target.where(codes.c.seat.is_(None))).first()
    return Target(*row) if row else None
