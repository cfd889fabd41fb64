"""The other servers on one PostgreSQL: their news, who is still there, and locks among them.

A server is there for as long as its listening connection is, so none keeps a list of the others.
"""

import asyncio
import logging
import threading
import time
import zlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg

from polyana.store.errors import StoreError, cause_of
from polyana.store.news import CHANNEL, News
from polyana.store.postgres import SERVERS, Postgres

log = logging.getLogger(__name__)

ROLL_CALL_SECONDS = 1.0
FORGET_THE_DEAD = f"""
    WITH gone AS (DELETE FROM presence WHERE server NOT IN ({SERVERS}) RETURNING table_id)
    SELECT pg_notify('{CHANNEL}', table_id) FROM gone
"""


class Neighbours:
    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self.server = postgres.server
        self.servers = [self.server]
        self._stopping = threading.Event()
        self._locking = ThreadPoolExecutor(1, thread_name_prefix="locks")
        self._locks: psycopg.Connection[Any] | None = None

    def is_ours(self, chore: str) -> bool:
        """Shares chores out. For a moment two servers may both take one, or neither."""
        servers = self.servers
        return servers[zlib.crc32(chore.encode()) % len(servers)] == self.server

    def listen(self, hear: Callable[[News], None], missed: Callable[[], None]) -> None:
        """Both are called in the event loop; `missed` each time that listening begins."""
        loop = asyncio.get_running_loop()

        def listen() -> None:
            while not self._stopping.is_set():
                try:
                    self._listen(loop, hear, missed)
                except psycopg.Error as error:
                    log.warning("no news from the other servers: %s", cause_of(error))
                    self._stopping.wait(ROLL_CALL_SECONDS)
                except RuntimeError:  # the loop has closed
                    return

        threading.Thread(target=listen, name="news", daemon=True).start()

    def _listen(
        self,
        loop: asyncio.AbstractEventLoop,
        hear: Callable[[News], None],
        missed: Callable[[], None],
    ) -> None:
        def pass_on(notice: psycopg.Notify) -> None:
            news = News(*notice.payload.split(" ", len(News._fields) - 1))
            if news.server != self.server:
                loop.call_soon_threadsafe(hear, news)

        with self._postgres.connect(self.server, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            loop.call_soon_threadsafe(missed)
            while not self._stopping.is_set():
                self.servers = sorted(name for (name,) in connection.execute(SERVERS))
                if self.servers[0] == self.server:
                    connection.execute(FORGET_THE_DEAD)
                for notice in connection.notifies(timeout=ROLL_CALL_SECONDS):
                    pass_on(notice)

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        """Keeps other servers out, though not this one's other tasks. It dies with its server."""
        deadline = time.monotonic() + 15
        try:
            while not await self._ask("pg_try_advisory_lock", name):
                if time.monotonic() > deadline:
                    raise StoreError("another server has held a lock for too long")
                await asyncio.sleep(0.02)
            yield
        finally:
            with suppress(StoreError):  # then the connection has gone, and the lock with it
                await self._ask("pg_advisory_unlock", name)

    async def _ask(self, function: str, name: str) -> bool:
        def ask() -> bool:
            try:
                if self._locks is None or self._locks.closed:
                    self._locks = self._postgres.connect(autocommit=True)
                query = f"SELECT {function}(hashtextextended(%s, 0))"
                return self._locks.execute(query, [name]).fetchone() == (True,)
            except psycopg.Error as error:
                raise StoreError(cause_of(error)) from error

        return await asyncio.wrap_future(self._locking.submit(ask))

    def close(self) -> None:
        self._stopping.set()
        self._locking.shutdown()
        if self._locks:
            self._locks.close()
