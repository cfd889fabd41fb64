"""How long a table waits for someone before the others may seat a stand-in."""

import asyncio
import time
from collections.abc import Container
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polyana.table.table import Table

OFFLINE_SECONDS = 60.0
ONLINE_SECONDS = 180.0  # a child who is there may think for longer


class Patience:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._since: float | None = None
        #: The awaited seat, once it has kept the table waiting too long.
        self.away: int | None = None

    @property
    def waited(self) -> float:
        """The seconds for which a person has been awaited."""
        return 0 if self._since is None else time.monotonic() - self._since

    def restart(self) -> None:
        """Begins to wait for whoever is to move."""
        table, seat = self._table, self._table.game.to_move
        if self._timer:
            self._timer.cancel()
        self.away = self._since = None
        if seat is not None and table.goes_on and table.bot_at(seat) is None:
            self._since = time.monotonic()
            seconds = ONLINE_SECONDS if table.audience.attends(seat) else OFFLINE_SECONDS
            self._timer = asyncio.get_running_loop().call_later(seconds, self._run_out, seat)

    def notice(self, seats: Container[int]) -> None:
        """These seats came or went."""
        if self._table.game.to_move in seats:
            self.restart()

    def _run_out(self, seat: int) -> None:
        self.away = seat
        self._table.audience.tell_info()
