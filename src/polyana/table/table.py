"""A table's state in memory. Each change is told the time, and returns what happened."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from polyana.common.errors import NotAllowed
from polyana.core.errors import game_over
from polyana.core.game import Game, rounds_played, turns_played
from polyana.core.moves import Event
from polyana.table.effort import ROBOT
from polyana.table.errors import not_started
from polyana.table.history import History, Outcome
from polyana.table.idle import IdleTimer, idle_limit
from polyana.table.seats import Seat, Standing

TableStatus = Literal["waiting", "playing", "over"]


class TableSettings(NamedTuple):
    """What a table has besides its game and seats."""

    hints: bool = False
    #: The id of the table where the same players went on.
    rematch: str | None = None
    lesson_id: str | None = None
    paused: bool = False
    #: The game ends once more rounds than this are complete.
    last_round: int | None = None


class Moved(NamedTuple):
    events: list[Event]
    #: After an undo, the version of the move that was taken back.
    undone: int | None
    #: The seat whose stand-in made the move, if one did.
    stand_in: int | None


class SatDown(NamedTuple):
    """A seat changed before the game began, which may now have begun."""


class InfoChanged(NamedTuple):
    """Something in the `TableInfo` changed."""


class PassedAhead(NamedTuple):
    seat: int


class TokenChanged(NamedTuple):
    seat: int


Change = Moved | SatDown | InfoChanged | PassedAhead | TokenChanged


class Table:
    def __init__(
        self, id: str, history: History, seats: list[Seat], settings: TableSettings, now: float
    ) -> None:
        self.id = id
        self.history = history
        self.seats = seats
        self.settings = settings
        #: The seats that have a connection.
        self.online: frozenset[int] = frozenset()
        self.idle = IdleTimer(now)
        #: The stored result, at a lesson's table whose game is over.
        self.result: list[Standing] | None = None
        history.credits.notes_gains = self.keeps_result or self.status == "waiting"

    @property
    def keeps_result(self) -> bool:
        """Whether a lesson or a profile needs the game's result."""
        return self.settings.lesson_id is not None or any(seat.profile_id for seat in self.seats)

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def version(self) -> int:
        return self.history.version

    @property
    def status(self) -> TableStatus:
        for seat in self.seats:
            if seat.is_open:
                return "waiting"
        return "over" if self.game.to_move is None else "playing"

    @property
    def is_running(self) -> bool:
        return self.status == "playing" and not self.settings.paused

    @property
    def is_out_of_time(self) -> bool:
        return self.is_past_last_round(self.game)

    def is_past_last_round(self, game: Game) -> bool:
        last = self.settings.last_round
        return last is not None and game.to_move is not None and rounds_played(game) > last

    @property
    def awaited(self) -> int | None:
        """The seat to move, if it is a person's and the table is running."""
        seat = self.game.to_move
        return seat if seat is not None and self.is_running and not self.bot_at(seat) else None

    def bot_at(self, seat: int) -> str | None:
        """Returns the level of the bot or stand-in that plays there."""
        return self.seats[seat].bot or self.seats[seat].stand_in

    def player_at(self, seat: int, stand_in: bool = False) -> str | None:
        """Returns the `player` for a step that is made in this seat now."""
        if self.settings.lesson_id is None:
            return None
        return ROBOT if stand_in else self.seats[seat].profile_id or ROBOT

    def passes(self, seat: int | None) -> list[str]:
        """Returns the phases that the seat has passed in advance.

        They end with their turn, or with the seat's undo: else it would pass again at once.
        """
        if seat is None or not (stored := self.seats[seat].passes):
            return []
        version, turn, *phases = stored.split()
        is_current = int(turn) == turns_played(self.game)
        return phases if is_current and self.history.last_undo.get(seat, 0) <= int(version) else []

    def is_away_after(self, seat: int | None, seconds: float) -> bool:
        """Whether the table awaits this seat, and so many seconds are too long a wait for it."""
        is_last_round = self.settings.last_round is not None
        limit = idle_limit(is_online=seat in self.online, is_last_round=is_last_round)
        return seconds > limit and seat is not None and seat == self.awaited

    def check_takes_moves(self) -> None:
        if self.status == "waiting":
            raise not_started()
        if self.is_out_of_time:
            raise game_over()
        if self.settings.paused:
            raise NotAllowed("paused", "the teacher has paused the lesson")

    def add_step(self, outcome: Outcome, now: float) -> list[Change]:
        stand_in = outcome.step.seat if outcome.step.stand_in else None
        changes: list[Change] = [Moved(outcome.events, self.history.add(outcome), stand_in)]
        if self.idle.away is not None or self.game.to_move is None:
            changes.append(InfoChanged())
        self.idle.restart(now)
        return changes

    def set_seat(self, number: int, seat: Seat, now: float) -> list[Change]:
        was_waiting, old = self.status == "waiting", self.seats[number]
        self.seats[number] = seat
        if seat != old and seat._replace(passes=old.passes) == old:
            return [PassedAhead(number)]
        if was_waiting or number == self.game.to_move:
            self.idle.restart(now)
        change = SatDown() if was_waiting else InfoChanged()
        if seat.token_hash == old.token_hash:
            return [change]
        self.online -= {number}
        return [TokenChanged(number), change]

    def set_result(self, result: list[Standing] | None) -> list[Change]:
        """Takes the stored result. One that has been shown changes if its pupil is deleted."""
        self.result = result
        return [InfoChanged()] if self.status == "over" else []

    def set_settings(self, settings: TableSettings, now: float) -> list[Change]:
        if settings.paused != self.settings.paused:
            self.idle.restart(now)
        self.settings = settings
        return [InfoChanged()]

    def set_online(
        self, online: frozenset[int], came_or_went: Collection[int], now: float
    ) -> list[Change]:
        self.online = online
        if self.game.to_move in came_or_went:
            self.idle.restart(now)
        return [InfoChanged()] if came_or_went else []

    def check_idle(self, now: float) -> list[Change]:
        """Marks the awaited seat as away, once it has been idle for too long."""
        seat = self.game.to_move
        if self.idle.away is not None or not self.is_away_after(seat, now - self.idle.since):
            return []
        self.idle.away = seat
        return [InfoChanged()]
