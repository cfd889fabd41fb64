"""Checks that the database takes writes, and keeps the clock's latest time there."""

import asyncio
import os
import time

from sqlalchemy import Connection, update

from polyana.store.database import Database
from polyana.store.schema import heartbeat

#: As much as a new table takes, so that a disk with room for this has room for a game.
PROBE_BYTES = 32 * 1024
PROBE_GAP_SECONDS = 0.1


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next_probe: asyncio.Task[None] | None = None
        self._probed_at = -PROBE_GAP_SECONDS
        self._saved_moves = 0

    async def check(self) -> None:
        """Raises `StoreError` unless a write succeeds now. Those who ask together share one."""
        self._next_probe = probe = self._next_probe or asyncio.create_task(self._probe())
        await asyncio.shield(probe)

    async def _probe(self) -> None:
        await asyncio.sleep(self._probed_at + PROBE_GAP_SECONDS - time.monotonic())
        self._next_probe, self._probed_at = None, time.monotonic()
        filler = os.urandom(PROBE_BYTES)  # random, since PostgreSQL would compress anything else
        await self._database.run(_write_filler, filler)

    async def save_clock(self) -> None:
        """Any transaction saves the clock, so this makes one after moves, or while it is ahead.

        An idle server whose clock is the system's writes nothing.
        """
        database, moves = self._database, self._database.journal.moves
        if database.clock.due_heartbeat() and (database.clock.offset or moves > self._saved_moves):
            await database.run(_write_filler, b"")
            self._saved_moves = moves


def _write_filler(connection: Connection, filler: bytes) -> None:
    connection.execute(update(heartbeat).values(filler=filler))
