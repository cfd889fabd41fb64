"""Pushes a class's changes to its boards and to its pupils' devices.

A watched class is read once for all of them, and each is sent only a frame that differs from its
last. So no writer has to announce a change, and another server's changes come the same way.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from msgspec import Struct, to_builtins

from polyana.api.sockets import RefusedFrame, Socket
from polyana.classroom.pupil_auth import NOTED_SECONDS
from polyana.core.errors import Refusal
from polyana.store.database import Database
from polyana.store.queries.class_state import ClassState, note_seen, read_class_state

UPDATE_SECONDS = 2.0
#: A screen counts these down by itself, so only another minute is a change.
COUNTDOWNS = "seconds_left", "open_seconds"


@dataclass(eq=False)
class Subscriber:
    socket: Socket
    #: Makes its frame. If this refuses, the socket is closed.
    build: Callable[[ClassState], Awaitable[Struct]]
    #: Of the pupils on its device.
    token_hashes: Sequence[str] = ()
    last_sent: object = None

    async def update(self, state: ClassState) -> None:
        try:
            frame = await self.build(state)
        except Refusal as refusal:
            self.socket.send(RefusedFrame(refusal.to_json()))
            return self.socket.close()
        if (content := _in_minutes(to_builtins(frame))) != self.last_sent:
            self.last_sent = content
            self.socket.send(frame)
        return None


@dataclass
class _Feed:
    subscribers: list[Subscriber] = field(default_factory=list)
    #: Keeps an older reading from being sent after a newer one.
    updating: asyncio.Lock = field(default_factory=asyncio.Lock)
    #: The token hashes of those who have been heard from since presence was last stored.
    heard: set[str] = field(default_factory=set)


class ClassFeeds:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._feeds: dict[str, _Feed] = {}

    @contextmanager
    def subscribed(self, class_id: str, subscriber: Subscriber) -> Iterator[None]:
        feed = self._feeds.setdefault(class_id, _Feed())
        feed.subscribers.append(subscriber)
        try:
            yield
        finally:
            feed.subscribers.remove(subscriber)
            if not feed.subscribers:
                del self._feeds[class_id]

    def note_presence(self, class_id: str, subscriber: Subscriber) -> None:
        self._feeds[class_id].heard.update(subscriber.token_hashes)

    async def update_all(self) -> None:
        for class_id in list(self._feeds):
            await self.update(class_id)

    async def update(self, class_id: str, only: Subscriber | None = None) -> None:
        """Sends what has changed to the class's subscribers, or to one of them."""
        if feed := self._feeds.get(class_id):
            async with feed.updating:
                subscribers = [only] if only else feed.subscribers.copy()
                state = await self._database.read(read_class_state, class_id)
                await self._store_presence(feed, state)
                for subscriber in subscribers:
                    await subscriber.update(state)

    async def _store_presence(self, feed: _Feed, state: ClassState) -> None:
        """Writes for all who were heard from, once one of them has gone unnoted for a while."""
        now, heard = self._database.clock.now(), feed.heard & state.pupils.keys()
        if any(now - (state.pupils[one].seen_at or 0) > NOTED_SECONDS for one in heard):
            feed.heard = set()
            await self._database.write(note_seen, heard, now)


def _in_minutes(value: Any) -> Any:
    if isinstance(value, list):
        return [_in_minutes(one) for one in value]
    if isinstance(value, dict):
        return {
            key: ceil(one / 60) if key in COUNTDOWNS else _in_minutes(one)
            for key, one in value.items()
        }
    return value
