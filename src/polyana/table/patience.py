"""How long a table waits for someone before the others may seat a stand-in."""

import time
from collections.abc import Container
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polyana.table.table import Table

OFFLINE_SECONDS = 60.0
AFTER_BELL_SECONDS = 15.0  # in its place, while a class waits for its last tables
ONLINE_SECONDS = 180.0  # a child who is there may think for longer


class Patience:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._since = time.monotonic()
        #: The awaited seat, once it has kept the table waiting too long.
        self.away: int | None = None

    @property
    def awaited(self) -> int | None:
        """The seat to move, if it is a person's and may."""
        table, seat = self._table, self._table.game.to_move
        return seat if seat is not None and table.goes_on and not table.bot_at(seat) else None

    @property
    def waited(self) -> float:
        return 0 if self.awaited is None else time.monotonic() - self._since

    def runs_out(self, seat: int, seconds: float) -> bool:
        limit = ONLINE_SECONDS if self._table.audience.attends(seat) else self._offline_seconds
        return seat == self.awaited and seconds > limit

    @property
    def _offline_seconds(self) -> float:
        return OFFLINE_SECONDS if self._table.terms.last_round is None else AFTER_BELL_SECONDS

    def restart(self) -> None:
        """Begins to wait for whoever is to move."""
        self._since, self.away = time.monotonic(), None

    def notice(self, seats: Container[int]) -> None:
        """These seats came or went."""
        if self._table.game.to_move in seats:
            self.restart()

    def check(self, now: float) -> None:
        """The hall calls it often, which is cheaper than a timer for each move."""
        seconds, seat = now - self._since, self._table.game.to_move
        overdue = seconds > min(self._offline_seconds, ONLINE_SECONDS) and self.away is None
        if overdue and seat is not None and self.runs_out(seat, seconds):
            self.away = seat
            self._table.audience.tell_info()
