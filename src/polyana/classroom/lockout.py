"""How often a password may be tried, a teacher's or a pupil's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from polyana.classroom import errors
from polyana.core.errors import Refusal
from polyana.store import attempts
from polyana.store.database import Database


class Lockout(NamedTuple):
    attempts: int
    #: From the first attempt until all are forgotten.
    seconds: int

    @asynccontextmanager
    async def attempt(self, database: Database, account: str) -> AsyncIterator[None]:
        """The block refuses a wrong password. If that was the last attempt, it is told as such."""
        made, wait = await database.run(attempts.attempt, account, self.seconds)
        if made > self.attempts:
            raise errors.locked(wait)
        try:
            yield
        except Refusal:
            if made == self.attempts:
                raise errors.locked(wait) from None
            raise
        await database.run(attempts.forgive, account)
