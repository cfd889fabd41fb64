"""What a lesson's tablets and board do. Only how they hear of the lesson differs by release."""

import asyncio
import random
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import Any

import httpx
from msgspec import json
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.load.polyana_client import PolyanaSeat
from benchmarks.load.tables import Table
from benchmarks.rig.choosing import Json, ordinary
from benchmarks.rig.classes import bearer
from benchmarks.rig.processes import RunFailed

MOVE_SECONDS, PING_SECONDS, THINKING_SECONDS = 3, 15, 4
#: How often the first release's tablet at a table, and its board, ask.
TABLET_POLL_SECONDS, BOARD_POLL_SECONDS = 5, 2
PING = b'{"type":"ping"}'


class Traffic:
    """Sends the requests to one server, and counts and times them."""

    def __init__(self, address: str, http: httpx.AsyncClient, *, is_first_release: bool) -> None:
        self.address, self.is_first_release, self._http = address, is_first_release, http
        self.counts: Counter[str] = Counter()
        self.move_waits: list[float] = []
        self.request_waits: list[float] = []

    async def send(self, kind: str, path: str, token: str, body: Json | None = None) -> Any:
        headers, began = bearer(token), perf_counter()
        if body is not None and not self.is_first_release:
            headers["Idempotency-Key"] = secrets.token_hex(16)
        method, url = "GET" if body is None else "POST", f"http://{self.address}/api/{path}"
        reply = await self._http.request(method, url, headers=headers, json=body)
        if not reply.is_success:
            raise RunFailed(f"{kind}: {reply.text}")
        self.counts[kind] += 1
        self.request_waits.append(perf_counter() - began)
        return reply.json()

    async def follow(self, path: str, token: str, poll_seconds: float) -> None:
        """Keeps a tablet or a board up to date."""
        if self.is_first_release:
            return await every(poll_seconds, lambda: self.send("polls", path, token))
        url = f"ws://{self.address}/api/{path}/socket"
        transport, _ = await ws_connect(lambda: _Follower(self), url)
        transport.send(WSMsgType.TEXT, json.encode({"type": "hello", "tokens": [token]}))

        async def ping() -> None:
            transport.send(WSMsgType.TEXT, PING)

        try:
            return await every(PING_SECONDS, ping)
        finally:
            transport.disconnect()


class _Follower(WSListener):
    def __init__(self, traffic: Traffic) -> None:
        self._traffic = traffic

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            kind = json.decode(frame.get_payload_as_bytes())["type"]
            if kind != "pong":
                self._traffic.counts["refusals" if kind == "refused" else "pushes"] += 1


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    """Keeps to its times however long the work takes, so that a slow server gets no less of it."""
    due = perf_counter() + random.uniform(0, seconds)
    while True:
        await asyncio.sleep(due - perf_counter())
        await work()
        due += seconds


class PupilsSeat(PolyanaSeat):
    #: Whose turn it is.
    turn = 0

    def hear(self, frame: bytes) -> None:
        if sights := json.decode(frame).get("sights"):
            self.turn = sights[0]["view"]["turn"]
        super().hear(frame)


class LessonTable:
    """Pupils with "Ask me". Each asks in their turn, after it, and before a sale."""

    def __init__(self, traffic: Traffic, id: str, tokens: list[str]) -> None:
        self._traffic, self._id, self._tokens = traffic, id, tokens
        self._table, url = Table(), f"ws://{traffic.address}/api/tables/{id}/socket"
        self._seats = [PupilsSeat(self._table, url, token, ordinary) for token in tokens]
        self._table.seats += self._seats

    async def open(self, moves: int) -> None:
        await self._table.connect()
        await self._table.play(moves)

    async def play(self) -> None:
        async def ping() -> None:
            for seat in self._seats:
                seat.send(PING)

        try:
            async with asyncio.TaskGroup() as self._questions:
                await asyncio.gather(every(MOVE_SECONDS, self._move), every(PING_SECONDS, ping))
        finally:
            self._table.leave()

    async def _move(self) -> None:
        turn = self._seats[0].turn
        sent = next(json.decode(seat.move) for seat in self._seats if seat.move)
        if sent["move"]["type"] == "sell":
            await self._ask(sent["seat"], "sale", {"bed": sent["move"]["bed"]}, seconds=0)
        timing = await self._table.move()
        self._traffic.move_waits.append(timing.everyone - timing.sent)
        self._traffic.counts["moves"] += 1
        if self._seats[0].turn != turn:
            self._questions.create_task(self._ask(turn, "waiting", {}))
            self._questions.create_task(self._ask_in_turn(self._seats[0].turn))

    async def _ask_in_turn(self, seat: int) -> None:
        while await self._ask(seat, "turn", {}) and self._seats[0].turn == seat:
            pass

    async def _ask(
        self, seat: int, occasion: str, about: Json, seconds: float = THINKING_SECONDS
    ) -> bool:
        """Asks for questions and answers them, four in five rightly. False if there were none."""
        traffic, path, token = self._traffic, f"tables/{self._id}", self._tokens[seat]
        request: Json = {"occasion": occasion, "about": about}
        timing = {} if traffic.is_first_release else {"ms": 4000, "utc_offset": 180}
        if not traffic.is_first_release:
            request["also_waiting"] = occasion == "turn"
        asked = (await traffic.send("asks", f"{path}/questions", token, request))["questions"]
        for one in asked:
            await asyncio.sleep(seconds)
            right = one["rows"] * one["each"] if one["rows"] else one["total"] // one["each"]
            answer = {"question": one["id"], "answer": right + (random.random() < 0.2), **timing}
            await traffic.send("answers", f"{path}/answers", token, answer)
        return bool(asked)
