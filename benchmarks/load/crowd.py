"""Many tables at a child's pace. A move's wait counts from when it was due, sent or not."""

import asyncio
import random
import sys
from collections import Counter
from time import perf_counter

import httpx
from picows import WSError

from benchmarks.load.figures import Meter, Report, percentile_ms
from benchmarks.load.ours import Polyana
from benchmarks.load.tables import OPENING_AT_ONCE, SEATS, Table, Venue
from benchmarks.rig.fleet import Fleet, running
from benchmarks.rig.processes import Broken, http_client

# Each game is up to this many moves in at the start, or all games of Houses would end together.
HEAD_START = 17


class Tally:
    def __init__(self) -> None:
        self.waits: list[float] = []
        self.last_seats_waits: list[float] = []
        self.send_delays: list[float] = []
        self.errors: Counter[str] = Counter()
        self.games_finished = 0


class Place:
    """One table after another."""

    def __init__(self, venue: Venue, tally: Tally) -> None:
        self._venue, self._tally = venue, tally
        self._table: Table | None = None

    async def open(self, door: asyncio.Semaphore) -> None:
        async with door:
            self._table = await self._venue.open_table()
            await self._table.play(random.randint(0, HEAD_START))

    async def keep_time(self, due: float, pace: float, end: float) -> None:
        while due < end:
            await asyncio.sleep(due - perf_counter())
            try:
                await self._move(due)
            except (Broken, httpx.HTTPError, WSError, OSError) as error:
                self._tally.errors[str(error) or type(error).__name__] += 1
                self.leave()
            due += pace

    async def _move(self, due: float) -> None:
        table = self._table = self._table or await self._venue.open_table()
        timing = await table.move()
        due = min(due, timing.sent)  # a timer may ring a little early
        self._tally.waits.append(timing.mover - due)
        self._tally.last_seats_waits.append(timing.everyone - due)
        self._tally.send_delays.append(timing.sent - due)
        if table.is_over:
            self._tally.games_finished += 1
            self.leave()
            self._table = await self._venue.open_table()

    def leave(self) -> None:
        if self._table:
            self._table.leave()
        self._table = None


async def crowd(fleet: Fleet, games: list[str], tables: int, seconds: int, pace: float) -> Report:
    _allow_files(tables * SEATS + 1000)
    tally, meter = Tally(), Meter(fleet.servers)
    async with http_client() as http, running(fleet.servers, http):
        venues = [Polyana(game, fleet.servers, http) for game in games]
        places = [Place(venues[n % len(venues)], tally) for n in range(tables)]
        print(f"Seating {tables:,} tables", file=sys.stderr)
        door = asyncio.Semaphore(OPENING_AT_ONCE)
        await asyncio.gather(*(place.open(door) for place in places))
        print(f"Playing for {seconds} s", file=sys.stderr)
        start = perf_counter() + 0.5
        playing = asyncio.gather(
            *(
                place.keep_time(start + pace * n / tables, pace, start + seconds)
                for n, place in enumerate(places)
            )
        )
        await asyncio.sleep(start - perf_counter())
        memory = 0.0
        with meter.running():
            while not playing.done():
                await asyncio.wait([playing], timeout=1)
                memory = max(memory, meter.resident_mib())
            await playing
        for place in places:
            place.leave()
    for error, times in tally.errors.most_common(10):
        print(f"{times} × {error}", file=sys.stderr)
    figures = {
        "tables": tables,
        "sockets": tables * SEATS,
        "moves": len(tally.waits),
        "games_finished": tally.games_finished,
        "errors": tally.errors.total(),
        "p50_ms": percentile_ms(tally.waits, 50),
        "p99_ms": percentile_ms(tally.waits, 99),
        "max_ms": percentile_ms(tally.waits, 100),
        "last_seat_p99_ms": percentile_ms(tally.last_seats_waits, 99),
        "sent_late_p99_ms": percentile_ms(tally.send_delays, 99),
        "resident_mib": memory,
        "server_cores": meter.server_cpu / meter.wall,
        "generator_cores": meter.generator_cpu / meter.wall,
    }
    return {"crowd": figures}


def _allow_files(count: int) -> None:
    """The servers inherit the limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
            except ValueError:
                raise Broken(f"this needs {count} open files, and the limit is {hard}") from None
