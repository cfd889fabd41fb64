import asyncio
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from polyana.classroom.school import School
from polyana.common.errors import StoreError
from polyana.common.tokens import hash_token
from polyana.store.backends import sqlite_url
from polyana.store.database import Database
from polyana.store.queries.lessons import list_lessons
from polyana.store.sql_store import SqlStore
from polyana.table.seats import find_seat
from tests.calling import Caller, Holder, Remote
from tests.serving import LiveServer

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def run(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'Поляна 1.db'}")) as database:
        yield lambda query, *args: asyncio.run(database.write(query, *args))


def sample_table(database):
    return asyncio.run(School(database, None, limits=False).tables.find("sample")).table


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_commits_reach_the_disk(run):
    def pragma(connection, name):
        return connection.exec_driver_sql(f"PRAGMA {name}").scalar()

    names = ("journal_mode", "synchronous", "fullfsync")
    assert [run(pragma, name) for name in names] == ["wal", 2, 1]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.name)
def test_a_database_of_each_schema_opens_whole(sample, tmp_path):
    """Each sample holds the table `sample`, 30 moves in, with Аня's token `secret`."""
    execute(tmp_path / "old.db", sample.read_text(encoding="utf-8"))
    with closing(SqlStore(f"sqlite:///{tmp_path / 'old.db'}")) as database:
        table = sample_table(database)
    assert table.version == 30
    kept = [path.name for path in tmp_path.glob("*.bak")]
    assert kept == ([] if sample == max(SAMPLES.iterdir()) else [f"old.db.{sample.stem}.bak"])
    for name in kept:
        with closing(sqlite3.connect(tmp_path / name)) as backup:
            schema = backup.execute("SELECT * FROM alembic_version").fetchone()
            moves = backup.execute("SELECT * FROM moves WHERE table_id = 'sample'").fetchall()
            assert (f"schema-{schema[0]}", len(moves)) == (sample.stem, 30)
    assert table.seats[find_seat(table.seats, "secret")].name == "Аня"


@pytest.mark.parametrize("schema", ["0007", "0008", "0009", "0010", "0011"])
def test_a_class_and_a_garden_open_whole(schema, tmp_path):
    execute(tmp_path / "old.db", (SAMPLES / f"schema-{schema}.sql").read_text(encoding="utf-8"))
    with LiveServer(tmp_path / "old.db") as server, Caller(server.url) as api:

        def fetch(route, key):
            return api.get(route, headers={"Authorization": f"Bearer {key.json()['token']}"}).json()

        form = {"login": "teacher-sample", "password": "семью восемь 56"}
        teacher = api.post("api/teachers/sign-in", json=form)
        (own,) = fetch("api/classes", teacher)
        kept = fetch(f"api/classes/{own['id']}/export", teacher)
        child = api.post("api/profiles/claim", json={"code": "60678827267262281972"})
        garden = fetch("api/profile/export", child)
    answers = {pupil["full_name"]: len(pupil["questions"]) for pupil in kept["pupils"]}
    assert answers == {"Иванова Анна": 2, "Петров Боб": 0}
    assert [lesson["deck"]["orders"] for lesson in kept["lessons"]] == [[4, 6]]
    assert (garden["name"], len(garden["questions"])) == ("Тёма", 1)


def test_a_class_opens_with_its_whole_year(tmp_path):
    execute(tmp_path / "db", (SAMPLES / "schema-0012.sql").read_text(encoding="utf-8"))
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        form = {"login": "colleague-sample", "password": "семью восемь 56"}
        token = api.post("api/teachers/sign-in", json=form).json()["token"]
        api.headers["Authorization"] = f"Bearer {token}"
        (own,) = api.get("api/classes").json()

        def fetch(route):
            return api.get(f"api/classes/{own['id']}/{route}").json()

        check, lesson = fetch("lessons")
        (homework,) = fetch("homework")["homework"]
        seats = [
            (seat["name"], seat["score"]) for game in lesson["games"] for seat in game["seats"]
        ]
        assert seats == [("Вера О.", 0), (None, 4), ("Глеб С.", 0), (None, 0)]
        assert fetch("goal")["tables"] == [2, 7]
        assert [one["on_paper"] for one in fetch(f"homework/{homework['id']}")] == [True, False]
        assert [one["devices"] for one in fetch("home-cards")] == [1, 0]
        assert fetch(f"checks/{check['id']}")["pupils"][0]["mark"] == {"score": 2, "out_of": 2}
        vera, gleb = fetch("export")["pupils"]
        assert (len(vera["homework"]), len(gleb["games"])) == (2, 2)


