"""Counts of attempts at a password. They are stored, so that a restart forgives none."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from polyana.store.schema import attempts


def attempt(connection: Connection, account: str, most: int, seconds: float) -> float:
    """Counts one more, and returns how long the account stays locked: 0 if it may try."""
    now = time.time()
    connection.execute(delete(attempts).where(attempts.c.until < now))
    count = update(attempts).filter_by(account=account).values(made=attempts.c.made + 1)
    row = connection.execute(count.returning(attempts.c.made, attempts.c.until)).first()
    if row is None:
        connection.execute(
            insert(attempts), {"account": account, "made": 1, "until": now + seconds}
        )
    return row.until - now if row and row.made > most else 0


def locked(connection: Connection, accounts: Collection[str], most: int) -> set[str]:
    spent = attempts.c.account.in_(accounts), attempts.c.made >= most
    query = select(attempts.c.account).where(*spent, attempts.c.until >= time.time())
    return set(connection.scalars(query))


def forgive(connection: Connection, account: str) -> None:
    connection.execute(delete(attempts).filter_by(account=account))
