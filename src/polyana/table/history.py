"""A table's game, with the steps that led to it and the ones that can be taken back."""

from array import array
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import json

from polyana.common.errors import Stale
from polyana.core.errors import Refusal
from polyana.core.game import Game, play_last, turns_played
from polyana.core.models import Json
from polyana.core.moves import Event
from polyana.games import from_record
from polyana.table.effort import ROBOT, Credits
from polyana.table.errors import not_your_move

UNDO, END = {"type": "undo"}, {"type": "end"}
LOG_LENGTH = 200  # moves whose events a returning watcher is sent


class Step(NamedTuple):
    """What brought a table to `version`: a move, `UNDO` or `END`."""

    version: int
    seat: int
    move: Json
    #: Whether a stand-in chose the move.
    stand_in: bool = False
    #: Who made it, in a lesson, where seats change hands: a pupil's id, `ROBOT` or `ERASED`.
    player: str | None = None
    #: Whether the move completed the last round that there was time for, and so ended the game.
    is_last: bool = False

    @property
    def mark(self) -> str | None:
        """Who made it. None is the seat's owner."""
        return ROBOT if self.stand_in else self.player


class Outcome(NamedTuple):
    """A step that is allowed, and the game after it. Nothing has changed yet."""

    step: Step
    game: Game
    events: list[Event]


class Undoable(NamedTuple):
    """What an undo brings back."""

    game: Game
    turn_start: Game


class Logged(NamedTuple):
    version: int
    events: list[Event]
    #: The seat whose stand-in made the move, if one did.
    stand_in: int | None


class History:
    def __init__(self, game: Game) -> None:
        self.game = game
        #: The version of each seat's latest undo.
        self.last_undo: dict[int, int] = {}
        #: The game as this turn began.
        self.turn_start = game
        self.credits = Credits(game)
        #: The latest moves.
        self.log: deque[Logged] = deque(maxlen=LOG_LENGTH)
        # Enough of each step to know it when it is sent again.
        self._fingerprints = array("q")
        self._last_seat: int | None = None
        # One for each move that the last seat to act may still undo.
        self._undo_stack: deque[Undoable] = deque(maxlen=LOG_LENGTH)

    @property
    def version(self) -> int:
        return len(self._fingerprints)

    def has(self, step: Step) -> bool:
        is_past = 0 < step.version <= self.version
        return is_past and self._fingerprints[step.version - 1] == _fingerprint(step)

    def can_undo(self, seat: int | None) -> bool:
        return bool(self._undo_stack) and self._last_seat == seat

    def check_next(self, step: Step) -> None:
        if step.version != self.version + 1:
            message = f"the table is at version {self.version}, not {step.version - 1}"
            raise Stale("stale_version", message)

    def attempt(self, step: Step) -> Outcome:
        """Tries the step on a copy of the game, so that memory never runs ahead of the store."""
        self.check_next(step)
        if step.move == UNDO:
            if not self.can_undo(step.seat):
                until = "until a card is seen or another seat acts"
                raise Refusal("cannot_undo", f"only your own last moves can be undone, {until}")
            return Outcome(step, self._undo_stack[-1].game, [])
        if self.game.to_move is not None and self.game.to_move != step.seat:
            raise not_your_move(self.game.to_move)
        game = self.game.copy()
        if step.move == END:
            return Outcome(step, game, game.end())
        events = play_last(game, step.move) if step.is_last else game.play(step.move)
        return Outcome(step, game, events)

    def credits_after(self, outcome: Outcome) -> Credits:
        """Returns the credits as they will be once this move, or `END`, is added."""
        _credit(credits := self.credits.copy(), outcome)
        return credits

    def add(self, outcome: Outcome) -> int | None:
        """Adds the step. If it is an undo, returns the version of the move that it took back."""
        step, game, events = outcome
        undone = None
        if step.move == UNDO:
            self.turn_start = self._undo_stack.pop().turn_start
            self.credits.take_back(game)
            self.last_undo[step.seat] = step.version
            undone = self.log.pop().version
        else:
            reveals = any(event.reveals for event in events)
            if reveals or not self.can_undo(step.seat):
                self._undo_stack.clear()
            if not reveals:
                self._undo_stack.append(Undoable(self.game, self.turn_start))
            if turns_played(game) != turns_played(self.game):
                self.turn_start = game
            _credit(self.credits, outcome)
            self.log.append(Logged(step.version, events, step.seat if step.stand_in else None))
        self.game = game
        self._fingerprints.append(_fingerprint(step))
        self._last_seat = step.seat
        return undone


def replay_history(record: str, steps: Iterable[Step], seats: int) -> History:
    """Replays a stored table. Raises ValueError or a `Refusal` if it is damaged."""
    history = History(from_record(record))
    for step in steps:
        history.add(history.attempt(step))
    if seats != history.game.players:
        raise ValueError("it has lost a seat")
    return history


def _credit(credits: Credits, outcome: Outcome) -> None:
    step, game, events = outcome
    if step.move != END:
        credits.add(step.seat, step.mark, game, events)


def _fingerprint(step: Step) -> int:
    return hash((step.seat, json.encode(step.move)))
