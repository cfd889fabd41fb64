"""Many tables at a child's pace. A move's wait counts from when it was due, sent or not."""

import asyncio
import random
import sys
from collections import Counter
from time import perf_counter

import httpx
from picows import WSError

from benchmarks.load.figures import Meter, Report, percentile_ms
from benchmarks.load.polyana_client import Polyana
from benchmarks.load.tables import OPENING_AT_ONCE, SEATS, Table, Target
from benchmarks.rig.fleet import Fleet, running
from benchmarks.rig.processes import RunFailed, allow_files, http_client

# Each game is up to this many moves in at the start, or all games of Houses would end together.
HEAD_START = 17


class Results:
    def __init__(self) -> None:
        self.waits: list[float] = []
        self.last_seats_waits: list[float] = []
        self.send_delays: list[float] = []
        self.errors: Counter[str] = Counter()
        self.games_finished = 0


class TableSlot:
    """Plays one table after another."""

    def __init__(self, target: Target, results: Results) -> None:
        self._venue, self._results = target, results
        self._table: Table | None = None

    async def open(self, opening: asyncio.Semaphore) -> None:
        async with opening:
            self._table = await self._venue.open_table()
            await self._table.play(random.randint(0, HEAD_START))

    async def keep_time(self, due: float, pace: float, end: float) -> None:
        while due < end:
            await asyncio.sleep(due - perf_counter())
            try:
                await self._move(due)
            except (RunFailed, httpx.HTTPError, WSError, OSError) as error:
                self._results.errors[str(error) or type(error).__name__] += 1
                self.leave()
            due += pace

    async def _move(self, due: float) -> None:
        table = self._table = self._table or await self._venue.open_table()
        timing = await table.move()
        due = min(due, timing.sent)  # a timer may ring a little early
        self._results.waits.append(timing.mover - due)
        self._results.last_seats_waits.append(timing.everyone - due)
        self._results.send_delays.append(timing.sent - due)
        if table.is_over:
            self._results.games_finished += 1
            self.leave()
            self._table = await self._venue.open_table()

    def leave(self) -> None:
        if self._table:
            self._table.leave()
        self._table = None


async def crowd(fleet: Fleet, games: list[str], tables: int, seconds: int, pace: float) -> Report:
    allow_files(tables * SEATS + 1000)
    results, meter = Results(), Meter(fleet.servers)
    async with http_client() as http, running(fleet.servers, http):
        targets = [Polyana(game, fleet.servers, http) for game in games]
        slots = [TableSlot(targets[n % len(targets)], results) for n in range(tables)]
        print(f"Seating {tables:,} tables", file=sys.stderr)
        opening = asyncio.Semaphore(OPENING_AT_ONCE)
        await asyncio.gather(*(slot.open(opening) for slot in slots))
        print(f"Playing for {seconds} s", file=sys.stderr)
        start = perf_counter() + 0.5
        playing = asyncio.gather(
            *(
                slot.keep_time(start + pace * n / tables, pace, start + seconds)
                for n, slot in enumerate(slots)
            )
        )
        await asyncio.sleep(start - perf_counter())
        memory = 0.0
        with meter.running():
            while not playing.done():
                await asyncio.wait([playing], timeout=1)
                memory = max(memory, meter.resident_mib())
            await playing
        for slot in slots:
            slot.leave()
    for error, times in results.errors.most_common(10):
        print(f"{times} × {error}", file=sys.stderr)
    figures = {
        "tables": tables,
        "sockets": tables * SEATS,
        "moves": len(results.waits),
        "games_finished": results.games_finished,
        "errors": results.errors.total(),
        "p50_ms": percentile_ms(results.waits, 50),
        "p99_ms": percentile_ms(results.waits, 99),
        "max_ms": percentile_ms(results.waits, 100),
        "last_seat_p99_ms": percentile_ms(results.last_seats_waits, 99),
        "sent_late_p99_ms": percentile_ms(results.send_delays, 99),
        "resident_mib": memory,
        "server_cores": meter.server_cpu / meter.wall,
        "generator_cores": meter.generator_cpu / meter.wall,
    }
    return {"crowd": figures}
