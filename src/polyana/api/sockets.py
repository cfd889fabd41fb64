"""A table's socket: the frames that a client sends, and the answer to each."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta, Struct, json

from polyana.api.errors import RefusalJson, as_refusal
from polyana.api.host import Host
from polyana.common.errors import StoreError, malformed_request
from polyana.core.errors import Refusal
from polyana.core.models import Model
from polyana.table.errors import not_your_seat
from polyana.table.live import LiveTable
from polyana.table.seats import find_seat
from polyana.table.watchers import ChangeFrame, Watcher

T = TypeVar("T")

SOCKET_PATH = "/api/tables/{table_id}/socket"
HELLO_SECONDS = 10


class HelloFrame(Model, frozen=True, tag="hello"):
    """The first on every socket. Tokens come in a frame, since an address ends up in logs."""

    #: Those of the seats that this device holds; none to watch.
    tokens: Annotated[list[str], Meta(max_length=16)] = []


class MoveFrame(Model, frozen=True, tag="move"):
    """Safe to send again: a move is played once, at the version that it names."""

    seat: int
    version: int
    move: Any


class UndoFrame(Model, frozen=True, tag="undo"):
    seat: int
    version: int


class PingFrame(Model, frozen=True, tag="ping"):
    pass


class PlayedFrame(Struct, tag="played"):
    """Your move is stored. Its `update` came first, unless it had been stored before."""

    version: int


class RefusedFrame(Struct, tag="refused"):
    """Your frame changed nothing. After a refused `hello`, the socket closes."""

    error: RefusalJson


class PongFrame(Struct, tag="pong"):
    pass


ClientFrame = HelloFrame | MoveFrame | UndoFrame | PingFrame
ServerFrame = ChangeFrame | PlayedFrame | RefusedFrame | PongFrame

_decoder: json.Decoder[ClientFrame] = json.Decoder(ClientFrame)


class Socket(Protocol):
    async def receive(self) -> str | bytes:
        """Waits for the next frame. What it raises when the client has gone ends `serve`."""

    def send(self, frame: Struct) -> None:
        """Queues a frame, and never waits."""

    def close(self) -> None:
        """Closes the socket, once its frames have been sent."""


async def serve(host: Host, table_id: str, socket: Socket) -> None:
    """Talks to one client until it goes, or its `hello` is refused or late."""
    with sending_refusal(socket):
        tokens = await read_hello(socket)
        live = await host.tables.find(table_id)
        seats = {find_seat(live.table.seats, one, index=n) for n, one in enumerate(tokens)}
        watcher = Watcher(tuple(sorted(seats)), socket.send, socket.close)
        with live.watched_by(watcher):
            while True:
                with sending_refusal(socket):
                    frame = decode_frame(_decoder, await socket.receive())
                    socket.send(await _answer(live, watcher, frame))


@contextmanager
def sending_refusal(socket: Socket) -> Iterator[None]:
    """Sends a refusal as a frame. A socket whose `hello` was late is told nothing."""
    try:
        yield
    except TimeoutError:
        pass
    except (Refusal, StoreError) as error:
        socket.send(RefusedFrame(as_refusal(error).to_json()))


async def read_hello(socket: Socket) -> list[str]:
    """Returns the tokens in the first frame."""
    async with asyncio.timeout(HELLO_SECONDS):
        hello = decode_frame(_decoder, await socket.receive())
    if not isinstance(hello, HelloFrame):
        raise malformed_request("frame: the first one must be a hello")
    return hello.tokens


def decode_frame(decoder: json.Decoder[T], data: str | bytes) -> T:
    try:
        return decoder.decode(data)
    except (ValueError, RecursionError) as error:
        raise malformed_request(f"frame: {str(error)[:200]}") from None


async def _answer(live: LiveTable, watcher: Watcher, frame: ClientFrame) -> ServerFrame:
    match frame:
        case PingFrame():
            return PongFrame()
        case HelloFrame():
            raise malformed_request("frame: a socket says hello only once")
        case _ if frame.seat not in watcher.seats:
            raise not_your_seat(frame.seat)
        case MoveFrame(seat, version, move):
            await live.play(seat, version, move)
        case UndoFrame(seat, version):
            await live.undo(seat, version)
    return PlayedFrame(frame.version + 1)
