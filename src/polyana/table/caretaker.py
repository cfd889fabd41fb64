"""What a hall needs done unasked: news from other servers, patience, idle and abandoned tables."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import json

from polyana.store import expiry
from polyana.store.clock import HEARTBEAT_SECONDS
from polyana.store.errors import StoreError
from polyana.store.news import News
from polyana.store.tables import Step, set_presence
from polyana.table import errors
from polyana.table.hall import Hall

log = logging.getLogger(__name__)

IDLE_SECONDS = 300  # longer than a table's patience, which memory alone keeps
EXPIRY_SECONDS, PURGE_SECONDS = 3600, 30


def take_care(hall: Hall) -> None:
    """Starts the chores, which end when the hall closes."""
    hall.start(every(0.5, lambda: _look_round(hall)))
    hall.start(every(1, lambda: _settle_doubts(hall)))
    hall.start(every(EXPIRY_SECONDS, lambda: expire(hall), first=60))
    hall.start(every(HEARTBEAT_SECONDS, hall.health.save_clock))
    hall.start(every(PURGE_SECONDS, hall.purger.finish, first=1))
    if neighbours := hall.database.neighbours:
        neighbours.listen(lambda news: _hear(hall, news), lambda: _doubt_all(hall))
        hall.start(every(0.1, lambda: _tell_presence(hall, neighbours.server)))


async def every(
    seconds: float, chore: Callable[[], Awaitable[None]], first: float | None = None
) -> None:
    """No failure ends it: the next round may go better."""
    await asyncio.sleep(first or seconds)
    while True:
        try:
            await chore()
        except StoreError as error:
            log.warning("a chore waits for the database: %s", error)
            await asyncio.sleep(1)
        except Exception:
            log.exception("a chore failed")
        await asyncio.sleep(seconds)


async def _look_round(hall: Hall) -> None:
    now = time.monotonic()
    for table in hall.tables.values():
        table.patience.check(now)
    for table in hall.idle_tables(IDLE_SECONDS):
        hall.close_table(table)


async def _settle_doubts(hall: Hall) -> None:
    if doubtful := [table for table in hall.tables.values() if table.needs_checking]:
        await hall.health.check()  # while it is away, one failure says enough
        await asyncio.gather(*map(hall.follow, doubtful))


def _hear(hall: Hall, news: News) -> None:
    if table := hall.tables.get(news.table_id):
        step = None
        if news.move:
            step = Step(int(news.version), int(news.seat), json.decode(news.move))
        hall.start(hall.follow(table, step))


def _doubt_all(hall: Hall) -> None:
    """News may have been missed, and the others may have taken this server for dead."""
    for table in hall.tables.values():
        hall.start(hall.follow(table))
        if not table.audience.is_empty:
            hall.note_presence(table)


async def _tell_presence(hall: Hall, server: str) -> None:
    ids, hall.came_or_went = hall.came_or_went, set()
    seats = {id: hall.tables[id].audience.seats if id in hall.tables else set() for id in ids}
    try:
        if seats:
            await hall.database.run(set_presence, server, seats)
    except StoreError:
        hall.came_or_went |= ids
        raise


async def expire(hall: Hall) -> None:
    """Deletes abandoned games. A finished one is kept, and so is one that no longer replays."""
    database, now = hall.database, hall.database.clock.now()
    if not database.is_ours("expiry"):
        return
    while await database.run(expiry.remove_expired, 200, now):
        pass
    while ids := await database.read(expiry.old_tables, 200, now):
        for id in ids:
            with suppress(errors.NotFound):
                if await _is_abandoned(hall, id):
                    await hall.reread(await database.run(expiry.expire, id, now))
                else:
                    await database.run(expiry.keep, id)


async def _is_abandoned(hall: Hall, id: str) -> bool:
    try:
        return (await hall.load(id)).status != "over"
    except errors.Unavailable:
        return False
