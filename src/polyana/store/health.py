"""Checks that the database takes writes, and keeps the clock's latest time there."""

import asyncio
import os
import time

from polyana.store.clock import save_heartbeat
from polyana.store.database import Database

#: As much as a new table takes, so that a disk with room for this has room for a game.
PROBE_BYTES = 32 * 1024
PROBE_GAP_SECONDS = 0.1


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next_probe: asyncio.Task[None] | None = None
        self._probed_at = -PROBE_GAP_SECONDS
        self._saved_offsets = len(database.clock.offsets)
        self._saved_writes = database.writes

    async def check(self) -> None:
        """Raises `StoreError` unless a write succeeds now. Those who ask together share one."""
        self._next_probe = probe = self._next_probe or asyncio.create_task(self._probe())
        await asyncio.shield(probe)

    async def _probe(self) -> None:
        await asyncio.sleep(self._probed_at + PROBE_GAP_SECONDS - time.monotonic())
        self._next_probe, self._probed_at = None, time.monotonic()
        await self._save(os.urandom(PROBE_BYTES))  # random, since PostgreSQL compresses

    async def save_clock(self) -> None:
        """Stores the time, so that a restart can tell if the system's clock was put back.

        An idle server whose clock is the system's writes nothing.
        """
        clock = self._database.clock
        clock.now()
        is_ahead = clock.offset or len(clock.offsets) > self._saved_offsets
        if is_ahead or self._database.writes > self._saved_writes:
            await self._save(b"")

    async def _save(self, filler: bytes) -> None:
        database, saved = self._database, self._saved_offsets
        now, offsets = database.clock.now(), database.clock.offsets[saved:]
        writes = database.writes
        await database.run(save_heartbeat, now, offsets, filler)
        self._saved_offsets, self._saved_writes = saved + len(offsets), writes + 1
