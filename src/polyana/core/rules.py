"""`Rules`, the one object that a game's folder exports, and what its states and positions have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from polyana.core.decks import DeckFormat
from polyana.core.encoding import Encoding
from polyana.core.errors import IllegalMove
from polyana.core.heuristics import Heuristics
from polyana.core.models import Json, Model, Natural, check_seat
from polyana.core.moves import Event, GameOver, Move
from polyana.core.printing import Printing
from polyana.core.shuffling import Shuffler
from polyana.core.text import TextRenderer
from polyana.core.tutoring import Tutoring


class BasePosition(Model, frozen=True, kw_only=True):
    """The fields that every game's position has."""

    game: str
    options: Json = {}  # noqa: RUF012 (msgspec makes a new one each time)
    turn: int = 0
    turns_played: Natural = 0
    # `position()` adds these. They are read only to refuse a game that cannot go on from here.
    phase: str | None = None
    to_move: int | None = None
    winners: tuple[int, ...] = ()

    def check_turn(self, players: int, first_phase: str) -> None:
        """Raises ValueError unless the position is at the start of a seat's turn."""
        if self.winners or self.phase == "over":
            raise ValueError("position.phase: the game is over, and has its winners")
        if self.phase not in (None, first_phase):
            raise ValueError(f"position.phase: a turn starts in {first_phase}, not {self.phase}")
        check_seat(self.turn, players, "position.turn")


class BaseState(Struct, kw_only=True):
    """Everything about a game in progress, hidden cards too. Each game's `State` extends it."""

    options: Model
    decks: Model
    shuffler: Shuffler
    phase: str
    #: Whose turn it is, and who must decide now. They differ while a rival answers an offer.
    turn: int
    to_move: int | None
    turns_played: int = 0
    winners: tuple[int, ...] = ()
    #: Whether time is up. A game that deals anew for each round then ends in place of dealing.
    is_last_round: bool = False

    @property
    def mover(self) -> int:
        """The seat to move, in a game that is not over."""
        assert self.to_move is not None
        return self.to_move

    def finish(self) -> GameOver:
        """Ends the game. The best score wins, and equal ones share the win."""
        scores = self.scores()
        self.winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        self.phase, self.to_move = "over", None
        return GameOver(self.winners)

    def scores(self) -> list[int]:
        raise NotImplementedError

    def copy(self) -> Self:
        raise NotImplementedError


S = TypeVar("S", bound=BaseState)
#: For each type of move, the function that plays it and appends its events to the list.
Handlers = Mapping[type[Move], Callable[[S, Any, list[Event]], None]]


@dataclass(frozen=True)
class Variant:
    """The options that pick a variant, and how many may play it."""

    options: Json
    players: range
    #: The times tables that its option `practise` may list.
    tables: range = range(0)
    #: The times tables that its option `tables` may list, and how many of them at once.
    any_tables: range = range(0)
    most_tables: int = 0


@dataclass(frozen=True)
class Rules(Generic[S]):
    name: str
    #: It rises when the same seed and moves would give another game.
    version: int
    variants: Sequence[Variant]

    #: Deals a new game, from the number of players, the options and the decks (None: built-in).
    deal: Callable[[int, object, object, Shuffler], S]
    #: Makes a state from a position and the decks.
    load: Callable[[Json, object, Shuffler], S]

    #: Lists the legal moves. Nothing else decides what is legal.
    legal_moves: Callable[[S], Sequence[Move]]
    #: Finds the reason why a move is not among them.
    why_illegal: Callable[[S, Any], IllegalMove]
    handlers: Handlers[S]

    #: Writes the game's own part of a position.
    position: Callable[[S], Json]
    #: Builds the game's own part of a seat's view. The flag shows the hidden cards on the table.
    view: Callable[[S, int | None, bool], Mapping[str, object]]
    #: The `TypedDict` of a whole view, and the game's events. The client's types come from them.
    view_type: type
    event_types: Sequence[type[Event]]

    deck_format: DeckFormat
    printing: Printing
    heuristics: Heuristics[S]
    #: Makes the encoding for learning agents, from a record's players, options and decks.
    encoding: Callable[[int, Json, Json], Encoding]
    text_renderer: TextRenderer
    #: Builds the fields in which a seat's view differs from the given spectator's. With it, a
    #: server builds the public part once a move, and not once a seat.
    private_fields: Callable[[S, int, Any], Mapping[str, object]] | None = None
    #: Builds a seat's view in a form that is quicker than JSON, and that the encoding also reads.
    fast_view: Callable[[S, int], object] | None = None
    #: Counts the complete rounds. A game that is out of time ends with its round.
    rounds: Callable[[S], int] = lambda state: state.turns_played // len(state.scores())
    #: It is None in a game that does not multiply.
    tutoring: Tutoring | None = None
    #: Names the customers whom a move's events served, for the mover's album.
    served: Callable[[Sequence[Event]], list[str]] = lambda events: []
    #: Phases in which others must not learn whether the player had any choice.
    secret_phases: tuple[str, ...] = ()

    @cached_property
    def move_types(self) -> dict[object, type[Move]]:
        """The classes of the moves, by their `type` in JSON."""
        return {kind.__struct_config__.tag: kind for kind in self.handlers}
