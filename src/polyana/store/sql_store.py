"""The server's `Store`: what `table` and `profiles` ask for, answered by SQL queries."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence, Set
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec import json
from sqlalchemy import ColumnElement, Connection

from polyana.common.clock import HEARTBEAT_SECONDS
from polyana.common.errors import Conflict, NotFound, StoreError
from polyana.common.tasks import BackgroundTasks
from polyana.profiles.store import PlayedGame
from polyana.store.backends import MoveRow
from polyana.store.database import Database
from polyana.store.queries import (
    checkpoints,
    codes,
    devices,
    expiry,
    heartbeat,
    imports,
    played_games,
    profiles,
    purge,
    questions,
    results,
    tables,
)
from polyana.table.history import Step
from polyana.table.ports import Snapshot
from polyana.table.seats import Standing

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]
Method = Callable[Concatenate[Database, P], Coroutine[Any, Any, T]]

#: As much as a new table takes, so that a disk with room for this has room for a game.
PROBE_BYTES = 32 * 1024
PROBE_GAP_SECONDS = 0.1
PURGE_SECONDS = 30
SCRUB_TRIES, SCRUB_PAUSE_SECONDS = 20, 0.05


def _writes(query: Query[P, T]) -> Method[P, T]:
    return lambda database, /, *args, **kwargs: database.write(query, *args, **kwargs)


def _reads(query: Query[P, T]) -> Method[P, T]:
    return lambda database, /, *args, **kwargs: database.read(query, *args, **kwargs)


def _move_row(table_id: str, step: Step, now: float) -> MoveRow:
    move = json.encode(step.move).decode()
    return MoveRow(table_id, step.version, step.seat, move, now, step.stand_in, step.player)


class SqlStore(Database):
    add_table = _writes(tables.add_table)
    add_rematch = _writes(tables.add_rematch)
    last_moved_at = _reads(tables.last_moved_at)
    change_settings = _writes(tables.change_settings)
    change_seat = _writes(tables.change_seat)
    keep_code = _writes(codes.keep_code)
    find_table_code = _reads(codes.find_table_code)
    claim_seat = _writes(codes.claim_seat)
    add_profile = _writes(devices.add_profile)
    change_profile = _writes(profiles.change_profile)
    read_preferences = _reads(profiles.read_preferences)
    change_preferences = _writes(profiles.change_preferences)
    find_profile = _reads(profiles.find_profile)
    set_recovery_code = _writes(devices.set_recovery_code)
    set_code = _writes(devices.set_code)
    claim_profile = _writes(devices.claim_profile)
    list_devices = _reads(devices.list_devices)
    remove_device = _writes(devices.remove_device)
    find_holdings = _reads(devices.find_holdings)
    note_visit = _writes(devices.note_visit)
    latest_seats = _reads(devices.latest_seats)
    take_over_seat = _writes(devices.take_over_seat)
    read_log = _reads(questions.read_log)
    read_log_end = _reads(checkpoints.read_log_end)
    save_checkpoint = _writes(checkpoints.save_checkpoint)
    asked_at_seat = _reads(questions.asked_at_seat)
    add_questions = _writes(questions.add_questions)
    add_answer = _writes(questions.add_answer)
    read_entries = _reads(imports.read_entries)
    add_imported = _writes(imports.add_imported)
    _set_presence = _writes(tables.set_presence)

    def __init__(self, url: str, *, create: bool = True) -> None:
        super().__init__(url, create=create)
        self.tasks = BackgroundTasks()
        self._next_probe: asyncio.Task[None] | None = None
        self._probed_at = -PROBE_GAP_SECONDS
        self._moves_at_heartbeat = 0
        self._needs_scrub = False

    def start(self) -> None:
        """Starts the periodic jobs, which run until `tasks` are cancelled."""
        self.tasks.every(HEARTBEAT_SECONDS, self.save_clock)
        self.tasks.every(PURGE_SECONDS, self.finish_deletions, first=1)
        if self.cluster and self.listener:
            self.cluster.start(self.tasks, self.listener, self._set_presence)

    @property
    def is_shared(self) -> bool:
        return self.cluster is not None

    def set_online(self, table_id: str, seats: Set[int]) -> None:
        if self.cluster:
            self.cluster.set_online(table_id, seats)

    async def load_table(self, id: str, after: int) -> Snapshot | None:
        server = self.cluster.server if self.cluster else None
        return await self.read(tables.load_table, id, after, server)

    def add_step(self, table_id: str, step: Step, now: float) -> Awaitable[bool]:
        return self.move_writer.add(_move_row(table_id, step, now))

    async def add_last_step(
        self, table_id: str, step: Step, result: Sequence[Standing], now: float
    ) -> bool:
        row = _move_row(table_id, step, now)
        try:
            await self.write(results.add_last_move, row, step.is_last, result)
        except Conflict:
            return False
        self.move_writer.count_commit(moves=1)
        return True

    async def add_missing_results(self, which: ColumnElement[bool]) -> None:
        """Stores the results of those of these tables' games that an older Polyana finished."""
        for id in await self.read(results.tables_without_result, which):
            if result := await self.read(results.work_out_result, id):
                with suppress(Conflict):  # another request was faster
                    await self.write(results.add_result, id, result)

    async def played_games(self, profile_id: str) -> list[PlayedGame]:
        await self.add_missing_results(played_games.is_played_by(profile_id))
        ids = await self.read(played_games.played_tables, profile_id)
        return [  # a read each, since a year of them would outlast one's time limit
            game for id in ids for game in await self.read(played_games.played_at, id, profile_id)
        ]

    async def vacate_seat(self, table_id: str, number: int) -> None:
        await self.write(tables.vacate_seat, table_id, number)
        await self.purge(seconds=2)

    async def delete_profiles(self, ids: Collection[str]) -> None:
        await self.write(profiles.delete_profiles, ids)
        await self.purge()

    async def purge(self, seconds: float = 8) -> None:
        """Removes what was just deleted from the disk. After `seconds`, that goes on unawaited."""

        async def finish() -> None:
            try:
                await self.finish_deletions()
            except StoreError as error:
                log.warning("a deletion will be finished later: %s", error)

        self._needs_scrub = True
        await asyncio.wait([self.tasks.start(finish())], timeout=seconds)

    async def finish_deletions(self) -> None:
        """Removes the rows of every pending deletion, and then clears them from the disk."""
        while await self.read(purge.is_pending):
            async with self.lock("purge"):
                await self.write(purge.purge_some)
            self._needs_scrub = True
        for _ in range(SCRUB_TRIES):
            if not self._needs_scrub or await self.scrub():
                self._needs_scrub = False
                return
            await asyncio.sleep(SCRUB_PAUSE_SECONDS)

    async def expire(self, is_abandoned: Callable[[str], Awaitable[bool]]) -> None:
        """Deletes expired rows, and those old tables that are abandoned."""
        if not self.is_responsible_for("expiry"):
            return
        now = self.clock.now()
        while await self.write(expiry.delete_expired, 200, now):
            pass
        while ids := await self.read(expiry.old_tables, 200, now):
            for id in ids:
                with suppress(NotFound):
                    if await is_abandoned(id):
                        await self.write(expiry.delete_if_old, id, now)
                    else:
                        await self.write(expiry.keep_forever, id)

    async def check_health(self) -> None:
        """Raises `StoreError` unless a write succeeds now. Those who ask together share one."""
        self._next_probe = probe = self._next_probe or asyncio.create_task(self._probe())
        await asyncio.shield(probe)

    async def _probe(self) -> None:
        await asyncio.sleep(self._probed_at + PROBE_GAP_SECONDS - time.monotonic())
        self._next_probe, self._probed_at = None, time.monotonic()
        filler = os.urandom(PROBE_BYTES)  # random, since PostgreSQL would compress anything else
        await self.write(heartbeat.write_filler, filler)

    async def save_clock(self) -> None:
        """Saves the clock after moves, or while it is ahead of the system's.

        Any other transaction saves it by itself, and an idle server writes nothing.
        """
        moves = self.move_writer.moves
        if self.clock.due_heartbeat() and (self.clock.offset or moves > self._moves_at_heartbeat):
            await self.write(heartbeat.write_filler, b"")
            self._moves_at_heartbeat = moves
