"""`polyana serve` as a host runs it: a process, with its log in a file."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Hosted:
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
