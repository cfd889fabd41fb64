"""Finishes deletions: removes their rows step by step, and then clears them from the disk."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from polyana.store.database import Database
from polyana.store.errors import StoreError
from polyana.store.purge import is_pending, purge_some

log = logging.getLogger(__name__)

SCRUB_TRIES, SCRUB_PAUSE_SECONDS = 20, 0.05


class Purger:
    """`reread` is told which tables have changed in the database."""

    def __init__(
        self, database: Database, reread: Callable[[Iterable[str]], Awaitable[None]]
    ) -> None:
        self._database, self._reread = database, reread
        self._needs_scrub = False

    async def after_deletion(self) -> None:
        """Purges now. A failure is only logged, since the periodic `finish` will try again."""
        self._needs_scrub = True
        try:
            await self.finish()
        except StoreError as error:
            log.warning("a deletion will be finished later: %s", error)

    async def finish(self) -> None:
        """Removes the rows of every pending deletion, and then clears them from the disk."""
        while await self._database.read(is_pending):
            async with self._database.lock("purge"):
                changed = await self._database.run(purge_some)
            self._needs_scrub = True
            await self._reread(changed)
        for _ in range(SCRUB_TRIES):
            if not self._needs_scrub or await self._database.scrub():
                self._needs_scrub = False
                return
            await asyncio.sleep(SCRUB_PAUSE_SECONDS)
