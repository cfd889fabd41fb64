"""The server's time, which never runs backwards, even across a restart."""

import math
import time
from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from polyana.core.reading import Json
from polyana.store.schema import clock_offsets, heartbeat

HEARTBEAT_SECONDS = 5
JITTER_SECONDS = 1

SAVE_HEARTBEAT = text("""
    INSERT INTO heartbeat (id, seen_at, filler) VALUES (1, :now, :filler)
    ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, filler = excluded.filler
""")
SAVE_OFFSET = text("INSERT INTO clock_offsets VALUES (:since, :seconds) ON CONFLICT DO NOTHING")


class Offset(NamedTuple):
    """From `since` on, the clock is so many `seconds` ahead of the system's."""

    since: float
    seconds: float


class Clock:
    """The system's time, plus however far that has been put back.

    Every stored time is this clock's, so that order and durations hold. A date that people will
    read goes through `wall_time`.
    """

    def __init__(self, offsets: Sequence[Offset] = (), last_seen: float = 0) -> None:
        self.offsets = list(offsets)
        self._last, self._monotonic = last_seen, time.monotonic()
        if time.time() + self.offset < last_seen - JITTER_SECONDS:
            self._last += HEARTBEAT_SECONDS  # for what was stored after the last heartbeat

    @property
    def offset(self) -> float:
        return self.offsets[-1].seconds if self.offsets else 0

    def now(self) -> float:
        """Later than any time that it has told before."""
        wall, monotonic = time.time(), time.monotonic()
        expected = self._last + max(0, monotonic - self._monotonic)
        jump = wall + self.offset - expected
        # A jump forward is time that passed while the computer slept, unless it undoes one back.
        is_undone = self.offset > 0 and jump > max(JITTER_SECONDS, self.offset / 2)
        if jump < -JITTER_SECONDS or is_undone:
            behind = expected - wall
            self.offsets.append(Offset(self._last, behind if behind > JITTER_SECONDS else 0))
        self._last = max(wall + self.offset, math.nextafter(self._last, math.inf))
        self._monotonic = monotonic
        return self._last

    def wall_time(self, moment: float) -> float:
        """What the system's clock showed at that moment."""
        before = bisect(self.offsets, (moment,))
        return moment - self.offsets[before - 1].seconds if before else moment

    def with_wall_times(self, fields: Json) -> Json:
        """The same fields, with the wall time for each one whose name ends in `_at`."""
        if not self.offsets:
            return fields
        times = {name: at for name, at in fields.items() if name.endswith("_at") and at}
        return fields | {name: self.wall_time(at) for name, at in times.items()}


def load_clock(connection: Connection) -> Clock:
    rows = connection.execute(select(clock_offsets).order_by(clock_offsets.c.since))
    offsets = [Offset(*row) for row in rows]
    return Clock(offsets, connection.scalar(select(heartbeat.c.seen_at)) or 0)


def save_heartbeat(
    connection: Connection, now: float, offsets: Sequence[Offset], filler: bytes
) -> None:
    connection.execute(SAVE_HEARTBEAT, {"now": now, "filler": filler})
    for offset in offsets:
        connection.execute(SAVE_OFFSET, offset._asdict())
