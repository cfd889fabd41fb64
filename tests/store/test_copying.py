import os
import sqlite3
import stat
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from polyana.cli import app
from tests.calling import ANN, BOB, Caller, Remote, until
from tests.schooling import Teacher
from tests.serving import LiveServer

OLDEST = Path(__file__).with_name("samples") / "schema-0001.sql"


def db(*words):
    result = CliRunner().invoke(app, ["db", *map(str, words)], catch_exceptions=False)
    return result.stdout if result.exit_code == 0 else f"FAILED {result.stderr}"


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(line for line in connection.iterdump() if line.startswith("INSERT"))


def test_a_backup_of_a_running_server_is_restored(url, tmp_path):
    file = tmp_path / ("копия #1.db" if sys.platform == "win32" else "копия #1?.db")
    with LiveServer(url) as server, Caller(server.url) as api:
        table = api.table(ANN, BOB)
        saved = table.play(0)
        assert db("backup", file, "--database", url).endswith(f" to {file}\n")
        table.play(1)
        assert "a server is using it" in db("restore", file, "--database", url, "--replace")
    assert "replaces nothing" in db("backup", file, "--database", url)
    until(lambda: "Add --replace" in db("restore", file, "--database", url))
    assert "Restored" in db("restore", file, "--database", url, "--replace")
    with LiveServer(url) as server, Caller(server.url) as table.caller:
        assert table.look(0) == saved
    (replaced,) = tmp_path.glob("replaced-*")
    assert sum('INTO "moves"' in line for line in dump(replaced)) == 2


def test_everything_survives_the_way_to_postgres_and_back(postgres, tmp_path):
    with LiveServer(tmp_path / "home.db") as server, Caller(server.url) as api:
        own = Teacher(server, api).new_class("Иванова Анна", "Ёжик 🦔")
        for pupil in own.pupils:
            pupil.sign_in()
            pupil.warm_up()
        own.begin()
        own.do("POST", "/lesson/bell", at_once=True)
        api.table(ANN, BOB).ask("POST", "/code")
    district = postgres.new_database()
    assert db("copy", f"sqlite:///{tmp_path}/home.db", district) == "Copied\n"
    assert "Choose an empty one" in db("copy", f"sqlite:///{tmp_path}/home.db", district)
    db("backup", tmp_path / "back.db", "--database", district)
    assert dump(tmp_path / "back.db") == dump(tmp_path / "home.db")


def test_an_old_backup_is_restored_and_left_as_it_was(url, tmp_path):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(OLDEST.read_text(encoding="utf-8"))
    before = file.read_bytes()
    assert db("restore", file, "--database", url).startswith("Restored ")
    assert file.read_bytes() == before
    with LiveServer(url) as server, Caller(server.url) as api:
        assert Remote(api, "sample", ["secret"]).look(0)["version"] == 30


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "it is empty"),
        (b"a letter\n" * 99, "not a database"),
        (9000, ""),
    ],
)
def test_a_bad_backup_changes_nothing(content, cause, tmp_path):
    file, live = tmp_path / "backup", tmp_path / "live.db"
    with LiveServer(live) as server, Caller(server.url) as api:
        api.table(ANN, BOB)
    before = dump(live)
    if content is not None:
        file.write_bytes(live.read_bytes()[:content] if isinstance(content, int) else content)
    said = db("restore", file, "--database", f"sqlite:///{live}", "--replace")
    assert said.startswith(f"FAILED polyana: cannot use the database {file}: ")
    assert cause in said
    assert dump(live) == before


def test_a_target_is_refused_untouched_before_the_source_is_read(tmp_path):
    with closing(sqlite3.connect(target := tmp_path / "old.db")) as connection:
        connection.executescript(OLDEST.read_text(encoding="utf-8"))
    before = target.read_bytes()
    assert "Add --replace" in db("restore", tmp_path / "gone", "--database", f"sqlite:///{target}")
    assert (target.read_bytes(), list(tmp_path.iterdir())) == (before, [target])


def test_a_missing_source_makes_no_target(tmp_path):
    assert "no such file" in db("copy", f"sqlite:///{tmp_path}/gone", f"sqlite:///{tmp_path}/new")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="its files have no modes")
def test_new_files_are_private_and_an_owners_own_choice_stands(tmp_path, request):
    def modes():
        files = (path for path in tmp_path.iterdir() if path.suffix != ".lock")
        return {path.name: stat.S_IMODE(path.stat().st_mode) for path in files}

    request.addfinalizer(partial(os.umask, os.umask(0o022)))
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        api.table(ANN, BOB)
        db("backup", tmp_path / "backup", "--database", f"sqlite:///{tmp_path}/db")
        db("restore", tmp_path / "backup", "--database", f"sqlite:///{tmp_path}/restored")
        assert modes() == dict.fromkeys(["db", "db-wal", "db-shm", "backup", "restored"], 0o600)
    (tmp_path / "db").chmod(0o660)
    with LiveServer(tmp_path / "db"):
        assert modes()["db"] == 0o660
