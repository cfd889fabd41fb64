"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from polyana.classroom.lessons import Lessons
from polyana.store.database import Database
from polyana.store.errors import StoreError
from polyana.table.caretaker import every, take_care
from polyana.table.hall import Hall
from polyana.web import (
    about,
    classroom,
    coaching,
    decks,
    printing,
    profiles,
    replays,
    seating,
    sockets,
    tables,
    tutoring,
)
from polyana.web.hosting import AT_HOME, Hosting, guard
from polyana.web.limits import Rates
from polyana.web.pages import CLIENT, Pages
from polyana.web.refusals import answer_failures
from polyana.web.shapes import Refused
from polyana.web.uploads import Uploads

CLOSING_SECONDS = 5
DOORS = (about, tables, decks, seating, coaching, tutoring, profiles, replays, printing, sockets)


def create_app(
    database: Database,
    *,
    rate_limits: bool = True,
    client: Path = CLIENT,
    addresses: Callable[[], list[str]] = list,
    hosting: Hosting = AT_HOME,
) -> FastAPI:
    """`addresses` tells where other devices reach it. It closes `database` when it stops."""
    hall = Hall(database, limits=rate_limits)
    lessons, rates = Lessons(hall), Rates(rate_limits)
    uploads = Uploads(rates)

    async def stop_idle_processes() -> None:
        uploads.stop_idle()
        await hall.reviewer.stop_if_idle()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        take_care(hall)
        lessons.keep_time()
        hall.start(every(5, stop_idle_processes))
        yield
        for closing in (
            asyncio.to_thread(uploads.close),
            hall.close(),
            hall.health.save_clock(),
            asyncio.to_thread(database.close),
        ):
            with suppress(TimeoutError, StoreError):  # nothing slow or broken keeps the process
                await asyncio.wait_for(closing, CLOSING_SECONDS)

    app = FastAPI(
        title="Polyana",
        version=version("polyana"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both viewers load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # a redirect would lead out of a proxy's sub-path
        lifespan=lifespan,
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        responses={"4XX": {"model": Refused}, "503": {"model": Refused}},
    )
    app.state.hall, app.state.rates, app.state.addresses = hall, rates, addresses
    app.state.lessons, app.state.client = lessons, client
    app.state.uploads, app.state.usual_pdfs = uploads, printing.PdfCache()
    answer_failures(app)
    guard(app, client, hosting)
    for router in (*(door.router for door in DOORS), *classroom.ROUTERS):
        app.include_router(router)
    app.router.default = Pages(client)
    return app
