"""The browser's `TableStore`, which describes its methods."""

from collections.abc import Sequence, Set

from msgspec import Struct, json

from polyana.common.errors import Conflict
from polyana.core.models import Json
from polyana.table.history import Step
from polyana.table.ports import Snapshot, StoreListener
from polyana.table.seats import VACATED, Seat, Standing
from polyana.table.table import TableSettings
from polyana.worker import keys
from polyana.worker.database import Database, Transaction


class StoredTable(Struct):
    id: str
    #: The game before its first move, as JSON.
    record: str
    settings: TableSettings
    seats: list[Seat]
    created_at: float
    #: That of a profile's game that is over.
    result: list[Standing] | None = None


class StoredStep(Struct):
    step: Step
    played_at: float


class BrowserTableStore(Database):
    is_shared = True  # with the other tabs

    def subscribe(self, listener: StoreListener) -> None:
        self.listener = listener

    def set_online(self, table_id: str, seats: Set[int]) -> None:
        """Tells nobody, since every tab holds the same seats."""

    async def check_health(self) -> None:
        async def rewrite_header(transaction: Transaction) -> None:
            transaction.delete(keys.PROBE)

        await self.write(rewrite_header)

    async def add_table(
        self, id: str, record: Json, seats: Sequence[Seat], settings: TableSettings, now: float
    ) -> None:
        async def add(transaction: Transaction) -> None:
            _put(transaction, StoredTable(id, _text(record), settings, list(seats), now))

        await self.write(add)

    async def add_rematch(
        self, old_id: str, id: str, record: Json, settings: TableSettings, now: float
    ) -> str:
        async def add(transaction: Transaction) -> str:
            old = await self._table(old_id)
            transaction.notify_all.add(old_id)
            if old.settings.rematch:
                return old.settings.rematch
            old.settings = old.settings._replace(rematch=id)
            seats = [seat.for_rematch() for seat in old.seats]
            _put(transaction, old)
            _put(transaction, StoredTable(id, _text(record), settings, seats, now))
            return id

        return await self.write(add)

    async def load_table(self, id: str, after: int) -> Snapshot | None:
        steps = await self.read(StoredStep, keys.steps(id), keys.step(id, after))
        if (table := await self.get(StoredTable, keys.table(id))) is None:
            return None
        moves = [stored.step for stored in steps]
        return Snapshot(table.record, table.settings, table.seats, moves, frozenset())

    async def add_step(self, table_id: str, step: Step, now: float) -> bool:
        return await self.add_last_step(table_id, step, (), now)

    async def add_last_step(
        self, table_id: str, step: Step, result: Sequence[Standing], now: float
    ) -> bool:
        key = keys.step(table_id, step.version)

        async def add(transaction: Transaction) -> bool:
            table = await self.get(StoredTable, keys.table(table_id))
            taken = await self.get(StoredStep, key)
            if taken or not table:
                return False
            transaction.put(key, StoredStep(step, now))
            if result:
                table.result = list(result)
                _put(transaction, table)
            transaction.notify_others.add(table_id)
            return True

        return await self.write(add)

    async def last_moved_at(self, table_id: str) -> float:
        steps = await self.read(StoredStep, keys.steps(table_id))
        return steps[-1].played_at if steps else (await self._table(table_id)).created_at

    async def change_settings(self, table_id: str, changes: Json) -> None:
        async def change(transaction: Transaction) -> None:
            table = await self._table(table_id)
            table.settings = table.settings._replace(**changes)
            _put(transaction, table)

        await self.write(change)

    async def change_seat(self, table_id: str, number: int, old: Seat, new: Seat) -> None:
        async def change(transaction: Transaction) -> None:
            table = await self._table(table_id)
            if table.seats[number] != old:
                raise Conflict(f"seat {number} has changed")
            table.seats[number] = new
            _put(transaction, table)

        await self.write(change)

    async def vacate_seat(self, table_id: str, number: int) -> None:
        async def vacate(transaction: Transaction) -> None:
            if table := await self.get(StoredTable, keys.table(table_id)):
                vacate_seats(transaction, table, [number])

        await self.write(vacate)

    async def list_tables(self) -> list[StoredTable]:
        """Returns every table, oldest first."""
        return sorted(await self.read(StoredTable, keys.TABLES), key=lambda one: one.created_at)

    async def _table(self, id: str) -> StoredTable:
        if (table := await self.get(StoredTable, keys.table(id))) is None:
            raise Conflict("the table has been deleted")
        return table


def vacate_seats(transaction: Transaction, table: StoredTable, numbers: Sequence[int]) -> None:
    """Erases who sat there, with a guest's answers, and deletes the table if nobody is left."""
    for number in numbers:
        table.seats[number] = VACATED
        transaction.delete(keys.seat_log(table.id, number))
    if any(seat.name for seat in table.seats):
        _put(transaction, table)
    else:
        transaction.delete(keys.table(table.id))
        transaction.delete(keys.steps(table.id))
    transaction.notify_all.add(table.id)


def _put(transaction: Transaction, table: StoredTable) -> None:
    transaction.put(keys.table(table.id), table)
    transaction.notify_others.add(table.id)


def _text(record: Json) -> str:
    return json.encode(record).decode()
