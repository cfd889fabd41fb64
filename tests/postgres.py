"""A real PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

# It refuses to run as root.
AS_USER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def find_programs():
    """Debian keeps them off the PATH."""
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=""
    )
    return Path(found).parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, programs):
        self._programs, self.port = programs, free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="polyana-postgres-"))
        if AS_USER:
            shutil.chown(self._folder, **AS_USER)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "polyana", "-E", "UTF8", "--locale=C"
        )
        self.start()

    def _run(self, program, *words):
        command = [self._programs / program, "-D", self._folder / "data", *words]
        # With no pipe, since on Windows the server would inherit it and keep it open.
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **AS_USER)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-l", self._folder / "log", "-o", settings)

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def url(self, name):
        return f"postgresql://polyana:hush@127.0.0.1:{self.port}/{name}"

    def new_database(self, settings=""):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {settings}")
        return self.url(name)

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)
