"""A server as a child process on loopback, and what it uses."""

import asyncio
import random
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

HOST = "127.0.0.1"
START_SECONDS, STOP_SECONDS = 60, 15


class RunFailed(Exception):
    """The run cannot go on. The message says why."""


def http_client() -> httpx.AsyncClient:
    # It drops an idle connection before the server does, so that no request meets a closing one.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=2)
    return httpx.AsyncClient(limits=limits, timeout=30, trust_env=False)


def free_port() -> int:
    """Finds a port below those that the system hands out, so that it stays free over a restart."""
    while True:
        port = random.randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server((HOST, port)):
            return port


def allow_files(count: int) -> None:
    """Raises the limit on open files, which the servers inherit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
            except ValueError:
                raise RunFailed(f"this needs {count} open files, and the limit is {hard}") from None


class Server:
    """Runs `command` with a port as its last argument. It is ready once `health` answers 200."""

    def __init__(
        self, command: Sequence[str], health: str, log: Path, env: Mapping[str, str]
    ) -> None:
        port = free_port()
        self.address = f"{HOST}:{port}"
        self._command, self._health, self._log, self._env = [*command, str(port)], health, log, env
        self._child: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        with self._log.open("ab") as log:
            self._child = subprocess.Popen(
                self._command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self._env
            )

    async def ready(self, http: httpx.AsyncClient) -> None:
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            self._running()
            with suppress(httpx.TransportError):
                if (await http.get(f"http://{self.address}{self._health}")).is_success:
                    return
            await asyncio.sleep(0.05)
        raise RunFailed(f"the server did not start in {START_SECONDS} s:\n{self.output()[-2000:]}")

    def kill(self) -> None:
        child = self._running()
        child.kill()
        child.wait()

    def stop(self) -> None:
        if self._child:
            self._child.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(STOP_SECONDS)
            self._child.kill()
            self._child.wait()

    def output(self) -> str:
        return self._log.read_text(errors="replace")

    def cpu_seconds(self) -> float:
        times = [process.cpu_times() for process in self._family()]
        return sum(t.user + t.system + t.children_user + t.children_system for t in times)

    def resident_mib(self) -> float:
        return sum(process.memory_info().rss for process in self._family()) / 1024 / 1024

    def _family(self) -> list[psutil.Process]:
        process = psutil.Process(self._running().pid)
        return [process, *process.children(recursive=True)]

    def _running(self) -> subprocess.Popen[bytes]:
        assert self._child, "it was never started"
        if (status := self._child.poll()) is not None:
            raise RunFailed(f"the server ended with status {status}:\n{self.output()[-2000:]}")
        return self._child
