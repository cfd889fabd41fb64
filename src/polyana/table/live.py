"""A table in play. It is the table's one writer: it stores a change first, and announces after."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from polyana.bots.coach import Mistake
from polyana.common.errors import Conflict, StoreError, TooMany
from polyana.common.tasks import BackgroundTasks
from polyana.core.errors import Refusal
from polyana.core.game import read_move, rounds_played
from polyana.games import rules_of
from polyana.profiles.rewards import SeatResult
from polyana.table.autoplay import choose_move, is_hosts_move
from polyana.table.effort import ERASED, ROBOT, Effort, Efforts
from polyana.table.errors import no_table
from polyana.table.history import END, UNDO, Outcome, Step
from polyana.table.ports import Ports
from polyana.table.seats import Seat, standings_of
from polyana.table.table import Change, Table
from polyana.table.watchers import Watcher, notify, send_state

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


class LiveTable:
    def __init__(
        self, table: Table, ports: Ports, tasks: BackgroundTasks, move_limit: int | None
    ) -> None:
        self.table, self.ports = table, ports
        self.used_at = ports.clock.monotonic()
        #: Each seat's review of the finished game, once it has been asked for.
        self.reviews: dict[int, asyncio.Future[list[Mistake]]] = {}
        self._tasks, self._move_limit = tasks, move_limit
        self._watchers: list[Watcher] = []
        self._online_elsewhere: frozenset[int] = frozenset()
        self._bots: asyncio.Task[None] | None = None
        self._is_closed = False
        self._writing = asyncio.Lock()
        # True from the start of a write until it succeeds. One that failed may yet be stored.
        self._may_be_stale = False

    @property
    def needs_refresh(self) -> bool:
        return self._may_be_stale and not self._writing.locked()

    @property
    def is_in_use(self) -> bool:
        return bool(self._watchers) or self._bots is not None

    async def play(self, seat: int, version: int, move: object, *, stand_in: bool = False) -> None:
        """Plays `move` on the table as it was at `version`. Asked again, it does nothing."""
        chosen = read_move(rules_of(self.table.game.name), move).to_json()
        step = Step(version + 1, seat, chosen, stand_in, self.table.player_at(seat, stand_in))
        async with self._writing:
            await self._commit(step)

    async def undo(self, seat: int, version: int) -> None:
        step = Step(version + 1, seat, UNDO, player=self.table.player_at(seat))
        async with self._writing:
            await self._commit(step)

    async def set_paused(self, paused: bool) -> None:
        async with self._writing:
            if paused != self.table.settings.paused:
                await self._change_settings(paused=paused)

    async def end_game(self, *, at_once: bool = False) -> None:
        """Ends the game with this round, or as it stands. It then gets no rematch."""
        table = self.table
        async with self._writing:
            if table.settings.last_round is None or (at_once and table.status != "over"):
                await self._change_settings(last_round=rounds_played(table.game) - at_once)
            if table.is_out_of_time:
                seat = table.game.to_move or 0
                await self._commit(Step(table.version + 1, seat, END, player=table.player_at(seat)))

    async def change_seat(self, change: Callable[[], tuple[int, Seat]]) -> int:
        """Stores the seat that `change` returns, with its number. `change` may refuse.

        It runs as the writer, and runs again if someone else changed that seat first.
        """
        table = self.table
        async with self._writing:
            while True:
                number, seat = change()
                old = table.seats[number]
                try:
                    await self._write(self.ports.store.change_seat(table.id, number, old, seat))
                except Conflict:
                    await self._refresh()
                    if table.seats[number] == old:
                        raise
                else:
                    self._announce(table.set_seat(number, seat, self._now()))
                    return number

    async def refresh(self, step: Step | None = None) -> None:
        """Applies what the store has and memory lacks. `step` is one that is known to be there."""
        async with self._writing:
            if step and step.version == self.table.version + 1:
                self._apply(self.table.history.attempt(step))
            elif not step or step.version > self.table.version:
                await self._refresh()

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        """Sends the watcher the table's state, and then each change until the block ends."""
        seats, others = watcher.seats, self._watchers.copy()
        self._watchers.append(watcher)
        notify(others, self.table, self._update_online(seats))
        send_state([watcher], self.table)
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            notify(self._watchers, self.table, self._update_online(seats))

    def check_idle(self, now: float) -> None:
        if changes := self.table.check_idle(now):
            self._announce(changes)

    def schedule_bots(self) -> None:
        """Starts making the host's moves, if one is due and that is not yet under way."""
        if self._bots is None and not self._is_closed and is_hosts_move(self.table):
            self._bots = self._tasks.start(self._play_bots())

    def close(self) -> None:
        """Stops the bots, and disconnects the watchers."""
        self._is_closed = True
        if self._bots:
            self._bots.cancel()
        for watcher in self._watchers:
            watcher.disconnect()

    async def _commit(self, step: Step) -> None:
        """Judges the step, stores it and applies it, unless the history has it already."""
        table, store = self.table, self.ports.store
        # A player who is ahead of this memory may have heard from a quicker server.
        if self._may_be_stale or (step.version > table.version + 1 and store.is_shared):
            await self._refresh()
        while not table.history.has(step):
            table.history.check_next(step)
            if step.move != END:
                table.check_takes_moves()
                if (limit := self._move_limit) and table.version >= limit:
                    message = f"a game has at most {limit} moves"
                    raise TooMany("too_many_moves", message, limit=limit)
            outcome = table.history.attempt(step)
            if table.is_past_last_round(outcome.game):
                outcome = table.history.attempt(step._replace(is_last=True))
            self._may_be_stale = True
            if await (
                self._add_last_step(outcome)
                if outcome.game.to_move is None
                else store.add_step(table.id, step, self.ports.clock.now())
            ):
                self._may_be_stale = False
                self._apply(outcome)
                return
            await self._refresh()
            if table.version < step.version:
                raise StoreError("it refused a move, and has no other in its place")

    async def _add_last_step(self, outcome: Outcome) -> bool:
        """Stores the step that ends the game, with the result if a lesson or a profile needs it."""
        table, ports, (step, game, _) = self.table, self.ports, outcome
        if not table.keeps_result:
            return await ports.store.add_step(table.id, step, ports.clock.now())
        credits, lesson_id = table.history.credits_after(outcome), table.settings.lesson_id
        await self._pay_players(credits.efforts([seat.profile_id for seat in table.seats]))
        result = standings_of(game, table.seats, credits, lesson_id)
        is_added = await ports.store.add_last_step(table.id, step, result, ports.clock.now())
        if is_added and lesson_id:
            table.result = result
        return is_added

    async def _pay_players(self, efforts: list[Efforts]) -> None:
        """Runs before the last step is stored, so that no crash leaves a finished game unpaid."""
        table = self.table
        for number, (seat, done) in enumerate(zip(table.seats, efforts, strict=True)):
            for player in filter(None, {seat.profile_id, *done} - {ROBOT, ERASED}):
                own = done.get(player, Effort())
                played = SeatResult(table.id, number, table.game.name, own.moves, own.customers)
                with suppress(Conflict):  # the pupil has been deleted since they moved
                    await self.ports.keep_result(player, played)

    async def _change_settings(self, **changes: Any) -> None:
        table = self.table
        await self._write(self.ports.store.change_settings(table.id, changes))
        self._announce(table.set_settings(table.settings._replace(**changes), self._now()))

    async def _write(self, write: Awaitable[None]) -> None:
        self._may_be_stale = True
        await write
        self._may_be_stale = False

    async def _refresh(self) -> None:
        table, self._may_be_stale = self.table, True
        snapshot = await self.ports.store.load_table(table.id, table.version)
        if snapshot is None:
            raise no_table()
        if snapshot.result != table.result:
            self._announce(table.set_result(snapshot.result))
        for number, seat in enumerate(snapshot.seats):
            if seat != table.seats[number]:
                self._announce(table.set_seat(number, seat, self._now()))
        for step in snapshot.steps:
            self._apply(table.history.attempt(step))
        if snapshot.settings != table.settings:
            self._announce(table.set_settings(snapshot.settings, self._now()))
        if changed := snapshot.online ^ self._online_elsewhere:
            self._online_elsewhere = snapshot.online
            online = snapshot.online | self._online_here()
            self._announce(table.set_online(online, changed, self._now()))
        self._may_be_stale = False

    def _apply(self, outcome: Outcome) -> None:
        self._announce(self.table.add_step(outcome, self._now()))

    def _announce(self, changes: list[Change]) -> None:
        notify(self._watchers, self.table, changes)
        self.schedule_bots()

    def _update_online(self, came_or_went: Collection[int]) -> list[Change]:
        here, self.used_at = self._online_here(), self._now()
        self.ports.store.set_online(self.table.id, here)
        return self.table.set_online(self._online_elsewhere | here, came_or_went, self._now())

    def _online_here(self) -> set[int]:
        return {seat for watcher in self._watchers for seat in watcher.seats}

    def _now(self) -> float:
        return self.ports.clock.monotonic()

    async def _play_bots(self) -> None:
        """Plays until a person must decide. Of several hosts' moves, the store takes the first."""
        table = self.table
        try:
            while is_hosts_move(table):
                seat, version = table.game.to_move or 0, table.version
                try:
                    if table.is_out_of_time:
                        await self.end_game()
                    elif move := await choose_move(table, seat, self.ports):
                        by_stand_in = table.seats[seat].stand_in is not None
                        await self.play(seat, version, move, stand_in=by_stand_in)
                except Refusal as refusal:
                    if table.version == version:  # else the table moved on during the search
                        log.info("a bot's move was refused: %s", refusal.code)
                        return
                except StoreError as error:
                    log.warning("a bot's move was not stored, and will be tried again: %s", error)
                    await self.ports.clock.sleep(RETRY_SECONDS)
        finally:
            self._bots = None
