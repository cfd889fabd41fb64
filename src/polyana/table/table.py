"""One live table. It has one writer at a time, who stores first and announces after."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from polyana.core.errors import game_over
from polyana.core.game import Game, read_move
from polyana.core.reading import Json, written
from polyana.core.record import Player
from polyana.games import rules_of
from polyana.store import tables as stored
from polyana.store.database import Database
from polyana.store.errors import Taken
from polyana.store.tables import Seat, Step, Terms
from polyana.table import errors
from polyana.table.audience import Audience
from polyana.table.history import END, UNDO, History, Outcome
from polyana.table.patience import Patience

T = TypeVar("T")


class Table:
    def __init__(
        self,
        id: str,
        game: Game,
        seats: list[Seat],
        terms: Terms,
        database: Database,
        move_limit: int | None,
    ) -> None:
        self.id = id
        self.seats = seats
        self.options: Json = game.view(None)["options"]
        self.terms = terms
        self.reviews: dict[int, list[Json]] = {}
        self.history = History(game)
        self.audience = Audience(self)
        self.patience = Patience(self)
        #: Set after each change that may have left a move for the server to make.
        self.changed = asyncio.Event()
        self.asking = asyncio.Lock()
        # For each seat, the turn and the phases that it has passed in advance.
        self._passes: dict[int, tuple[int, list[str]]] = {}
        self._database = database
        self._move_limit = move_limit
        self._writing = asyncio.Lock()
        self.patience.restart()

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def version(self) -> int:
        return self.history.version

    @property
    def status(self) -> str:
        if any(seat.is_open for seat in self.seats):
            return "waiting"
        return "over" if self.game.to_move is None else "playing"

    @property
    def goes_on(self) -> bool:
        return self.status == "playing" and not self.terms.paused

    @property
    def is_out_of_time(self) -> bool:
        last = self.terms.last_round
        return last is not None and self.game.to_move is not None and self.game.rounds > last

    def bot_at(self, seat: int) -> str | None:
        """The level of the bot or stand-in that plays there."""
        return self.seats[seat].bot or self.seats[seat].stand_in

    def info(self) -> Json:
        """What anyone who has the table's link may know."""
        seats = [
            {
                "name": seat.name,
                "bot": seat.bot,
                "online": self.audience.attends(number),
                "away": self.patience.away == number,
                "stand_in": seat.stand_in is not None,
                "help": seat.help,
                "avatar": seat.avatar,
            }
            for number, seat in enumerate(self.seats)
        ]
        return {
            "id": self.id,
            "game": self.game.name,
            "options": self.options,
            "status": self.status,
            "seats": seats,
            "hints": self.terms.hints,
            "rematch": self.terms.rematch,
            "lesson": self.terms.lesson_id is not None,
            "paused": self.terms.paused,
            "last_round": self.terms.last_round is not None,
        }

    def sight(self, seat: int | None) -> Json:
        """The seat's view, whether it can undo, and the phases that it has passed in advance."""
        view = self.game.view(seat)
        turn, phases = self._passes.get(seat, (0, [])) if seat is not None else (0, [])
        return {
            "view": {**view, "moves": []} if self.status == "waiting" else view,
            "undo": self.history.can_undo(seat),
            "passes": phases if turn == view["turns_played"] else [],
        }

    def has_passed(self, seat: int) -> bool:
        """Whether the seat has passed the present phase in advance."""
        if seat not in self._passes:
            return False
        sight = self.sight(seat)
        return sight["view"]["phase"] in sight["passes"]

    def record(self) -> Json:
        if self.status != "over":
            raise errors.not_over()
        seats = written([Player(seat.name, seat.bot, seat.avatar) for seat in self.seats])
        return {**self.game.record(), "seats": seats}

    def pass_ahead(self, seat: int, turn: int, phases: list[str]) -> None:
        """Kept in memory alone: after a restart the player is simply asked."""
        view = self.game.view(seat)
        passable = view.get("passable", []) if turn == view["turns_played"] else []
        if not set(phases) <= set(passable):
            raise errors.cannot_pass_ahead(passable)
        self._passes[seat] = (turn, sorted(set(phases)))
        passes = self.sight(seat)["passes"]
        self.audience.tell_seat(seat, {"type": "passes", "seat": seat, "passes": passes})
        self.changed.set()

    async def play(self, seat: int, version: int, move: object) -> None:
        """Plays `move` on the table as it was at `version`. Asked again, it does nothing."""
        step = Step(version + 1, seat, read_move(rules_of(self.game.name), move).to_json())
        await self._write(lambda: self._take(step))

    async def undo(self, seat: int, version: int) -> None:
        await self._write(lambda: self._take(Step(version + 1, seat, UNDO)))

    async def pause(self, paused: bool) -> None:
        if paused != self.terms.paused:
            await self._write(lambda: self._agree(paused=paused))

    async def call_time(self, *, at_once: bool = False) -> None:
        """The game ends with this round, or as it stands. A finished one gets no rematch."""

        async def write() -> None:
            if self.terms.last_round is None or (at_once and self.status != "over"):
                await self._agree(last_round=self.game.rounds - at_once)
            if self.is_out_of_time:
                await self._take(Step(self.version + 1, self.game.to_move or 0, END))

        await self._write(write)

    async def _agree(self, **changes: Any) -> None:
        await self._database.run(stored.change_terms, self.id, changes)
        self.terms = self.terms._replace(**changes)
        if "paused" in changes:
            self.patience.restart()
        self.audience.tell_info()
        self.changed.set()

    async def put(self, number: int, seat: Seat) -> None:
        await self.reseat(lambda: (number, seat))

    async def reseat(self, change: Callable[[], tuple[int, Seat]]) -> int:
        """Stores the seat that `change` makes. That runs as the writer, and may refuse."""

        async def write() -> int:
            number, seat = change()
            try:
                await self._database.run(
                    stored.change_seat, self.id, number, self.seats[number], seat
                )
            except Taken:
                if not await self._reread_seats():
                    raise
                return await write()
            self._put(number, seat)
            return number

        return await self._write(write)

    async def reread_seats(self) -> None:
        """After a change that was made in the database alone."""
        await self._write(self._reread_seats)

    async def _reread_seats(self) -> bool:
        seats = await self._database.run(stored.seats_of, self.id)
        if not seats:
            raise errors.no_table()
        changed = [(n, seat) for n, seat in enumerate(seats) if seat != self.seats[n]]
        for number, seat in changed:
            self._put(number, seat)
        return bool(changed)

    def _put(self, number: int, seat: Seat) -> None:
        was_waiting, old = self.status == "waiting", self.seats[number]
        self.seats[number] = seat
        if seat.token_hash != old.token_hash:
            self.audience.dismiss(number)
        self.patience.notice(range(len(self.seats)) if was_waiting else [number])
        self.audience.show_state() if was_waiting else self.audience.tell_info()
        self.changed.set()

    async def catch_up(self) -> bool:
        """Takes the steps that the database has and memory lacks, and says if there were any."""
        steps = await self._database.run(stored.steps_after, self.id, self.version)
        for step in steps:
            self._add(self.history.attempt(step))
        return bool(steps)

    async def _write(self, write: Callable[[], Awaitable[T]]) -> T:
        """A caller may be cancelled, but a write goes on until memory matches storage."""

        async def alone() -> T:
            async with self._writing:
                return await write()

        return await asyncio.shield(alone())

    async def _take(self, step: Step) -> None:
        while not self.history.has(step):
            if step.version != self.version + 1:
                raise errors.stale(step.version - 1, self.version)
            if step.move != END:
                self._check_open()
            outcome = self.history.attempt(step)
            try:
                await self._database.run(stored.add_step, self.id, step)
            except Taken:
                if not await self.catch_up():
                    raise
            else:
                self._add(outcome)

    def _check_open(self) -> None:
        if self.status == "waiting":
            raise errors.not_started()
        if self.is_out_of_time:
            raise game_over()
        if self.terms.paused:
            raise errors.paused()
        if self._move_limit and self.version >= self._move_limit:
            raise errors.too_many_moves(self._move_limit)

    def _add(self, outcome: Outcome) -> None:
        if undone := self.history.add(outcome):
            self._passes.pop(outcome.step.seat, None)  # or it would pass again at once
        someone_was_away = self.patience.away is not None
        self.patience.restart()
        self.audience.show_step(outcome.events, undone)
        if someone_was_away or self.game.to_move is None:
            self.audience.tell_info()
        self.changed.set()
