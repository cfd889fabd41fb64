"""The connection to the database, kept off the event loop."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from polyana.store.errors import StoreError, Taken
from polyana.store.migrate import migrate
from polyana.store.schema import tables

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Opens and migrates the database at a URL, or raises `StoreError`."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        self.path = _sqlite_path(url)
        self._engine = _sqlite_engine(self.path)
        try:
            if not (create or self.path.exists()):
                raise StoreError("there is no such file")
            _check_writable(self.path)
            with self._engine.begin() as connection:
                migrate(connection)
            self._pragma("journal_mode=WAL")  # last: it rewrites the file
        except (StoreError, DBAPIError, sqlite3.Error, OSError) as error:
            self._engine.dispose()
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StoreError(f"cannot use the database {self.path}: {cause}") from None
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `query` in a transaction, and returns once that is on the disk."""

        def transact() -> T:
            try:
                with self._engine.begin() as connection:
                    return query(connection, *args, **kwargs)
            except IntegrityError as error:
                raise Taken(str(error.orig)) from error
            except DBAPIError as error:
                raise StoreError(str(error.orig)) from error

        return await asyncio.wrap_future(self._thread.submit(transact))

    async def ping(self) -> None:
        await self.run(lambda connection: connection.scalar(select(tables.c.id).limit(1)))

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds whatever was deleted."""
        await asyncio.wrap_future(self._thread.submit(self._pragma, "wal_checkpoint(TRUNCATE)"))

    def _pragma(self, setting: str) -> None:
        with closing(self._engine.raw_connection()) as raw:  # outside any transaction
            raw.cursor().execute(f"PRAGMA {setting}")

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()


def _sqlite_path(text: str) -> Path:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StoreError("the database must be given as sqlite:///PATH") from None
    if url.get_backend_name() != "sqlite":
        raise StoreError(f"a {url.drivername} database is not supported: give sqlite:///PATH")
    if url.host or not url.database or url.database == ":memory:":
        raise StoreError("the database needs a file, after three slashes: sqlite:///PATH")
    return Path(url.database).expanduser().absolute()


def _check_writable(path: Path) -> None:
    """SQLite itself says no more than "unable to open", and opens a read-only file gladly."""
    if path.is_dir():
        raise StoreError("it is a folder, not a file")
    if not path.parent.is_dir():
        raise StoreError(f"the folder {path.parent} does not exist")
    for needed in (path, path.parent):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise StoreError(f"there is no permission to write to {needed}")


def _sqlite_engine(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)))

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: object) -> None:
        connection.isolation_level = None  # the driver would leave migrations outside a transaction
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")  # a deleted name is overwritten

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
