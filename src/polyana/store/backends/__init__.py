"""What SQLite and PostgreSQL each do in their own way."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from sqlalchemy import Engine, make_url
from sqlalchemy.exc import ArgumentError

from polyana.command import install_command
from polyana.common.errors import StoreError

T = TypeVar("T")

FORMS = "sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"


class MoveRow(NamedTuple):
    table_id: str
    version: int
    seat: int
    move: str
    played_at: float
    stand_in: bool = False
    player: str | None = None


class Backend(Protocol):
    #: Where the database is, for people. It holds no password.
    location: str
    engine: Engine
    #: How many threads may write, and how many may read, at once.
    writers: int
    readers: int
    #: What the driver raises when SQLAlchemy is not in between.
    failure: type[Exception]

    def prepare(self, *, create: bool) -> None:
        """Brings the database to this release's schema, even while other servers do the same."""

    def read(self, work: Callable[[], T], deadline: float) -> T:
        """Does the work if the database is whole. It waits for no lock past the `deadline`."""

    def write(self, work: Callable[[], T], deadline: float) -> T:
        """Does the same for work that changes something."""

    def add_moves(self, rows: Sequence[MoveRow]) -> list[bool]:
        """Commits the moves together. One is left out if its version is taken or its table gone."""

    def scrub(self) -> bool:
        """Clears what it can of deleted rows from the disk. False if that must wait."""

    def claim(self) -> bool:
        """Claims the database for this server until `close`. False if another server has it."""

    def is_served(self) -> bool:
        """Whether another process serves the database."""

    def close(self) -> None: ...


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{path}"


def backend_for(text: str) -> Backend:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StoreError(f"the database must be given as {FORMS}") from None
    if url.get_backend_name() == "sqlite":
        from polyana.store.backends.sqlite import Sqlite

        if url.host or url.database in (None, "", ":memory:"):
            raise StoreError("the database needs a file, after three slashes: sqlite:///PATH")
        return Sqlite(_path_in(text, Path(str(url.database))))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError(f"a {url.drivername} database is not supported: give {FORMS}")
    if "@" in (url.host or ""):
        raise StoreError("an @ in the database's password must be written as %40")
    try:
        from polyana.store.backends.postgres import Postgres
    except ImportError:
        cure = install_command("postgres") or "it has no build for this computer"
        raise StoreError(f"PostgreSQL needs its driver: {cure}") from None
    return Postgres(url)


def _path_in(url: str, decoded: Path) -> Path:
    """Returns the path as it is written, where `%` and `?` are ordinary characters.

    The first release decoded it as a URL, so the decoded path is used if only that one exists.
    """
    written, decoded = Path(url.partition(":///")[2]).expanduser(), decoded.expanduser()
    if written.parent.is_dir():
        return decoded if decoded.is_file() and not written.exists() else written
    return decoded if "?" not in url or decoded.is_file() else written
