"""What a table refuses, besides moves that break the rules."""

from collections.abc import Iterator
from contextlib import contextmanager

from polyana.core.errors import Refusal

#: The `seconds` after which to ask again, where nothing says just when it will work.
SOON, LATER = 2, 30


class NotFound(Refusal):
    pass


class NoToken(Refusal):
    """The request carries no token that would do."""


class NotAllowed(Refusal):
    pass


class Stale(Refusal):
    pass


class TooMany(Refusal):
    pass


class Unavailable(Refusal):
    """The server's own fault. The same request may work later."""


def no_table() -> Refusal:
    return NotFound("no_table", "there is no such table")


def bad_setup(cause: str) -> Refusal:
    return Refusal("bad_setup", cause)


@contextmanager
def setting_up() -> Iterator[None]:
    """What the engine says of a bad argument becomes `bad_setup`. A refusal keeps its own code."""
    try:
        yield
    except Refusal:
        raise
    except ValueError as error:
        raise bad_setup(str(error)) from None


def bad_name(cause: str, longest: int) -> Refusal:
    return Refusal("bad_name", f"name: {cause}", longest=longest)


def no_code() -> Refusal:
    return NotFound("no_code", "there is no such code, or it has expired")


def no_question() -> Refusal:
    return NotFound("no_question", "you were asked no such question")


def bad_token(**figures: int) -> Refusal:
    return NoToken("bad_token", "this needs the token of a seat at this table", **figures)


def not_your_seat(seat: int) -> Refusal:
    return NotAllowed("not_your_seat", f"you do not hold seat {seat}", seat=seat)


def seat_taken() -> Refusal:
    return NotAllowed("seat_taken", "that seat is not open")


def table_full() -> Refusal:
    return NotAllowed("table_full", "every seat is taken")


def not_started() -> Refusal:
    return NotAllowed("not_started", "the game begins once every seat is filled")


def not_your_move(awaited: int) -> Refusal:
    return NotAllowed("not_your_move", f"seat {awaited} must decide now", awaited=awaited)


def paused() -> Refusal:
    return NotAllowed("paused", "the teacher has paused the lesson")


def in_lesson() -> Refusal:
    return NotAllowed("in_lesson", "in a lesson, the teacher decides who sits where")


def time_is_up() -> Refusal:
    return NotAllowed("time_is_up", "the lesson has no time for another game")


def not_over() -> Refusal:
    return NotAllowed("not_over", "this waits for the end of the game")


def not_away(seat: int) -> Refusal:
    message = f"seat {seat} has not been away long enough for others to seat a bot there"
    return NotAllowed("not_away", message, seat=seat)


def no_hints() -> Refusal:
    return NotAllowed("no_hints", "this table was set up without hints")


def thinking_failed() -> Refusal:
    message = "the process that searches for moves has stopped"
    return Unavailable("thinking_failed", message, seconds=SOON)


def cannot_undo() -> Refusal:
    message = "only your own last moves can be undone, until a card is seen or another seat acts"
    return Refusal("cannot_undo", message)


def cannot_pass_ahead(phases: list[str]) -> Refusal:
    message = f"the phases that can be passed in advance now are: {', '.join(phases) or 'none'}"
    return Refusal("cannot_pass_ahead", message, phases=phases)


def bad_record(cause: str) -> Refusal:
    return Refusal("bad_record", cause)


def stale(named: int, version: int) -> Refusal:
    return Stale("stale_version", f"the table is at version {version}, not {named}")


def too_many_moves(limit: int) -> Refusal:
    return TooMany("too_many_moves", f"a game has at most {limit} moves", limit=limit)


def too_many_tables(limit: int) -> Refusal:
    message = f"a server has at most {limit} tables in use"
    return TooMany("too_many_tables", message, limit=limit, seconds=LATER)


def too_many_sockets(limit: int, whose: str) -> Refusal:
    message = f"at most {limit} sockets are open {whose}"
    return TooMany("too_many_sockets", message, limit=limit, seconds=LATER)


def too_many_searches(limit: int) -> Refusal:
    message = f"at most {limit} searches for a move wait their turn"
    return TooMany("too_many_searches", message, limit=limit, seconds=LATER)


def too_many_files() -> Refusal:
    return TooMany("too_many_files", "too many files are waiting their turn", seconds=SOON)


def too_fast(what: str, limit: int, seconds: int) -> Refusal:
    message = f"too many {what} from one address: the limit is {limit:,} a minute"
    return TooMany("too_fast", message, seconds=seconds)


def not_stored(cause: str) -> Refusal:
    return Unavailable("storage_failed", f"the database did not answer: {cause}", seconds=SOON)


def damaged_table() -> Refusal:
    """The cause stays in the server's log, since it may quote a hidden card or the seed."""
    return Unavailable("damaged_table", "this table's stored game is damaged, and does not replay")
