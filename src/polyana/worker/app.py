"""Answers the page's requests and sockets, in the same JSON as `web` answers them in."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol, Self, TypeVar
from urllib.parse import parse_qs, unquote

from msgspec import Struct
from msgspec.json import encode

from polyana import api
from polyana.api.errors import as_refusal, error_reply
from polyana.api.operations import File, Operation, Queue, Request, check_body_size, parse_body
from polyana.api.sockets import serve
from polyana.common.errors import NotFound, StoreError
from polyana.core.errors import Refusal
from polyana.worker import operations
from polyana.worker.database import Storage
from polyana.worker.host import BrowserHost
from polyana.worker.store import BrowserStore

T = TypeVar("T")

OPERATIONS = [*api.OPERATIONS, *operations.routes.operations]


class Buffer(Protocol):
    """A JavaScript `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class DeviceCaller:
    """The API's `Caller`. It has no limits, since it can slow down nobody but itself."""

    address = "this device"

    def spend(self, rate: str) -> None:
        pass

    def guessing(self, rate: str, code: str) -> AbstractContextManager[None]:
        return nullcontext()

    async def run_capped(self, queue: Queue, work: Callable[..., T], *args: object) -> T:
        return work(*args)


class PageSocket:
    """The API's `Socket`. The page calls `put` and `close`, and `post` gets None at the end."""

    def __init__(
        self, host: BrowserHost, table_id: str, post: Callable[[str | None], None]
    ) -> None:
        self._post = post
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()
        self._serving = asyncio.create_task(self._serve(host, table_id))

    def put(self, frame: str) -> None:
        self._frames.put_nowait(frame)

    def close(self) -> None:
        self._frames.put_nowait(None)  # after the frames before it, so that no move is dropped

    async def receive(self) -> str:
        if (frame := await self._frames.get()) is None:
            raise EOFError
        return frame

    def send(self, frame: Struct) -> None:
        self._post(encode(frame).decode())

    async def _serve(self, host: BrowserHost, table_id: str) -> None:
        try:
            await serve(host, table_id, self)
        except EOFError:
            pass
        finally:
            self._post(None)


class App:
    """What `client/src/worker/main.ts` calls."""

    def __init__(self, store: BrowserStore) -> None:
        self.host = BrowserHost(store)
        self.host.tables.start()

    @classmethod
    async def open(cls, storage: Storage) -> Self:
        await (store := BrowserStore(storage)).open()
        return cls(store)

    async def request(
        self, method: str, url: str, token: str | None, body: Buffer
    ) -> tuple[int, str]:
        """Returns the reply's status and its JSON, which is empty where there is none."""
        try:
            path, _, query = url.partition("?")
            operation, params = _route(method, path)
            check_body_size(len(data := body.to_bytes()), operation.max_body)
            content = data if operation.takes_file else parse_body(data)
            fields = parse_qs(query, keep_blank_values=True)
            request = Request(self.host, DeviceCaller(), token, params, fields, content)
            reply = await operation.run(request)
        except (Refusal, StoreError) as error:
            status, refusal = error_reply(as_refusal(error))
            return status, json.dumps(refusal)
        if isinstance(reply, File):
            assert isinstance(reply.content, bytes)
            return operation.status, reply.content.decode()
        return operation.status, "" if reply is None else encode(reply).decode()

    def connect(self, table_id: str, post: Callable[[str | None], None]) -> PageSocket:
        return PageSocket(self.host, table_id, post)

    async def refresh(self, table_id: str) -> None:
        """Catches up with a table that another tab has changed."""
        await self.host.tables.refresh(table_id)


def _route(method: str, path: str) -> tuple[Operation, dict[str, str]]:
    for operation in OPERATIONS:
        pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation.path)
        if operation.method == method and (found := re.fullmatch(pattern, f"/{path}")):
            return operation, {name: unquote(text) for name, text in found.groupdict().items()}
    raise NotFound("needs_server", "only a server has this")
