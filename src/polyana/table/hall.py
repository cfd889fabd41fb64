"""All the tables of a server: making them, and finding them in memory or in the database."""

import asyncio
import logging
from collections.abc import Iterable, Sequence

from polyana.bots.workers import cores
from polyana.core.game import Game
from polyana.games import from_record, new_game
from polyana.store import tables as stored
from polyana.store.database import Database
from polyana.store.tables import PLAIN, Seat, Terms
from polyana.table import errors
from polyana.table.autoplay import autoplay
from polyana.table.seats import new_token
from polyana.table.table import Table
from polyana.table.thinking import Thinker

log = logging.getLogger(__name__)
MOVE_LIMIT = 20_000


class Hall:
    def __init__(self, database: Database, move_limit: int | None = MOVE_LIMIT) -> None:
        self.database = database
        self.thinker = Thinker(max(1, min(cores() - 1, 8)))  # one core is the server's own
        self.reviewer = Thinker(1)  # apart, since a review takes seconds
        self._move_limit = move_limit
        self._tables: dict[str, Table] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}

    async def create(self, game: Game, seats: Sequence[Seat], terms: Terms = PLAIN) -> Table:
        """A new table for a game in which nobody has moved."""
        table = Table(new_token(), game, list(seats), terms, self.database, self._move_limit)
        await self.database.run(stored.add_table, table.id, game.record(), seats, terms)
        return self._tables.get(table.id) or self._admit(table)

    async def find(self, id: str) -> Table:
        """After a restart, this is what brings a table back, and wakes its bots."""
        if id in self._tables:
            return self._tables[id]
        found = await self.database.run(stored.find_table, id)
        if found is None:
            raise errors.no_table()
        try:
            game = from_record(found.record)
            table = Table(id, game, found.seats, found.terms, self.database, self._move_limit)
            await table.catch_up()
        except ValueError as error:
            log.error("table %s does not replay: %s", id, error)
            raise errors.damaged_table() from None
        return self._tables.get(id) or self._admit(table)  # another request may have been faster

    async def rematch(self, table: Table) -> str:
        """The id of a new table where the same tokens hold the same seats, and the next starts."""
        if table.status != "over":
            raise errors.not_over()
        if table.terms.last_round is not None and table.terms.rematch is None:
            raise errors.time_is_up()
        options, players = table.options, len(table.seats)
        options = {**options, "first": (options["first"] + 1) % players}
        record = new_game(table.game.name, players, options=options).record()
        seats = [_afresh(seat) for seat in table.seats]
        terms = table.terms._replace(rematch=None, last_round=None)
        id = await self.database.run(
            stored.add_rematch, table.id, new_token(), record, seats, terms
        )
        table.terms = table.terms._replace(rematch=id)
        table.audience.tell_info()
        return id

    async def leave(self, table: Table, seat: int) -> None:
        """For good: the name is erased, and the last person to leave takes the table along."""
        await self.erased(await self.database.run(stored.leave, table.id, seat))

    async def erased(self, ids: Iterable[str]) -> None:
        """People were erased from these tables in the database: memory and the disk follow."""
        await self.reread(ids)
        await self.database.scrub()

    async def reread(self, ids: Iterable[str]) -> None:
        """These tables' seats were changed in the database alone."""
        for table in [self._tables[id] for id in ids if id in self._tables]:
            try:
                await table.reread_seats()
            except errors.NotFound:
                self._close(table)

    def census(self) -> dict[str, int]:
        return {"tables_in_memory": len(self._tables)}

    def _admit(self, table: Table) -> Table:
        self._tables[table.id] = table
        self._bots[table.id] = asyncio.create_task(autoplay(table, self.thinker))
        return table

    def _close(self, table: Table) -> None:
        if self._tables.pop(table.id, None):
            self._bots.pop(table.id).cancel()
            table.audience.send_home()

    async def close(self) -> None:
        for task in self._bots.values():
            task.cancel()
        await asyncio.gather(*self._bots.values(), return_exceptions=True)
        self.thinker.close()
        self.reviewer.close()


def _afresh(seat: Seat) -> Seat:
    """A stand-in stays only where nobody holds the seat, and so could take it back."""
    return seat._replace(stand_in=None) if seat.token_hash else seat
