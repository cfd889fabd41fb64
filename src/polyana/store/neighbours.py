"""The other servers on one PostgreSQL: their news, who is still there, and locks among them.

A server is there for as long as its listening connection is, so none keeps a list of the others.
"""

import asyncio
import logging
import threading
import time
import zlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager

import psycopg

from polyana.store.errors import StoreError, cause_of
from polyana.store.news import CHANNEL, News
from polyana.store.postgres import SERVERS, Postgres, Wire
from polyana.store.time_limit import TimeLimit

log = logging.getLogger(__name__)

ROLL_CALL_SECONDS = 1.0
TRY_LOCK, UNLOCK = "pg_try_advisory_lock", "pg_advisory_unlock"
FORGET_THE_DEAD = f"""
    WITH gone AS (DELETE FROM presence WHERE server NOT IN ({SERVERS}) RETURNING table_id)
    SELECT pg_notify('{CHANNEL}', table_id) FROM gone
"""


class Neighbours:
    def __init__(self, postgres: Postgres, time_limit: TimeLimit) -> None:
        self._postgres, self._time_limit = postgres, time_limit
        self.server = postgres.server
        self.servers = [self.server]
        self._stopping = threading.Event()
        self._may_have_missed = threading.Event()
        self._locking = ThreadPoolExecutor(1, thread_name_prefix="locks")
        self._locks = Wire(postgres)

    def is_ours(self, chore: str) -> bool:
        """Shares chores out. For a moment two servers may both take one, or neither."""
        servers = self.servers
        return servers[zlib.crc32(chore.encode()) % len(servers)] == self.server

    def note_missed(self) -> None:
        """Has the tables read afresh, since a write that was given up on may have been stored."""
        self._may_have_missed.set()

    def listen(self, hear: Callable[[News], None], missed: Callable[[], None]) -> None:
        """Both are called in the event loop; `missed` whenever news may have been lost."""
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
            self._may_have_missed.set()
            while not self._stopping.is_set():
                if self._may_have_missed.is_set():
                    self._may_have_missed.clear()
                    loop.call_soon_threadsafe(missed)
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
            while not await self._time_limit.wait(lambda _: self._ask(TRY_LOCK, name)):
                if time.monotonic() > deadline:
                    raise StoreError("another server has held a lock for too long")
                await asyncio.sleep(0.02)
            yield
        finally:
            self._ask(UNLOCK, name)  # if it fails, the lock has gone already

    def _ask(self, function: str, name: str) -> Future[bool]:
        def ask() -> bool:
            try:
                query = f"SELECT {function}(hashtextextended(%s, 0))"
                return self._locks.ask(query, [name]) == [(True,)]
            except psycopg.Error as error:
                raise StoreError(cause_of(error)) from error

        return self._locking.submit(ask)

    def close(self) -> None:
        self._stopping.set()
        self._locking.shutdown()
        self._locks.close()
