"""The tables that a host has in memory. It makes new ones, and loads stored ones on demand."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from polyana.common.errors import LATER, NotAllowed, NotFound, StoreError, TooMany, Unavailable
from polyana.common.tasks import BackgroundTasks
from polyana.common.tokens import new_token
from polyana.core.errors import Refusal
from polyana.core.game import Game
from polyana.games import new_rematch
from polyana.table.errors import no_table, not_over
from polyana.table.history import History, Step, replay_history
from polyana.table.live import LiveTable
from polyana.table.ports import Ports
from polyana.table.seats import Seat
from polyana.table.table import Table, TableSettings

log = logging.getLogger(__name__)

MOVE_LIMIT = 20_000
TABLE_LIMIT = 20_000  # in one host's memory
UNLOAD_SECONDS = 300  # longer than any `idle_limit`, since the idle timer lives only in memory
TABLE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class TableRegistry:
    def __init__(self, ports: Ports, *, limits: bool = True) -> None:
        self.ports = ports
        self.move_limit = MOVE_LIMIT if limits else None
        self.table_limit = TABLE_LIMIT if limits else None
        #: What the ids of new tables begin with.
        self.id_prefix = ""
        #: Deals a table's next game. A school puts its own in place, which knows its lessons.
        self.deal_rematch: Callable[[Table], Awaitable[Game]] = _deal_rematch
        self.loaded: dict[str, LiveTable] = {}
        self._store, self._clock = ports.store, ports.clock
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks = BackgroundTasks()
        ports.store.subscribe(self)

    def start(self) -> None:
        """Starts the periodic checks. One timer for all tables is cheaper than one for a move."""
        self._tasks.every(0.5, self._check_idle)
        self._tasks.every(1, self._refresh_stale)

    async def close(self) -> None:
        for live in list(self.loaded.values()):
            self.unload(live)
        await self._tasks.cancel_all()

    async def create(self, game: Game, seats: Sequence[Seat], settings: TableSettings) -> LiveTable:
        """Makes a table for a game in which nobody has moved."""
        self._make_room()
        table = Table(self._new_id(), History(game), list(seats), settings, self._clock.monotonic())
        await self._store.add_table(table.id, game.record(), seats, settings, self._clock.now())
        return self._add(table)

    async def rematch(self, table: Table) -> str:
        """Returns the id of the next game's table, where the same tokens hold the same seats."""
        if table.status != "over":
            raise not_over()
        if table.settings.last_round is not None and table.settings.rematch is None:
            raise NotAllowed("time_is_up", "the lesson has no time for another game")
        record, now = (await self.deal_rematch(table)).record(), self._clock.now()
        settings = table.settings._replace(rematch=None, last_round=None)
        return await self._store.add_rematch(table.id, self._new_id(), record, settings, now)

    async def find(self, id: str) -> LiveTable:
        """Returns the table. After a restart, this is what loads it and wakes its bots."""
        if (live := self.loaded.get(id)) is None:
            if id not in self._loading:
                self._make_room()
                self._loading[id] = self._tasks.start(self._load(id))
                return await asyncio.shield(self._loading[id])
            live = await asyncio.shield(self._loading[id])  # those who ask meanwhile share a replay
        live.used_at = self._clock.monotonic()
        if self._store.is_shared:  # notices take a moment, and a version must never seem to fall
            await self._refresh_or_unload(live)
        return live

    async def is_abandoned(self, id: str) -> bool:
        """Whether an old table may be deleted. A finished one is kept, and so is a damaged one."""
        try:
            return (await self._replay(id)).status != "over"
        except Unavailable:
            return False

    async def refresh(self, table_id: str, step: Step | None = None) -> None:
        """Catches a loaded table up with the store. After a failure, it is tried again later."""
        if live := self.loaded.get(table_id):
            with suppress(Refusal, StoreError):
                await self._refresh_or_unload(live, step)

    async def refresh_all(self) -> None:
        await asyncio.gather(*map(self.refresh, list(self.loaded)))

    def unload(self, live: LiveTable) -> None:
        if self.loaded.get(live.table.id) is live:
            del self.loaded[live.table.id]
        live.close()

    def _new_id(self) -> str:
        return self.id_prefix + new_token()

    def _add(self, table: Table) -> LiveTable:
        new = LiveTable(table, self.ports, self._tasks, self.move_limit)
        live = self.loaded.setdefault(table.id, new)  # another request may have been faster
        live.schedule_bots()
        return live

    async def _load(self, id: str) -> LiveTable:
        try:
            live = self._add(await self._replay(id))
            await self._refresh_or_unload(live)  # its seats may have changed during the replay
            return live
        finally:
            del self._loading[id]

    async def _replay(self, id: str) -> Table:
        try:
            if TABLE_ID.fullmatch(id) and (snapshot := await self._store.load_table(id, 0)):
                record, settings, seats, steps, _, result = snapshot
                history = await self.ports.offload(replay_history, record, steps, len(seats))
                table = Table(id, history, seats, settings, self._clock.monotonic())
                table.result = result
                return table
        except (ValueError, Refusal) as error:
            raise _damaged(id, error) from None
        raise no_table()

    async def _refresh_or_unload(self, live: LiveTable, step: Step | None = None) -> None:
        """Refreshes the table, and unloads it if it turns out to be deleted or damaged."""
        try:
            await live.refresh(step)
        except (ValueError, Refusal) as error:
            self.unload(live)
            if isinstance(error, NotFound):
                raise
            raise _damaged(live.table.id, error) from None

    async def _check_idle(self) -> None:
        now = self._clock.monotonic()
        for live in self.loaded.values():
            live.check_idle(now)
        self._unload_unused(UNLOAD_SECONDS)

    async def _refresh_stale(self) -> None:
        if stale := [id for id, live in self.loaded.items() if live.needs_refresh]:
            await self._store.check_health()  # while it is down, one failure says enough
            await asyncio.gather(*map(self.refresh, stale))

    def _unload_unused(self, seconds: float) -> None:
        before = self._clock.monotonic() - seconds
        for live in [live for live in self.loaded.values() if live.used_at < before]:
            if not live.is_in_use:
                self.unload(live)

    def _make_room(self) -> None:
        if (limit := self.table_limit) and len(self.loaded) >= limit:
            self._unload_unused(seconds=5)
            if len(self.loaded) >= limit:
                message = f"a server has at most {limit} tables in use"
                raise TooMany("too_many_tables", message, limit=limit, seconds=LATER)


async def _deal_rematch(table: Table) -> Game:
    return new_rematch(table.game)


def _damaged(id: str, error: Exception) -> Refusal:
    """Logs the cause and keeps it out of the refusal: it may quote a hidden card or the seed."""
    # Whoever has a table's id can watch it, so the log gets only enough to find it by.
    log.error("the table whose id begins %s does not replay: %s", id[:8], error)
    return Unavailable("damaged_table", "this table's stored game is damaged, and does not replay")
