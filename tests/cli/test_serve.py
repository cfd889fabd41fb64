import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from polyana.store.database import Database
from tests.calling import ANN, BOB
from tests.cli.hosted import mortal

POLYANA = [sys.executable, "-m", "polyana"]


@pytest.fixture
def env(tmp_path):
    """A console that has no Cyrillic, and a database whose name needs it."""
    database = f"sqlite:///{tmp_path / 'поляна.db'}"
    settings = {"PORT": "0", "NO_BROWSER": "1", "DATABASE": database}
    named = {f"POLYANA_{name}": value for name, value in settings.items()}
    return {**os.environ, "PYTHONIOENCODING": "ascii", **named}


def failure(env, *words):
    ended = subprocess.run([*POLYANA, *words], env=env, capture_output=True, text=True, timeout=60)
    assert ended.returncode != 0
    assert "Traceback" not in ended.stderr
    return ended.stderr


def test_it_serves_by_default_and_a_kill_loses_no_move(env):
    with mortal(env=env) as (_, api):
        table = api.table(ANN, BOB)
        state = table.play(0)
    with mortal("serve", "--no-rate-limits", env=env) as (_, table.caller):
        assert table.look(0) == state


def test_its_thinking_processes_work_and_do_not_outlive_a_kill(env):
    with mortal(env=env) as (server, api):
        hint = api.table(ANN, BOB, hints=True).ask("GET", "/hint", 0)
        server.kill()
        server.communicate(timeout=60)  # the pipe stays open while any child of the server lives
    assert hint.json()["move"]["type"] == "reveal"


def test_a_port_in_use(env, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port}: the port is already in use" in failure(env, "--port", str(port))
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_cannot_be_used(env, tmp_path):
    url = f"sqlite:///{tmp_path / 'нет' / 'games.db'}"
    assert "does not exist" in failure(env, "serve", "--database", url)


def test_a_bad_setting(env):
    assert "POLYANA_PORT" in failure({**env, "POLYANA_PORT": "eighty"})


def test_a_database_that_takes_no_write(env, tmp_path):
    Database(env["POLYANA_DATABASE"]).close()
    with closing(sqlite3.connect(tmp_path / "поляна.db")) as connection:
        connection.execute("DROP TABLE invitations")
    assert "cannot write to the database" in failure(env)
