"""A child process with a cap on time and memory, for parsers and typst."""

import asyncio
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

import psutil

from polyana.core.errors import Refusal, TooLarge
from polyana.offload.pool import tie_to_parent

T = TypeVar("T")

MEGABYTE = 1024 * 1024
POLL_SECONDS = 0.01
#: A process that has grown past this is not kept for the next job.
LARGE_MEGABYTES = 70
#: A job that gets no CPU, or hangs, is given up on after so many times its CPU seconds.
WALL_FACTOR = 12


class Cap(NamedTuple):
    cpu_seconds: float
    megabytes: int


FILE_CAP = Cap(cpu_seconds=5, megabytes=150)
PDF_CAP = Cap(cpu_seconds=20, megabytes=250)


class CappedProcess:
    """Runs one job at a time, and is killed past its cap. It starts when it is first needed.

    The parent watches it, since only Linux would enforce a limit on memory by itself. `on_large`
    is called once in a job that grows large, so that the caller can free memory elsewhere.
    """

    def __init__(self, cap: Cap, on_large: Callable[[], None] = lambda: None) -> None:
        self.cap, self._on_large = cap, on_large
        #: The CPU seconds of the latest job.
        self.last_cost = 0.0
        self._child: _Child | None = None
        self._used_at = 0.0
        self._is_closed = False
        self._thread = ThreadPoolExecutor(1, "capped")

    async def queue(self, job: Callable[[], T]) -> T:
        """Runs `job`, which may `call`, in this process's own thread when its turn comes."""
        return await asyncio.wrap_future(self._thread.submit(job))

    def call(self, work: Callable[..., T], *args: object) -> T:
        """Blocks until the child has done `work(*args)`, or raises what that raised."""
        if self._child and not self._child.process.is_alive():
            self._stop()
        child = self._child = self._child or _Child()
        try:
            result, error = self._watch(child, work, args)
        except BaseException:
            self._stop()
            raise
        finally:
            self._used_at = time.monotonic()
        if error:
            raise error
        done: T = result
        return done

    def _watch(self, child: "_Child", work: Callable[..., T], args: object) -> tuple[Any, Any]:
        (seconds, megabytes), self.last_cost = self.cap, 0
        deadline, is_large = time.monotonic() + WALL_FACTOR * seconds, False
        try:
            began = child.cpu_seconds()
            child.pipe.send((work, args))
            while True:
                is_done = child.pipe.poll(POLL_SECONDS)
                self.last_cost, used = child.cpu_seconds() - began, child.megabytes()
                if used > LARGE_MEGABYTES and not is_large:
                    is_large = True
                    self._on_large()
                if is_done:
                    outcome: tuple[Any, Any] = child.pipe.recv()
                    if is_large:
                        self._stop()
                    return outcome
                if used > megabytes:
                    raise self._too_costly(f"it needs more than {megabytes} MB of memory")
                if self.last_cost > seconds or time.monotonic() > deadline or self._is_closed:
                    raise self._too_costly(f"it takes more than {seconds:g} seconds")
        except (EOFError, OSError, psutil.Error):
            raise self._too_costly("the process that worked on it was stopped") from None

    def _too_costly(self, cause: str) -> Refusal:
        message = f"this is too large or too complex: {cause}. Try a smaller or simpler one"
        return TooLarge("too_costly", message, **self.cap._asdict())

    def stop_if_idle(self, seconds: float) -> None:
        def stop() -> None:
            if time.monotonic() - self._used_at >= seconds:
                self._stop()

        if self._child and not self._is_closed:
            self._thread.submit(stop)

    def close(self) -> None:
        self._is_closed = True
        self._thread.shutdown(cancel_futures=True)
        self._stop()

    def _stop(self) -> None:
        if child := self._child:
            self._child = None
            child.process.kill()
            child.process.join()
            child.pipe.close()


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=[theirs], daemon=True)
        self.process.start()
        theirs.close()
        self._usage = psutil.Process(self.process.pid)

    def cpu_seconds(self) -> float:
        times = self._usage.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        return self._usage.memory_info().rss / MEGABYTE


def _work(pipe: Connection) -> None:
    tie_to_parent()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(work: Callable[..., object], args: tuple[object, ...]) -> tuple[Any, Any]:
    try:
        return work(*args), None
    except Exception as error:
        return None, error
