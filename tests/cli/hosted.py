"""`polyana serve` as a host runs it: in a process of its own."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

from tests.calling import Caller


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Hosted:
    """On a known port, with its log in a file."""

    def __init__(self, folder):
        self.log, self.port = folder / "log", free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._own = {
            "POLYANA_PORT": str(self.port),
            "POLYANA_DATABASE": f"sqlite:///{folder / 'db'}",
            "POLYANA_NO_BROWSER": "1",
        }

    @contextmanager
    def running(self, *words, settings=(), **how):
        command = [sys.executable, "-m", "polyana", "serve", *words]
        env = os.environ | dict(settings) | self._own
        with (
            self.log.open("w") as log,
            subprocess.Popen(
                command, env=env, stdout=subprocess.PIPE, stderr=log, text=True, **how
            ) as process,
        ):
            try:
                self.printed = ""
                while "Ctrl+C" not in (line := process.stdout.readline()):
                    assert line, self.log.read_text()
                    self.printed += line
                yield process
            finally:
                process.terminate()

    def records(self):
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]


@contextmanager
def mortal(*words, **how):
    """The process of `polyana WORDS`, which is killed afterwards, and a caller at its address."""
    command = [sys.executable, "-m", "polyana", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as process:
        try:
            with Caller(
                re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            ) as api:
                yield process, api
        finally:
            process.kill()
