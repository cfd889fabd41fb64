"""Counts of attempts at a password. They are stored, so that a restart forgives none."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, select, text

from polyana.store.schema import attempts

# In one statement, so that guesses sent together are all counted.
COUNT = text("""
    INSERT INTO attempts (account, made, until) VALUES (:account, 1, :until)
    ON CONFLICT (account) DO UPDATE SET made = attempts.made + 1 RETURNING made, until
""")


def attempt(connection: Connection, account: str, seconds: float) -> tuple[int, float]:
    """Counts one more. Returns the count, and in how many seconds it will be forgotten."""
    now = time.time()
    connection.execute(delete(attempts).where(attempts.c.until < now))
    row = connection.execute(COUNT, {"account": account, "until": now + seconds}).one()
    return row.made, row.until - now


def locked(connection: Connection, accounts: Collection[str], most: int) -> set[str]:
    spent = attempts.c.account.in_(accounts), attempts.c.made >= most
    query = select(attempts.c.account).where(*spent, attempts.c.until >= time.time())
    return set(connection.scalars(query))


def forgive(connection: Connection, account: str) -> None:
    connection.execute(delete(attempts).filter_by(account=account))
