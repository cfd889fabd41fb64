"""A table's game, with the steps that led to it."""

from collections import deque
from typing import NamedTuple

from polyana.core.game import Game
from polyana.core.moves import Event
from polyana.store.tables import Step

LOG_LENGTH = 200  # steps whose events a returning watcher is sent


class Outcome(NamedTuple):
    """A step that is legal, and the game after it. Nothing has changed yet."""

    step: Step
    game: Game
    events: list[Event]


class History:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps: list[Step] = []
        self.log: deque[tuple[int, list[Event]]] = deque(maxlen=LOG_LENGTH)

    @property
    def version(self) -> int:
        return len(self.steps)

    def has(self, step: Step) -> bool:
        return 0 < step.version <= self.version and self.steps[step.version - 1] == step

    def attempt(self, step: Step) -> Outcome:
        """Tries the step on a copy, so that memory never runs ahead of storage."""
        game = self.game.copy()
        return Outcome(step, game, game.play(step.move))

    def add(self, outcome: Outcome) -> None:
        self.game = outcome.game
        self.steps.append(outcome.step)
        self.log.append((self.version, outcome.events))
