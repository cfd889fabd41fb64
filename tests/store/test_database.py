import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from polyana.store import tables
from polyana.store.database import Database
from polyana.store.errors import StoreError, Taken
from polyana.store.schema import metadata
from polyana.store.tables import Seat, Step
from polyana.table.hall import Hall
from polyana.table.seats import seat_of

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def run(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'Поляна 1.db'}")) as database:
        yield lambda query, *args: asyncio.run(database.run(query, *args))


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_the_migrations_make_the_schema(run):
    assert run(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


def test_commits_reach_the_disk(run):
    def pragma(connection, name):
        return connection.exec_driver_sql(f"PRAGMA {name}").scalar()

    assert (run(pragma, "journal_mode"), run(pragma, "synchronous")) == ("wal", 2)


def test_a_version_belongs_to_one_move_and_a_seat_to_one_person(run):
    run(tables.add_table, "t", {}, [Seat()])
    run(tables.add_step, "t", Step(1, 0, {"type": "pass"}))
    run(tables.change_seat, "t", 0, Seat(), Seat(name="'); DROP TABLE seats; --"))
    with pytest.raises(Taken):
        run(tables.add_step, "t", Step(1, 0, {"type": "spill"}))
    with pytest.raises(Taken):
        run(tables.change_seat, "t", 0, Seat(), Seat(name="Bob"))
    assert run(tables.steps_after, "t", 0) == [Step(1, 0, {"type": "pass"})]
    assert run(tables.seats_of, "t") == [Seat(name="'); DROP TABLE seats; --")]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.name)
def test_a_database_of_each_schema_opens_whole(sample, tmp_path):
    """Each sample holds the table `sample`, 30 moves in, with Аня's token `secret`."""
    execute(tmp_path / "old.db", sample.read_text(encoding="utf-8"))
    with closing(Database(f"sqlite:///{tmp_path / 'old.db'}")) as database:
        table = asyncio.run(Hall(database).find("sample"))
    assert table.version == 30
    assert table.seats[seat_of(table.seats, "secret")].name == "Аня"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "a newer Polyana"),
        ("CREATE TABLE recipes (name)", "another program's tables"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_left_as_it_was(script, cause, tmp_path):
    path = tmp_path / "file.db"
    execute(path, script) if script else path.write_bytes(b"a letter to grandmother\n" * 50)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=f"{re.escape(str(path))}: .*{cause}"):
        Database(f"sqlite:///{path}")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "must be given as sqlite:///PATH"),
        ("sqlite://games.db", "three slashes"),
        ("sqlite:///:memory:", "needs a file"),
        ("mysql://ann:secret@127.0.0.1/games", "a mysql database is not supported"),
        ("sqlite:///{folder}", "it is a folder"),
        ("sqlite:///{folder}/missing/games.db", "missing does not exist"),
    ],
)
def test_a_bad_address(url, cause, tmp_path):
    with pytest.raises(StoreError, match=cause):
        Database(url.format(folder=tmp_path))


def test_a_folder_that_may_not_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: False)  # root may write anywhere
    with pytest.raises(StoreError, match="no permission to write"):
        Database(f"sqlite:///{tmp_path / 'games.db'}")
