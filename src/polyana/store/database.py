"""The connection to the database, kept off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError

from polyana.store.backend import Backend, backend_for
from polyana.store.clock import load_clock, save_heartbeat
from polyana.store.errors import StoreError, Taken, cause_of
from polyana.store.journal import Journal
from polyana.store.tables import Standing, standing_of
from polyana.store.time_limit import TimeLimit

if TYPE_CHECKING:
    from polyana.store.neighbours import Neighbours

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Opens and migrates the database at a URL, or raises `StoreError`."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        self._backend = backend = backend_for(url)
        self.place = backend.place
        with using(backend):
            backend.prepare(create=create)
            self.clock = self._snapshot(load_clock)
        # Readers have their own threads, so that a long read never holds up a move.
        self._writers = ThreadPoolExecutor(backend.writers, thread_name_prefix="database-write")
        self._readers = ThreadPoolExecutor(backend.readers, thread_name_prefix="database-read")
        self._time_limit = TimeLimit(self._on_late_answer)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.journal = Journal(lambda rows: self._write(lambda: backend.add_moves(rows)))
        #: None where a database has one server.
        self.neighbours = _neighbours(backend, self._time_limit)
        self.failures = 0

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `query` in a transaction, and returns once that is on the disk."""
        beat = self.clock.due_heartbeat()  # so that no stored time is far ahead of the saved one

        def transact() -> T:
            with self._backend.engine.begin() as connection:
                if beat:
                    save_heartbeat(connection, beat)
                return query(connection, *args, **kwargs)

        result = await self._write(transact)
        self.clock.saved = beat or self.clock.saved
        return result

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a `query` that changes nothing."""
        work = partial(self._snapshot, query, *args, **kwargs)
        return await self._call(self._readers, partial(self._backend.read, work))

    def _snapshot(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with self._backend.engine.connect().execution_options(snapshot=True) as connection:
            return query(connection, *args, **kwargs)

    async def _write(self, work: Callable[[], T]) -> T:
        result = await self._call(self._writers, partial(self._backend.write, work))
        self._time_limit.note_recovery()
        return result

    async def _call(self, threads: Executor, job: Callable[[float], T]) -> T:
        try:
            return await self._time_limit.wait(lambda deadline: threads.submit(job, deadline))
        except Taken:
            raise
        except IntegrityError as error:
            raise Taken(cause_of(error)) from None
        except (DBAPIError, StoreError, self._backend.failure) as error:
            self.failures += 1
            raise StoreError(cause_of(error)) from None

    def _on_late_answer(self) -> None:
        if self.neighbours:
            self.neighbours.note_missed()

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        """One task at a time, on all the servers."""
        others = self.neighbours.lock(name) if self.neighbours else nullcontext()
        async with self._locks.setdefault(name, asyncio.Lock()), others:
            yield

    def is_ours(self, chore: str) -> bool:
        return self.neighbours is None or self.neighbours.is_ours(chore)

    async def read_standing(self, table_id: str, after: int) -> Standing | None:
        server = self.neighbours.server if self.neighbours else None
        return await self.read(standing_of, table_id, after, server)

    def check_free(self) -> None:
        """Before serving. Two servers on one SQLite file would not hear of each other's moves."""
        if self.neighbours is None and not self._backend.claim():
            self.close()
            raise StoreError(f"another server is using {self.place}. Several need PostgreSQL")

    async def scrub(self) -> bool:
        return await self._write(self._backend.scrub)

    def close(self) -> None:
        if self.neighbours:
            self.neighbours.close()
        self._writers.shutdown()
        self._readers.shutdown()
        self._backend.close()


@contextmanager
def using(backend: Backend) -> Iterator[None]:
    """Any failure closes the database, and is told with its place."""
    try:
        yield
    except (StoreError, DBAPIError, backend.failure, OSError) as error:
        backend.close()
        raise StoreError(f"cannot use the database {backend.place}: {cause_of(error)}") from None


def _neighbours(backend: Backend, time_limit: TimeLimit) -> "Neighbours | None":
    if backend.engine.dialect.name == "sqlite":
        return None
    from polyana.store.neighbours import Neighbours
    from polyana.store.postgres import Postgres

    assert isinstance(backend, Postgres)
    return Neighbours(backend, time_limit)
