"""Puts the server together."""

from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute, Route

from polyana import api
from polyana.api.sockets import SOCKET_PATH, serve
from polyana.classroom import api as classroom
from polyana.store.backups import DailyBackups
from polyana.store.sql_store import SqlStore
from polyana.web import operations
from polyana.web.computer import operations as computer
from polyana.web.computer.access import TicketRedirect
from polyana.web.computer.controls import Controls
from polyana.web.host import WebHost
from polyana.web.middleware import AT_HOME, Hosting, middleware
from polyana.web.middleware.admission import OpenSockets
from polyana.web.middleware.metrics import Metrics
from polyana.web.routing.endpoints import http_route
from polyana.web.routing.errors import on_http_error
from polyana.web.routing.openapi import openapi_route
from polyana.web.routing.pages import CLIENT, StaticPages
from polyana.web.routing.sockets import socket_route

OPERATIONS = [
    *api.OPERATIONS,
    *api.SHARED_OPERATIONS,
    *operations.routes.operations,
    *classroom.OPERATIONS,
    *computer.routes.operations,
]
SOCKETS = {SOCKET_PATH: serve, **classroom.SOCKETS}


def create_app(
    database: SqlStore,
    *,
    rate_limits: bool = True,
    client: Path = CLIENT,
    addresses: Callable[[], list[str]] = list,
    hosting: Hosting = AT_HOME,
    controls: Controls | None = None,
    backups: DailyBackups | None = None,
) -> Starlette:
    """Makes the ASGI app, which closes `database` when it stops."""
    host = WebHost(database, client, addresses, controls, backups, limits=rate_limits)
    routes: list[BaseRoute] = [http_route(host, operation) for operation in OPERATIONS]
    routes += [socket_route(host, path, one) for path, one in SOCKETS.items()]
    routes.append(openapi_route(OPERATIONS))
    sockets, metrics = OpenSockets(limited=rate_limits), None
    if hosting.metrics:
        metrics = Metrics(host, sockets)
        routes.append(Route("/metrics", metrics.page))
    app = Starlette(
        routes=routes,
        middleware=middleware(hosting, client, host.rates, sockets, metrics),
        exception_handlers={HTTPException: on_http_error},
        lifespan=lambda _: host.running(),
    )
    if controls:
        app.add_middleware(TicketRedirect, controls.keys, controls.port, controls.ticket_port)
    app.router.redirect_slashes = False  # a redirect would lead out of a proxy's sub-path
    app.router.default = StaticPages(client)
    app.state.host = host
    return app
