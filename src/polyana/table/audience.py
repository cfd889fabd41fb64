"""Who watches a table, and what each of them is sent."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from polyana.core.reading import Json


@dataclass(frozen=True, eq=False)
class Watcher:
    """One connection: a spectator's, or that of a device with one seat or more."""

    seats: tuple[int, ...]
    #: Must not wait: one slow reader may not hold up the table.
    send: Callable[[Json], None]

    @property
    def eyes(self) -> tuple[int | None, ...]:
        """A shared device also gets the spectator's sight, to show between secret hands."""
        return self.seats if len(self.seats) == 1 else (*self.seats, None)


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []

    def attends(self, seat: int) -> bool:
        return any(seat in watcher.seats for watcher in self.watchers)

    def tell(self, frame: Json) -> None:
        for watcher in self.watchers:
            watcher.send(frame)

    def show(self, frame: Json, sight: Callable[[int | None], Json]) -> None:
        """Sends `frame` to everyone, each with their own seats' sights."""
        sight = cache(sight)
        for watcher in self.watchers:
            watcher.send({**frame, "sights": [sight(seat) for seat in watcher.eyes]})
