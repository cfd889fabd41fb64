"""Listening on a port, and running the app there."""

import errno
import gc
import os
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from polyana.web.bodies import LARGEST_FRAME
from polyana.web.event_loop import LOOP
from polyana.web.http_protocol import HttpProtocol
from polyana.web.open_files import raise_file_limit


class CannotListen(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            cause = "the port is already in use. Is Polyana running? Choose another with --port"
        elif number in (errno.EACCES, errno.EADDRNOTAVAIL):
            cause = os.strerror(number)
        else:
            cause = str(error)
        raise CannotListen(f"cannot listen on {host} port {port}: {cause}") from None
    # Connections inherit this. uvloop would set it, but asyncio's own loops miss this listener's.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def spare_the_collector() -> None:
    """A full collection walks every socket and table, and stops them all meanwhile."""
    gc.collect()
    gc.freeze()
    # Young ones pause for as long as their generation is large: so often for those, seldom in full.
    gc.set_threshold(2_000, 3, 150)


class Server(uvicorn.Server):
    """Calls `on_ready` once requests are being answered."""

    def __init__(self, app: FastAPI, on_ready: Callable[[], object]) -> None:
        raise_file_limit()
        config = uvicorn.Config(
            app,
            http=HttpProtocol,
            loop=LOOP,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,  # it costs 2.6 times the CPU and 3.3 times the memory
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="warning",  # below this, it tells a socket's path and its frames
            access_log=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()
