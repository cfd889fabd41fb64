"""Who watches a table, and what each of them is sent."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from polyana.core.moves import Event
from polyana.core.reading import Json

if TYPE_CHECKING:
    from polyana.table.table import Table


@dataclass(eq=False)
class Watcher:
    """One connection: a spectator's, or that of a device with one seat or more."""

    seats: tuple[int, ...]
    #: Must not wait: one slow reader may not hold up the table.
    send: Callable[[Json], None]
    hang_up: Callable[[], None]

    @property
    def eyes(self) -> tuple[int | None, ...]:
        """A shared device also gets the spectator's sight, to show between secret hands."""
        return self.seats if len(self.seats) == 1 else (*self.seats, None)


class Audience:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._watchers: list[Watcher] = []

    def attends(self, seat: int) -> bool:
        return any(seat in watcher.seats for watcher in self._watchers)

    @contextmanager
    def joined_by(self, watcher: Watcher) -> Iterator[None]:
        seats = watcher.seats
        self._watchers.append(watcher)
        self._table.patience.notice(seats)
        self.show_state([watcher])
        if seats:
            self.tell_info(but=watcher)
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            self._table.patience.notice(seats)
            if seats:
                self.tell_info()

    def dismiss(self, seat: int) -> None:
        """Whoever held the seat must prove it again before they see or do any more."""
        for watcher in self._watchers:
            if seat in watcher.seats:
                watcher.seats = ()
                watcher.hang_up()

    def send_home(self) -> None:
        for watcher in self._watchers:
            watcher.seats = ()
            watcher.hang_up()

    def tell_info(self, but: Watcher | None = None) -> None:
        frame = {"type": "table", "table": self._table.info()}
        for watcher in self._watchers:
            if watcher is not but:
                watcher.send(frame)

    def tell_seat(self, seat: int, frame: Json) -> None:
        for watcher in self._watchers:
            if seat in watcher.seats:
                watcher.send(frame)

    def show_state(self, watchers: Sequence[Watcher] | None = None) -> None:
        table = self._table

        def with_log(seat: int | None) -> Json:
            log = [{"version": n, "events": _seen(events, seat)} for n, events in table.history.log]
            return {"log": log, "view": None} if table.status == "waiting" else {"log": log}

        self._show(watchers or self._watchers, {"type": "state", "table": table.info()}, with_log)

    def show_step(self, events: list[Event], undone: int | None) -> None:
        frame = {"type": "update", "undone": undone} if undone else {"type": "update"}
        self._show(self._watchers, frame, lambda seat: {"events": _seen(events, seat)})

    def _show(
        self, watchers: Sequence[Watcher], frame: Json, more: Callable[[int | None], Json]
    ) -> None:
        @cache
        def sight(seat: int | None) -> Json:
            return {"seat": seat, **self._table.sight(seat), **more(seat)}

        for watcher in watchers:
            sights = [sight(seat) for seat in watcher.eyes]
            watcher.send({**frame, "version": self._table.version, "sights": sights})


def _seen(events: list[Event], seat: int | None) -> list[Json]:
    return [event.seen_by(seat) for event in events]
