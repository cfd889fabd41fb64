"""All the tables of a server: making them, and finding them in memory or in the database."""

import asyncio
import logging
from collections.abc import Sequence

from polyana.core.game import Game
from polyana.games import from_record
from polyana.store import tables as stored
from polyana.store.database import Database
from polyana.store.tables import Seat
from polyana.table import errors
from polyana.table.autoplay import autoplay
from polyana.table.seats import new_token
from polyana.table.table import Table

log = logging.getLogger(__name__)
MOVE_LIMIT = 20_000


class Hall:
    def __init__(self, database: Database, move_limit: int | None = MOVE_LIMIT) -> None:
        self.database = database
        self._move_limit = move_limit
        self._tables: dict[str, Table] = {}
        self._bots: set[asyncio.Task[None]] = set()

    async def create(self, game: Game, seats: Sequence[Seat]) -> Table:
        """A new table for a game in which nobody has moved."""
        table = Table(new_token(), game, list(seats), self.database, self._move_limit)
        await self.database.run(stored.add_table, table.id, game.record(), seats)
        return self._admit(table)

    async def find(self, id: str) -> Table:
        """After a restart, this is what brings a table back, and wakes its bots."""
        if id in self._tables:
            return self._tables[id]
        record = await self.database.run(stored.record_of, id)
        if record is None:
            raise errors.no_table()
        seats = await self.database.run(stored.seats_of, id)
        try:
            table = Table(id, from_record(record), seats, self.database, self._move_limit)
            await table.catch_up()
        except ValueError as error:
            log.error("table %s does not replay: %s", id, error)
            raise errors.damaged_table() from None
        return self._tables.get(id) or self._admit(table)  # another request may have been faster

    def _admit(self, table: Table) -> Table:
        self._tables[table.id] = table
        task = asyncio.create_task(autoplay(table))
        self._bots.add(task)
        task.add_done_callback(self._bots.discard)
        return table

    async def close(self) -> None:
        for task in self._bots:
            task.cancel()
        await asyncio.gather(*self._bots, return_exceptions=True)
