"""A table's game, with the steps that led to it and the ones that can be taken back."""

from array import array
from collections import deque
from typing import NamedTuple

from msgspec import json

from polyana.core.game import Game
from polyana.core.moves import Event
from polyana.store.tables import Step
from polyana.table import errors

UNDO, END = {"type": "undo"}, {"type": "end"}
LOG_LENGTH = 200  # moves whose events a returning watcher is sent


class Outcome(NamedTuple):
    """A step that is allowed, and the game after it. Nothing has changed yet."""

    step: Step
    game: Game
    events: list[Event]


class History:
    def __init__(self, game: Game) -> None:
        self.game = game
        #: The version of each seat's latest undo.
        self.last_undo: dict[int, int] = {}
        # Enough of each step to know it when it is sent again.
        self._fingerprints = array("q")
        self._last_seat: int | None = None
        self.log: deque[tuple[int, list[Event]]] = deque(maxlen=LOG_LENGTH)
        #: The game before each move that the last seat to act may still undo.
        self._before: deque[Game] = deque(maxlen=LOG_LENGTH)

    @property
    def version(self) -> int:
        return len(self._fingerprints)

    def has(self, step: Step) -> bool:
        is_past = 0 < step.version <= self.version
        return is_past and self._fingerprints[step.version - 1] == _fingerprint(step)

    def can_undo(self, seat: int | None) -> bool:
        return bool(self._before) and self._last_seat == seat

    def attempt(self, step: Step) -> Outcome:
        """Tries the step on a copy, so that memory never runs ahead of storage."""
        if step.version != self.version + 1:
            raise errors.stale(step.version - 1, self.version)
        if step.move == UNDO:
            if not self.can_undo(step.seat):
                raise errors.cannot_undo()
            return Outcome(step, self._before[-1], [])
        if self.game.to_move is not None and self.game.to_move != step.seat:
            raise errors.not_your_move(self.game.to_move)
        game = self.game.copy()
        return Outcome(step, game, game.end() if step.move == END else game.play(step.move))

    def add(self, outcome: Outcome) -> int | None:
        """Returns the version of the move that the step took back, if it was an undo."""
        step, game, events = outcome
        undone = None
        if step.move == UNDO:
            self._before.pop()
            self.last_undo[step.seat] = step.version
            undone, _ = self.log.pop()
        else:
            reveals = any(event.reveals for event in events)
            if reveals or not self.can_undo(step.seat):
                self._before.clear()
            if not reveals:
                self._before.append(self.game)
            self.log.append((step.version, events))
        self.game = game
        self._fingerprints.append(_fingerprint(step))
        self._last_seat = step.seat
        return undone


def _fingerprint(step: Step) -> int:
    return hash((step.seat, json.encode(step.move)))
