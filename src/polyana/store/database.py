"""The connection to the database, kept off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from polyana.store.backend import Backend, backend_for
from polyana.store.errors import StoreError, Taken, cause_of
from polyana.store.journal import Journal
from polyana.store.schema import tables
from polyana.store.tables import Standing, standing_of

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
        self._threads = ThreadPoolExecutor(backend.threads, thread_name_prefix="database")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.journal = Journal(lambda rows: self._call(lambda: backend.add_moves(rows)))
        #: None where a database has one server.
        self.neighbours = _neighbours(backend)
        self.failures = 0

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `query` in a transaction, and returns once that is on the disk."""

        def transact() -> T:
            with self._backend.engine.begin() as connection:
                return query(connection, *args, **kwargs)

        return await self._call(transact)

    async def _call(self, work: Callable[[], T]) -> T:
        try:
            job = self._threads.submit(work)
            wait = self.neighbours.in_time if self.neighbours else asyncio.wrap_future
            return await wait(job)
        except Taken:
            raise
        except IntegrityError as error:
            raise Taken(cause_of(error)) from None
        except (DBAPIError, StoreError, self._backend.failure) as error:
            self.failures += 1
            raise StoreError(cause_of(error)) from None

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
        return await self.run(standing_of, table_id, after, server)

    def check_free(self) -> None:
        """Before serving. Two servers on one SQLite file would not hear of each other's moves."""
        if self.neighbours is None and not self._backend.claim():
            self.close()
            raise StoreError(f"another server is using {self.place}. Several need PostgreSQL")

    async def ping(self) -> None:
        await self.run(lambda connection: connection.scalar(select(tables.c.id).limit(1)))

    async def scrub(self) -> None:
        await self._call(self._backend.scrub)

    def close(self) -> None:
        if self.neighbours:
            self.neighbours.close()
        self._threads.shutdown()
        self._backend.close()


@contextmanager
def using(backend: Backend) -> Iterator[None]:
    """Any failure closes the database, and is told with its place."""
    try:
        yield
    except (StoreError, DBAPIError, backend.failure, OSError) as error:
        backend.close()
        raise StoreError(f"cannot use the database {backend.place}: {cause_of(error)}") from None


def _neighbours(backend: Backend) -> "Neighbours | None":
    if backend.engine.dialect.name == "sqlite":
        return None
    from polyana.store.neighbours import Neighbours
    from polyana.store.postgres import Postgres

    assert isinstance(backend, Postgres)
    return Neighbours(backend)