@pytest.mark.parametrize("schema", ["0007", "0009"])
def test_an_old_token_is_the_first_device_and_its_seats_end_with_it(schema, tmp_path):
    rows = f"""
        UPDATE profiles SET token_hash = '{hash_token("old")}' WHERE name = 'Тёма';
        UPDATE seats SET profile_id = (SELECT id FROM profiles WHERE name = 'Тёма')
        WHERE table_id = 'sample' AND seat = 0;
    """
    execute(tmp_path / "db", (SAMPLES / f"schema-{schema}.sql").read_text(encoding="utf-8") + rows)
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        old, table = Holder(api, "old"), Remote(api, "sample", ["secret"])
        assert (old.export()["name"], table.look(0)["view"]["seat"]) == ("Тёма", 0)
        old.add_device().ask("DELETE", f"/devices/{old.device_id}")
        assert [old.ask("GET", "").status_code, table.ask("GET", "", 0).status_code] == [401, 401]


def test_an_old_profile_takes_the_help_of_its_latest_seat(tmp_path):
    rows = f"""
        UPDATE profiles SET token_hash = '{hash_token("old")}' WHERE name = 'Тёма';
        INSERT INTO tables (id, record, created_at) SELECT 'later', record, created_at + 1e6
        FROM tables WHERE id = 'sample';
        INSERT INTO seats (table_id, seat, name, help) VALUES ('later', 0, 'Тёма', 'ask');
        UPDATE seats SET profile_id = (SELECT id FROM profiles WHERE name = 'Тёма')
        WHERE table_id IN ('sample', 'later') AND seat = 0;
    """
    execute(tmp_path / "db", (SAMPLES / "schema-0007.sql").read_text(encoding="utf-8") + rows)
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        assert Holder(api, "old").ask("GET", "/settings").json()["help"] == "ask"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "a newer Polyana"),
        ("CREATE TABLE recipes (name)", "another program's tables"),
        (None, "not a database. If it was Polyana's, .* restore a backup"),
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
        ("postgresql://ann:se@cret@127.0.0.1/games", "must be written as %40"),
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


@pytest.mark.parametrize("name", ["100%", "a%41", "a%2Fb", "why?", "why?a=b", "#1 &c"])
def test_any_folder_holds_its_own_database(name, tmp_path):
    if "?" in name and os.name == "nt":
        pytest.skip("Windows allows no ? in a name")
    (folder := tmp_path / name).mkdir()
    Database(sqlite_url(folder / "games.db")).close()
    assert [*tmp_path.rglob("*")] == [folder, folder / "games.db"]


@pytest.mark.parametrize("spelling", ["my%20games.db", "my games.db?timeout=5"])
def test_a_database_that_the_first_release_made_at_such_an_address_is_found(spelling, tmp_path):
    execute(tmp_path / "my games.db", (SAMPLES / "schema-0007.sql").read_text(encoding="utf-8"))
    with closing(SqlStore(f"sqlite:///{tmp_path}/{spelling}")) as database:
        assert sample_table(database).version == 30


def test_too_old_a_sqlite_is_named_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35 or newer, .* has 3\.34\.1"):
        Database(sqlite_url(tmp_path / "games.db"))
    assert [*tmp_path.iterdir()] == []


def test_a_lesson_that_a_wrong_clock_hid_in_schema_0007_becomes_the_latest(tmp_path):
    hidden = """
        INSERT INTO lessons (id, class_id, game, options, help, began_at, bell_at)
        SELECT 'hidden ' || n, class_id, game, options, help, began_at - 9000 + n, bell_at
        FROM lessons, (SELECT 1 AS n UNION SELECT 2)
    """
    execute(tmp_path / "old.db", (SAMPLES / "schema-0007.sql").read_text(encoding="utf-8") + hidden)
    with closing(Database(sqlite_url(tmp_path / "old.db"))) as database:
        lessons = asyncio.run(database.read(list_lessons, "b0acc88c25456aa6"))
    assert [(one.id, one.ended_at is None) for one in lessons[1:]] == [
        ("hidden 1", False),
        ("hidden 2", True),
    ]


def test_a_start_says_so_if_the_last_database_was_deleted_under_its_server(tmp_path, caplog):
    (tmp_path / "games.db-wal").write_bytes(b"left behind")
    Database(sqlite_url(tmp_path / "games.db")).close()
    assert "was deleted while in use" in caplog.text
