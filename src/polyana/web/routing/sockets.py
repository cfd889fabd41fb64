"""Serves a socket of the API over a WebSocket, with limits on its rate and on its backlog."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import Struct, json
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from polyana.web.host import WebHost
from polyana.web.rate_limits import RateLimiter, address_of

CLOSE_SECONDS = 2
FRAMES_A_SECOND = 200  # from one socket; more wait for the next second
MAX_BACKLOG = 1_000_000  # characters; a reader further behind is dropped, and starts afresh

_encode = json.Encoder().encode


class BufferedSocket:
    """The API's `Socket`. An outbox keeps frames in order, so that `send` holds nobody up."""

    def __init__(self, socket: WebSocket, rates: RateLimiter) -> None:
        self._socket, self._rates, self._address = socket, rates, address_of(socket)
        self._second_ends, self._frames = 0.0, 0
        self._outbox: deque[str] = deque()
        self._backlog = 0
        self._wakeup: asyncio.Future[None] | None = None
        self._is_closing = False
        self.writer = asyncio.create_task(self._write())
        #: Runs out a moment after `close`, even if the other end neither reads nor answers.
        self.deadline = asyncio.timeout(None)

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if self._rates.enabled:
            await self._limit_rate()
        return message.get("text") or message.get("bytes") or ""

    def send(self, frame: Struct) -> None:
        if self._backlog > MAX_BACKLOG:
            self._outbox.clear()
            self.close()
        if not self._is_closing:
            text = _encode(frame).decode()
            self._backlog += len(text)
            self._outbox.append(text)
            self._wake_writer()

    def close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self.deadline.reschedule(asyncio.get_running_loop().time() + CLOSE_SECONDS)
            self._wake_writer()

    def abort(self) -> None:
        self._is_closing = True
        self.writer.cancel()

    def _wake_writer(self) -> None:
        if self._wakeup and not self._wakeup.done():
            self._wakeup.set_result(None)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):  # the other end has gone
            while self._outbox or not self._is_closing:
                if self._outbox:
                    text = self._outbox.popleft()
                    await self._socket.send({"type": "websocket.send", "text": text})
                    self._backlog -= len(text)
                else:
                    self._wakeup = asyncio.get_running_loop().create_future()
                    await self._wakeup
            await self._socket.close()

    async def _limit_rate(self) -> None:
        self._frames += 1
        if self._frames > FRAMES_A_SECOND:
            await asyncio.sleep(self._second_ends - time.monotonic())
            self._second_ends, self._frames = time.monotonic() + 1, 1
        self._rates.spend("socket frames", self._address)


def socket_route(host: WebHost, path: str, serve: Callable[..., Awaitable[None]]) -> WebSocketRoute:
    """`serve` takes the host, the path's parameters and the `socket`."""

    async def endpoint(websocket: WebSocket) -> None:
        await websocket.accept()
        socket = BufferedSocket(websocket, host.rates)
        try:
            with suppress(TimeoutError):
                async with socket.deadline:
                    with suppress(WebSocketDisconnect):
                        await serve(host, socket=socket, **websocket.path_params)
                    socket.close()
                    await socket.writer
        finally:
            socket.abort()

    return WebSocketRoute(path, endpoint)
