"""A game in progress: the object that tables, bots and tests hold."""

from collections.abc import Collection
from functools import reduce
from operator import or_
from typing import Any

from polyana.core import errors
from polyana.core.models import Json, check_seat, from_json, to_json
from polyana.core.moves import Event, Move
from polyana.core.record import FORMAT, Record
from polyana.core.rules import BasePosition, BaseState, Rules
from polyana.core.views import View


class Game:
    """A game in progress. `new_game`, `from_position` and `from_record` make one."""

    __slots__ = (
        "_ended",
        "_has_builtin_decks",
        "_legal",
        "_moves",
        "_played",
        "_rules",
        "_seed",
        "_start",
        "_state",
    )

    def __init__(self, rules: Rules[Any], state: BaseState, seed: str, start: Json | None) -> None:
        self._rules = rules
        self._state = state
        self._seed = seed
        self._start = start
        # The first `_played` are this game's. Copies share the list until their moves differ.
        self._moves: list[Move] = []
        self._played = 0
        self._ended = False
        self._has_builtin_decks = state.decks == rules.deck_format.builtin(state.options)
        self._legal = rules.legal_moves(state)

    def __repr__(self) -> str:
        return f"<{self.name} game: {self.players} players, {self._played} moves>"

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def players(self) -> int:
        return len(self._state.scores())

    @property
    def to_move(self) -> int | None:
        """The one seat that must decide now; None when the game is over."""
        return self._state.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats in rising order; empty until the game is over."""
        return self._state.winners

    @property
    def options(self) -> Json:
        options: Json = to_json(self._state.options)
        return options

    @property
    def phase(self) -> str:
        return self._state.phase

    def scores(self) -> list[int]:
        """Returns each seat's coins, paws or the like. More is better."""
        return self._state.scores()

    def legal_moves(self) -> list[Move]:
        return [*self._legal]

    def play(self, move: Move | Json) -> list[Event]:
        """Plays a move or its dict, and returns its events; or raises `IllegalMove`."""
        rules, state = self._rules, self._state
        if type(move) not in rules.handlers:
            move = read_move(rules, move)
        if move not in self._legal:
            raise errors.game_over() if state.to_move is None else rules.why_illegal(state, move)
        assert isinstance(move, Move)
        events: list[Event] = []
        rules.handlers[type(move)](state, move, events)
        if len(self._moves) == self._played:
            self._moves.append(move)
        if self._moves[self._played] is not move:
            self._moves = [*self._moves[: self._played], move]
        self._played += 1
        self._legal = rules.legal_moves(state)
        return events

    def end(self) -> list[Event]:
        """Ends the game as it stands. The best score wins, and equal ones share the win."""
        if self.to_move is None:
            raise errors.game_over()
        self._legal, self._ended = (), True
        return [self._state.finish()]

    def view(self, seat: int | None) -> Json:
        """Returns all that `seat` may know, and no more. `view(None)` is a spectator's."""
        return self._view(seat, open_cards=False)

    def open_view(self, seat: int | None) -> Json:
        """Returns the view with every hand and face-down card shown. It is for replays only."""
        return self._view(seat, open_cards=True)

    def _view(self, seat: int | None, *, open_cards: bool) -> Json:
        if seat is not None:
            check_seat(seat, self.players, "seat")
        table = self._rules.view(self._state, seat, open_cards)
        return self._with_decks({**self._common_fields(seat), **table})

    def _with_decks(self, table: Json) -> Json:
        """Adds the decks, which are no secret, unless they are the built-in ones."""
        if not self._has_builtin_decks:
            table["decks"] = to_json(self._state.decks)
        return table

    def position(self) -> Json:
        """Returns the whole state as JSON, hidden cards too. Never send it to a player."""
        common = self._common_fields(None).items()
        shared = {name: value for name, value in common if name in BasePosition.__struct_fields__}
        return self._with_decks(shared | self._rules.position(self._state))

    def _common_fields(self, seat: int | None) -> View:
        state = self._state
        return {
            "game": self.name,
            "options": self.options,
            "phase": self.phase,
            "turn": state.turn,
            "turns_played": state.turns_played,
            "to_move": state.to_move,
            "winners": list(state.winners),
            "seat": seat,
            "scores": state.scores(),
            "moves": to_json(self._legal) if seat == state.to_move else [],
        }

    def record(self) -> Json:
        """Returns the saved game, as JSON that `from_record` replays. It holds the seed."""
        record = Record(
            format=FORMAT,
            game=self.name,
            rules=self._rules.version,
            players=self.players,
            options=self.options,
            decks=to_json(self._state.decks),
            seed=self._seed,
            position=self._start,
            moves=self._moves[: self._played],
            ended=self._ended,
            ended_before_deal=self._state.is_last_round,
        )
        saved: Json = to_json(record)
        return saved

    def copy(self) -> "Game":
        """Returns an independent game with the same future."""
        twin = Game.__new__(Game)
        twin._rules, twin._seed, twin._start = self._rules, self._seed, self._start
        twin._state, twin._moves, twin._legal = self._state.copy(), self._moves, self._legal
        twin._ended, twin._played = self._ended, self._played
        twin._has_builtin_decks = self._has_builtin_decks
        return twin

    __copy__ = copy


# These serve the other packages. As functions, they stay out of the public API.


def turns_played(game: Game) -> int:
    return game._state.turns_played


def play_last(game: Game, move: Move | Json) -> list[Event]:
    """Plays the move that completes a round, and ends the game before the next one is dealt."""
    game._state.is_last_round = True
    events = game.play(move)
    game._state.is_last_round, game._ended = game.to_move is None, True
    return events if game.to_move is None else events + game.end()


def moves_since(start: Game, game: Game) -> list[Move]:
    """Lists the moves that led to `game` from `start`, an earlier copy of it."""
    return game._moves[start._played : game._played]


def rounds_played(game: Game) -> int:
    """Counts the complete rounds, in which each seat has had as many turns, or deals."""
    return game._rules.rounds(game._state)


def views(game: Game, seats: Collection[int | None]) -> dict[int | None, Json]:
    """Builds several seats' views. They may share their parts, so do not change them."""
    private_fields = game._rules.private_fields
    if private_fields is None or len(seats) < 2:
        return {seat: game.view(seat) for seat in seats}
    spectator, state = game.view(None), game._state

    def view_of(seat: int) -> Json:
        moves = to_json(game._legal) if seat == state.to_move else []
        # `|` copies a dict of this size three times as fast as `**` does.
        return spectator | {"seat": seat, "moves": moves, **private_fields(state, seat, spectator)}

    return {seat: spectator if seat is None else view_of(seat) for seat in seats}


def fast_view(game: Game, seat: int) -> Any:
    """Builds as much of a seat's view as an encoding reads, as quickly as the game can."""
    rules, state = game._rules, game._state
    if rules.fast_view:
        return rules.fast_view(state, seat)
    view: Any = rules.view(state, seat, False)
    view["seat"], view["phase"], view["turn"] = seat, state.phase, state.turn
    return view


def read_move(rules: Rules[Any], data: object) -> Move:
    """Turns a move's JSON into a `Move`, or raises `IllegalMove`."""
    # msgspec studies a union anew each time, so the union only serves to explain a bad `type`.
    kind = data.get("type") if isinstance(data, dict) else None
    model = rules.move_types.get(kind) if isinstance(kind, str) else None
    try:
        move: Move = from_json(data, model or reduce(or_, rules.handlers), "move")
    except ValueError as error:
        raise errors.IllegalMove("malformed_move", str(error)) from None
    return move
