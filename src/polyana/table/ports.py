"""What tables are handed by their host: a store, a searcher, a clock, and a way to offload work."""

from collections.abc import Awaitable, Callable, Sequence, Set
from typing import NamedTuple, Protocol

from polyana.bots.coach import Advice, Mistake, Played
from polyana.common.clock import Clock
from polyana.common.tasks import Offload
from polyana.core.models import Json
from polyana.core.record import Record
from polyana.profiles.rewards import SeatResult
from polyana.table.history import Step
from polyana.table.seats import Seat, Standing
from polyana.table.table import TableSettings


class Snapshot(NamedTuple):
    """A stored table, with its steps from some version on."""

    #: The game before its first move, as JSON.
    record: str
    settings: TableSettings
    seats: list[Seat]
    steps: list[Step]
    #: The seats that are connected to others who share the store.
    online: frozenset[int]
    #: That of a lesson's game that is over.
    result: list[Standing] | None = None


class StoreListener(Protocol):
    """Hears of tables that changed in the store, other than through their own `LiveTable`."""

    async def refresh(self, table_id: str, step: Step | None = None) -> None:
        """The table has changed. `step` is the change, if that was a move."""

    async def refresh_all(self) -> None:
        """Any table may have changed."""


class TableStore(Protocol):
    """A method that writes returns once the change is safe. Any may raise `StoreError`."""

    @property
    def is_shared(self) -> bool:
        """Whether others write to the store too, so that memory may lag behind it."""

    def subscribe(self, listener: StoreListener, /) -> None:
        """Sets the listener. A write of this host's returns only once it has been told."""

    def set_online(self, table_id: str, seats: Set[int], /) -> None:
        """Tells those who share the store, soon, which seats are connected here."""

    async def check_health(self) -> None:
        """Raises `StoreError` unless the store takes a write now."""

    async def add_table(
        self, id: str, record: Json, seats: Sequence[Seat], settings: TableSettings, now: float, /
    ) -> None:
        """Stores a new table."""

    async def add_rematch(
        self, old_id: str, id: str, record: Json, settings: TableSettings, now: float, /
    ) -> str:
        """Adds a table with the old one's seats, unless that has a rematch. Returns the rematch."""

    async def load_table(self, id: str, after: int, /) -> Snapshot | None:
        """Returns the table with its steps after that version."""

    def add_step(self, table_id: str, step: Step, now: float, /) -> Awaitable[bool]:
        """Stores the step. Gives False if its version is taken, or its table is gone."""

    async def add_last_step(
        self, table_id: str, step: Step, result: Sequence[Standing], now: float, /
    ) -> bool:
        """Does as `add_step`, and stores the game's result in the same transaction."""

    async def last_moved_at(self, table_id: str, /) -> float:
        """Returns the time of the table's last step, or else of its making."""

    async def change_settings(self, table_id: str, changes: Json, /) -> None:
        """Sets some fields of the table's `TableSettings`."""

    async def change_seat(self, table_id: str, number: int, old: Seat, new: Seat, /) -> None:
        """Replaces the seat. Raises `Conflict` if it is no longer `old`."""

    async def vacate_seat(self, table_id: str, number: int, /) -> None:
        """Erases who sat there, with a guest's answers. A table with nobody left is deleted."""


class Searcher(Protocol):
    """Runs the searches of `bots`, which take up to seconds. Any may raise `Unavailable`."""

    async def choose(self, level: str, view: Json) -> Json:
        """Returns a bot's move. It is never refused for load, or its table would stall."""

    async def hint(self, view: Json, earlier: list[Played]) -> Advice:
        """Runs `coach.hint`."""

    async def review(self, record: Record, seat: int, skipped: set[int]) -> list[Mistake]:
        """Runs `coach.review`."""


class Ports(NamedTuple):
    store: TableStore
    searcher: Searcher
    clock: Clock
    offload: Offload
    #: Stores what a profile did in a game that ends. A second call replaces the first.
    keep_result: Callable[[str, SeatResult], Awaitable[None]]
