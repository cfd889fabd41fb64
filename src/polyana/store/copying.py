"""Backups, restoring, and moving to another database. A backup is always one SQLite file."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, delete, insert, select

from polyana.store.backend import Backend, backend_for
from polyana.store.database import using
from polyana.store.errors import StoreError
from polyana.store.migrate import schema_of
from polyana.store.schema import metadata, presence
from polyana.store.sqlite import Sqlite, check_writable, copy_file

LASTING = [table for table in metadata.sorted_tables if table is not presence]


def back_up(url: str, file: Path) -> None:
    """One moment of the database, while its servers go on."""
    try:
        check_writable(file)
        if file.exists():
            raise StoreError("it exists already, and a backup replaces nothing")
    except StoreError as error:
        raise StoreError(f"cannot write {file}: {error}") from None
    with closing(backend_for(url)) as source:
        _back_up(source, file)


def _back_up(source: Backend, file: Path) -> None:
    if isinstance(source, Sqlite):
        with using(source):
            _check_ours(source)
            copy_file(source.path, file)
        return
    with TemporaryDirectory(dir=file.parent) as folder, using(source):
        with source.engine.connect() as connection:
            if not schema_of(connection).is_current:
                raise StoreError("it is not at this Polyana's schema. Use pg_dump")
        with closing(_file(Path(folder) / "draft")) as draft:
            draft.prepare(create=True)
            _copy_rows(source, draft)
        copy_file(draft.path, file)


def restore(file: Path, url: str, *, replace: bool) -> Path | None:
    """Returns where the data that it replaced was saved."""
    return copy(str(URL.create("sqlite", database=str(file))), url, replace=replace, beside=file)


def copy(
    source_url: str, target_url: str, *, replace: bool = False, beside: Path | None = None
) -> Path | None:
    """All or nothing. The source is left as it is, even at an older schema."""
    with _current(source_url) as source, closing(backend_for(target_url)) as target, using(target):
        target.prepare(create=True)
        if target.is_served():
            raise StoreError("a server is using it. Stop that first")
        saved = None
        with target.engine.connect() as connection:
            is_empty = _is_empty(connection)
        if not is_empty:
            if not (replace and beside):
                cure = "Add --replace" if beside else "Choose an empty one"
                raise StoreError(f"it holds data already. {cure}")
            saved = beside.with_name(f"replaced-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3")
            _back_up(target, saved)
        _copy_rows(source, target)
        target.scrub()
    return saved


@contextmanager
def _current(url: str) -> Iterator[Backend]:
    """A private copy of the database, at this release's schema."""
    with TemporaryDirectory() as folder, closing(_file(Path(folder) / "copy")) as copied:
        with closing(backend_for(url)) as source:
            _back_up(source, copied.path)
        with using(copied):
            copied.prepare(create=False)
        yield copied


def _file(path: Path) -> Sqlite:
    return Sqlite(URL.create("sqlite", database=str(path)))


def _check_ours(source: Sqlite) -> None:
    if not source.path.is_file():
        raise StoreError("there is no such file")
    with source.engine.connect().execution_options(snapshot=True) as connection:
        if schema_of(connection).found is None:
            raise StoreError("it is empty")


def _is_empty(connection: Connection) -> bool:
    """An invitation for the first teacher is all that a server's start leaves."""
    filled = (table for table in LASTING if table.name != "invitations")
    return not any(connection.execute(select(table).limit(1)).first() for table in filled)


def _copy_rows(source: Backend, target: Backend) -> None:
    moment = {} if isinstance(source, Sqlite) else {"isolation_level": "REPEATABLE READ"}
    with source.engine.connect() as reading, target.engine.begin() as writing:
        reading.execution_options(snapshot=True, yield_per=5000, **moment)
        for table in reversed(LASTING):
            writing.execute(delete(table))
        for table in LASTING:
            for rows in reading.execute(select(table)).mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in rows])
