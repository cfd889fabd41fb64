"""Stores moves. Those that arrive during one commit share the next, and so its flush to disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from polyana.store.backends import MoveRow

MAX_BATCH = 500


class MoveWriter:
    def __init__(self, commit: Callable[[Sequence[MoveRow]], Awaitable[list[bool]]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[MoveRow, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self.moves = self.commits = 0

    def add(self, row: MoveRow) -> Awaitable[bool]:
        """Gives True once the move is on disk; False if its version is taken, or its table gone."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return stored

    def count_commit(self, moves: int) -> None:
        self.commits += 1
        self.moves += moves

    async def _write(self) -> None:
        while batch := self._waiting[:MAX_BATCH]:
            del self._waiting[:MAX_BATCH]
            try:
                added = await self._commit([row for row, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
                continue
            self.count_commit(sum(added))
            for (_, stored), is_added in zip(batch, added, strict=True):
                if not stored.done():
                    stored.set_result(is_added)
