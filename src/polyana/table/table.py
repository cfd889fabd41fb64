"""One live table. It has one writer at a time, who stores first and announces after."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from polyana.core.errors import game_over
from polyana.core.game import Game, read_move
from polyana.core.reading import Json
from polyana.games import rules_of
from polyana.store import tables as stored
from polyana.store.database import Database
from polyana.store.errors import Taken
from polyana.store.tables import Seat, Step
from polyana.table import errors
from polyana.table.audience import Audience, Watcher
from polyana.table.history import History, Outcome
from polyana.table.seats import open_seat, seat_for


class Table:
    def __init__(
        self, id: str, game: Game, seats: list[Seat], database: Database, move_limit: int | None
    ) -> None:
        self.id = id
        self.seats = seats
        #: Set after each change that may have made it a bot's move.
        self.changed = asyncio.Event()
        self._history = History(game)
        self._database = database
        self._move_limit = move_limit
        self._audience = Audience()
        self._writing = asyncio.Lock()

    @property
    def game(self) -> Game:
        return self._history.game

    @property
    def version(self) -> int:
        return self._history.version

    @property
    def status(self) -> str:
        if any(seat.is_open for seat in self.seats):
            return "waiting"
        return "over" if self.game.to_move is None else "playing"

    def info(self) -> Json:
        """What anyone who has the table's link may know."""
        return {
            "id": self.id,
            "game": self.game.name,
            "options": self.game.view(None)["options"],
            "status": self.status,
            "seats": [
                {"name": seat.name, "bot": seat.bot, "online": self._audience.attends(number)}
                for number, seat in enumerate(self.seats)
            ],
        }

    def view(self, seat: int | None) -> Json:
        view = self.game.view(seat)
        return {**view, "moves": []} if self.status == "waiting" else view

    def record(self) -> Json:
        if self.status != "over":
            raise errors.not_over()
        return self.game.record()

    # Writing. A caller may be cancelled, but a write must go on until memory matches storage.

    async def play(self, seat: int, version: int, move: object) -> None:
        """Plays `move` on the table as it was at `version`. Asked again, it does nothing."""
        step = Step(version + 1, seat, read_move(rules_of(self.game.name), move).to_json())
        await asyncio.shield(self._play(step))

    async def _play(self, step: Step) -> None:
        async with self._writing:
            while not self._history.has(step):
                self._check(step)
                outcome = self._history.attempt(step)
                try:
                    await self._database.run(stored.add_step, self.id, step)
                except Taken:
                    if not await self.catch_up():
                        raise
                else:
                    self._add(outcome)

    def _check(self, step: Step) -> None:
        if step.version != self.version + 1:
            raise errors.stale(step.version - 1, self.version)
        if self.status == "waiting":
            raise errors.not_started()
        if self.game.to_move is None:
            raise game_over()
        if step.seat != self.game.to_move:
            raise errors.not_your_move(self.game.to_move)
        if self._move_limit and self.version >= self._move_limit:
            raise errors.too_many_moves(self._move_limit)

    async def catch_up(self) -> bool:
        """Plays the steps that the database has and memory lacks, and says if there were any."""
        steps = await self._database.run(stored.steps_after, self.id, self.version)
        for step in steps:
            self._add(self._history.attempt(step))
        return bool(steps)

    async def sit(self, name: str, wanted: int | None) -> tuple[int, str | None]:
        """Gives an open seat to a person, and returns its number and token."""
        return await asyncio.shield(self._sit(name, wanted))

    async def _sit(self, name: str, wanted: int | None) -> tuple[int, str | None]:
        seat, token = seat_for(name, None)
        async with self._writing:
            number = open_seat(self.seats, wanted)
            try:
                await self._database.run(stored.change_seat, self.id, number, Seat(), seat)
            except Taken:
                self.seats = await self._database.run(stored.seats_of, self.id)
                raise errors.seat_taken() from None
            self.seats[number] = seat
            self._audience.show(self._state_frame(), self._sight_with_log)
            self.changed.set()
        return number, token

    # Announcing

    def _add(self, outcome: Outcome) -> None:
        self._history.add(outcome)

        def sight(seat: int | None) -> Json:
            events = [event.seen_by(seat) for event in outcome.events]
            return {"seat": seat, "view": self.view(seat), "events": events}

        self._audience.show({"type": "update", "version": self.version}, sight)
        if self.game.to_move is None:
            self._tell_info()
        self.changed.set()

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        others = list(self._audience.watchers)
        self._audience.watchers.append(watcher)
        sights = [self._sight_with_log(seat) for seat in watcher.eyes]
        watcher.send({**self._state_frame(), "sights": sights})
        if watcher.seats:
            news = {"type": "table", "table": self.info()}
            for other in others:
                other.send(news)
        try:
            yield
        finally:
            self._audience.watchers.remove(watcher)
            if watcher.seats:
                self._tell_info()

    def _tell_info(self) -> None:
        self._audience.tell({"type": "table", "table": self.info()})

    def _state_frame(self) -> Json:
        return {"type": "state", "version": self.version, "table": self.info()}

    def _sight_with_log(self, seat: int | None) -> Json:
        log = [
            {"version": version, "events": [event.seen_by(seat) for event in events]}
            for version, events in self._history.log
        ]
        view = None if self.status == "waiting" else self.view(seat)
        return {"seat": seat, "view": view, "log": log}
