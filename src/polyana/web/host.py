"""All that one server holds, and the periodic jobs that run from its start to its shutdown."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from polyana.classroom import feeds, lessons
from polyana.classroom.school import School
from polyana.common.errors import StoreError
from polyana.common.tasks import BackgroundTasks
from polyana.offload.search import ProcessSearcher
from polyana.store.backups import CHECK_SECONDS, FIRST_CHECK_SECONDS, DailyBackups
from polyana.store.sql_store import SqlStore
from polyana.web.capped_jobs import CappedJobs
from polyana.web.computer.controls import Controls
from polyana.web.rate_limits import RateLimiter

EXPIRY_SECONDS, IDLE_PROCESS_SECONDS = 3600, 5
CLOSING_SECONDS = 5
KEPT_PDFS = 8


class PdfCache:
    """The latest PDFs of the usual decks. Those who ask for one at the same time share it."""

    def __init__(self) -> None:
        self._pdfs: dict[Hashable, bytes] = {}
        self._making = asyncio.Lock()

    async def get(self, key: Hashable, make: Callable[[], Awaitable[bytes]]) -> bytes:
        if key not in self._pdfs:
            async with self._making:
                if key not in self._pdfs:
                    self._pdfs[key] = await make()
                    if len(self._pdfs) > KEPT_PDFS:
                        del self._pdfs[next(iter(self._pdfs))]
        return self._pdfs[key]


class WebHost(School):
    def __init__(
        self,
        database: SqlStore,
        client: Path,
        addresses: Callable[[], list[str]],
        controls: Controls | None,
        backups: DailyBackups | None,
        *,
        limits: bool,
    ) -> None:
        self.searcher = ProcessSearcher(limits=limits)
        super().__init__(database, self.searcher, limits=limits)
        #: The folder of the built client.
        self.client = client
        self._addresses = addresses
        #: None behind a proxy.
        self.controls = controls
        #: None unless the database is SQLite.
        self.backups = backups
        self.rates = RateLimiter(limits)
        self.capped_jobs = CappedJobs(self.rates)
        self.usual_pdfs = PdfCache()

    def addresses(self) -> list[str]:
        """Lists where other devices reach the server."""
        tablets = self.controls.tablets if self.controls else None
        return tablets.addresses if tablets else self._addresses()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Starts the jobs, and at the end closes the tables, the processes and the database."""
        database, tasks = self.database, BackgroundTasks()
        database.start()
        self.tables.start()
        tasks.every(lessons.RECONCILE_SECONDS, self.lessons.reconcile_all)
        tasks.every(feeds.UPDATE_SECONDS, self.feeds.update_all)
        tasks.every(EXPIRY_SECONDS, lambda: database.expire(self.tables.is_abandoned), first=60)
        tasks.every(IDLE_PROCESS_SECONDS, self._stop_idle_processes)
        if backups := self.backups:
            tasks.every(CHECK_SECONDS, lambda: backups.make_if_due(database), FIRST_CHECK_SECONDS)
        yield
        for closing in (
            asyncio.to_thread(self.capped_jobs.close),
            tasks.cancel_all(),
            database.tasks.cancel_all(),
            self.tables.close(),
            self.searcher.close(),
            database.save_clock(),
            asyncio.to_thread(database.close),
        ):
            with suppress(TimeoutError, StoreError):  # nothing slow or broken keeps the process
                await asyncio.wait_for(closing, CLOSING_SECONDS)

    async def _stop_idle_processes(self) -> None:
        self.capped_jobs.stop_idle()
        await self.searcher.reviews.stop_if_idle()
