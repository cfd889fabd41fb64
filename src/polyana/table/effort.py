"""Who did what in a game. Each move is only noted, and the sums are made when the game ends."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from polyana.core.game import Game
from polyana.core.moves import Event
from polyana.games import rules_of

#: A move's `player`, in place of a profile's id: a bot or a stand-in; a pupil who has been deleted.
ROBOT, ERASED = "robot", "erased"


@dataclass
class Effort:
    """What one player did in one seat."""

    moves: int = 0
    #: What the seat scored while this player was the last to have moved in it.
    points: int = 0
    #: The customers whom those moves served.
    customers: list[str] = field(default_factory=list)


#: One seat's, by player.
Efforts = dict[str | None, Effort]


class Gain(NamedTuple):
    """What a move brought: each seat's points, and the mover's customers."""

    points: list[int]
    customers: list[str]


class Credits:
    """Who made each move of a game, and what it brought."""

    def __init__(self, game: Game) -> None:
        #: For each move, its step's `mark`.
        self.players: list[str | None] = []
        #: A table where nobody is paid or crowned turns it off.
        self.notes_gains = True
        self._seats = bytearray()
        self._gains: dict[int, Gain] = {}  # by the move's place; most bring nothing
        self._scores = game.scores()
        self._served = rules_of(game.name).served

    def add(self, seat: int, player: str | None, after: Game, events: Sequence[Event]) -> None:
        if self.notes_gains:
            scores, customers = after.scores(), self._served(events)
            if customers or scores != self._scores:
                points = [new - old for new, old in zip(scores, self._scores, strict=True)]
                self._gains[len(self.players)], self._scores = Gain(points, customers), scores
        self.players.append(player)
        self._seats.append(seat)

    def take_back(self, before: Game) -> None:
        del self.players[-1], self._seats[-1]
        self._gains.pop(len(self.players), None)
        self._scores = before.scores()

    def copy(self) -> "Credits":
        twin = copy(self)
        twin.players, twin._seats, twin._gains = self.players[:], self._seats[:], {**self._gains}
        return twin

    def unmarked_seats(self) -> set[int]:
        """Returns those in which a move has no mark."""
        return {seat for seat, mark in zip(self._seats, self.players, strict=True) if mark is None}

    def efforts(self, owners: Sequence[str | None]) -> list[Efforts]:
        """Sums up each seat's moves. One with no mark is its seat owner's."""
        efforts: list[Efforts] = [defaultdict(Effort) for _ in owners]
        latest = [Effort() for _ in owners]
        for number, (seat, player) in enumerate(zip(self._seats, self.players, strict=True)):
            latest[seat] = effort = efforts[seat][player or owners[seat]]
            effort.moves += 1
            if gain := self._gains.get(number):
                effort.customers += gain.customers
                for one, points in zip(latest, gain.points, strict=True):
                    one.points += points
        return [dict(one) for one in efforts]
