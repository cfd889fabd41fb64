"""The servers on one PostgreSQL: notifications, presence and locks among them.

A server is there for as long as its listening connection is, so none keeps a list of the others.
"""

import asyncio
import logging
import threading
import time
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Set
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any

import psycopg
from msgspec import json

from polyana.common.errors import StoreError
from polyana.common.tasks import BackgroundTasks
from polyana.store.backends.errors import describe_error
from polyana.store.backends.postgres import SERVERS, DedicatedConnection, Postgres
from polyana.store.queries.notifications import CHANNEL, Notification
from polyana.store.time_limit import TimeLimit
from polyana.table.history import Step
from polyana.table.ports import StoreListener

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0  # how often the list of servers is read
PRESENCE_SECONDS = 0.1
TRY_LOCK, UNLOCK = "pg_try_advisory_lock", "pg_advisory_unlock"
DELETE_DEAD_PRESENCE = f"""
    WITH gone AS (DELETE FROM presence WHERE server NOT IN ({SERVERS}) RETURNING table_id)
    SELECT pg_notify('{CHANNEL}', table_id) FROM gone
"""


class Cluster:
    def __init__(self, postgres: Postgres, time_limit: TimeLimit) -> None:
        self._postgres, self._time_limit = postgres, time_limit
        self.server = postgres.server
        self.servers = [self.server]
        self._stopping = threading.Event()
        self._may_have_missed = threading.Event()
        self._locking = ThreadPoolExecutor(1, thread_name_prefix="locks")
        self._locks = DedicatedConnection(postgres)
        self._online: dict[str, Set[int]] = {}
        # The tables whose connected seats the other servers have yet to hear of.
        self._unpublished: set[str] = set()

    def is_responsible_for(self, job: str) -> bool:
        """Shares jobs among the servers. For a moment two servers may both take one, or neither."""
        servers = self.servers
        return servers[zlib.crc32(job.encode()) % len(servers)] == self.server

    def note_missed(self) -> None:
        """Has the tables read afresh, since a write that was given up on may have been stored."""
        self._may_have_missed.set()

    def set_online(self, table_id: str, seats: Set[int]) -> None:
        self._unpublished.add(table_id)
        if seats:
            self._online[table_id] = seats
        else:
            self._online.pop(table_id, None)

    def start(
        self,
        tasks: BackgroundTasks,
        listener: StoreListener,
        set_presence: Callable[[str, Mapping[str, Set[int]]], Awaitable[None]],
    ) -> None:
        """Passes the other servers' changes to the listener, and tells them who is online here."""

        def on_change(change: Notification) -> None:
            step = None
            if change.move:
                move, stand_in = json.decode(change.move), change.stand_in == "t"
                player = change.player or None
                step = Step(int(change.version), int(change.seat), move, stand_in, player)
            tasks.start(listener.refresh(change.table_id, step))

        def on_missed() -> None:
            self._unpublished |= self._online.keys()  # the others may have taken it for dead
            tasks.start(listener.refresh_all())

        async def publish_presence() -> None:
            ids, self._unpublished = self._unpublished, set()
            try:
                if ids:
                    await set_presence(self.server, {id: self._online.get(id, set()) for id in ids})
            except StoreError:
                self._unpublished |= ids
                raise

        tasks.every(PRESENCE_SECONDS, publish_presence)
        arguments = asyncio.get_running_loop(), on_change, on_missed
        threading.Thread(None, self._keep_listening, "listener", arguments, daemon=True).start()

    def _keep_listening(self, *arguments: Any) -> None:
        while not self._stopping.is_set():
            try:
                self._listen(*arguments)
            except psycopg.Error as error:
                log.warning("no news from the other servers: %s", describe_error(error))
                self._stopping.wait(POLL_SECONDS)
            except RuntimeError:  # the loop has closed
                return

    def _listen(
        self,
        loop: asyncio.AbstractEventLoop,
        on_change: Callable[[Notification], None],
        on_missed: Callable[[], None],
    ) -> None:
        """Calls both in the event loop; `on_missed` whenever notifications may have been lost."""
        with self._postgres.connect(self.server, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._may_have_missed.set()
            while not self._stopping.is_set():
                if self._may_have_missed.is_set():
                    self._may_have_missed.clear()
                    loop.call_soon_threadsafe(on_missed)
                self.servers = sorted(name for (name,) in connection.execute(SERVERS))
                if self.servers[0] == self.server:
                    connection.execute(DELETE_DEAD_PRESENCE)
                for notice in connection.notifies(timeout=POLL_SECONDS):
                    change = Notification(*notice.payload.split(" ", len(Notification._fields) - 1))
                    if change.server != self.server:
                        loop.call_soon_threadsafe(on_change, change)

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        """Keeps other servers out, though not this one's other tasks. It dies with its server."""
        deadline = time.monotonic() + 15
        try:
            while not await self._time_limit.wait(lambda _: self._call_lock(TRY_LOCK, name)):
                if time.monotonic() > deadline:
                    raise StoreError("another server has held a lock for too long")
                await asyncio.sleep(0.02)
            yield
        finally:
            self._call_lock(UNLOCK, name)  # if it fails, the lock has gone already

    def _call_lock(self, function: str, name: str) -> Future[bool]:
        def ask() -> bool:
            try:
                query = f"SELECT {function}(hashtextextended(%s, 0))"
                return self._locks.execute(query, [name]) == [(True,)]
            except psycopg.Error as error:
                raise StoreError(describe_error(error)) from error

        return self._locking.submit(ask)

    def close(self) -> None:
        self._stopping.set()
        self._locking.shutdown()
        self._locks.close()
