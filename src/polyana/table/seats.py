"""A seat: who sits in it, the token that proves it, and how it stood when the game ended."""

from collections.abc import Sequence
from typing import NamedTuple

from polyana.bots.levels import check_level
from polyana.common.errors import NotAllowed, as_bad_setup, bad_setup
from polyana.common.names import parse_name
from polyana.common.tokens import hash_token, new_token
from polyana.core.game import Game
from polyana.core.tutoring import HelpLevel
from polyana.profiles.store import Profile
from polyana.table.effort import ROBOT, Credits, Effort, Efforts
from polyana.table.errors import bad_token


class Seat(NamedTuple):
    """A person's seat has a name and a token; a bot's has a level; an open one has neither."""

    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    #: The level of the bot that plays for this person.
    stand_in: str | None = None
    help: HelpLevel = "show"
    avatar: str | None = None
    profile_id: str | None = None
    #: The passes made in advance, as "VERSION TURN PHASE…".
    passes: str | None = None
    #: The hash of the profile's token that took the seat. The seat's own token ends with that one.
    taken_by: str | None = None

    @property
    def is_open(self) -> bool:
        return self.name is None and self.bot is None

    def for_rematch(self) -> "Seat":
        """Returns the seat for the next game. Its stand-in stays only if nobody holds it."""
        return self._replace(passes=None, stand_in=None if self.token_hash else self.stand_in)


STAND_IN = "steady"
#: The seat of someone who has left for good. The others can still finish, and replay, the game.
VACATED = Seat(name="", stand_in=STAND_IN)


def new_seat(
    who: str | Profile | None, bot: str | None, help: HelpLevel = "show"
) -> tuple[Seat, str | None]:
    """Makes a guest's or a profile's seat with its token, a bot's seat, or an open one."""
    if who is not None and bot is not None:
        raise bad_setup("seats: a seat has a person or a `bot`, not both")
    if who is not None:
        token = new_token()
        seat = Seat(token_hash=hash_token(token), help=help)
        if isinstance(who, Profile):
            return seat._replace(name=who.name, avatar=who.avatar, profile_id=who.id), token
        return seat._replace(name=parse_name(who)), token
    if bot is not None:
        with as_bad_setup():
            check_level(bot, "seats.bot")
    return Seat(bot=bot), None


def find_seat(seats: Sequence[Seat], token: str, **figures: int) -> int:
    """Returns the number of the token's seat, or refuses with these figures."""
    token_hash = hash_token(token)
    for number, seat in enumerate(seats):
        if seat.token_hash == token_hash:
            return number
    raise bad_token(**figures)


def find_open_seat(seats: Sequence[Seat], wanted: int | None) -> int:
    free = [number for number, seat in enumerate(seats) if seat.is_open]
    if not free:
        raise NotAllowed("table_full", "every seat is taken")
    if wanted is not None and wanted not in free:
        raise NotAllowed("seat_taken", "that seat is not open")
    return free[0] if wanted is None else wanted


class Standing(NamedTuple):
    """A seat as it was when its game ended."""

    score: int
    won: bool
    #: The rest is kept only in a lesson, where seats change hands.
    profile_id: str | None = None
    name: str | None = None
    avatar: str | None = None
    bot: str | None = None
    #: Of the seat's moves. It is unknown if one of them has no mark.
    robot_share: float | None = None


def standings_of(
    game: Game, seats: Sequence[Seat], credits: Credits, lesson_id: str | None
) -> list[Standing]:
    """Returns a finished game's result."""
    standings = [Standing(score, n in game.winners) for n, score in enumerate(game.scores())]
    if lesson_id is None:
        return standings
    efforts = credits.efforts([seat.profile_id for seat in seats])
    unmarked = credits.unmarked_seats()

    def standing(number: int, seat: Seat) -> Standing:
        score, is_best, *_ = standings[number]
        done, is_marked = efforts[number], number not in unmarked
        return Standing(
            score=score,
            won=is_best and _has_earned(score, seat, done) and (is_marked or not seat.stand_in),
            profile_id=seat.profile_id,
            name=seat.name,
            avatar=seat.avatar,
            bot=seat.bot,
            robot_share=_robot_share(seat, done) if is_marked else None,
        )

    return [standing(number, seat) for number, seat in enumerate(seats)]


def _has_earned(score: int, seat: Seat, efforts: Efforts) -> bool:
    """Whether the seat's pupil made most of its moves, and scored at least half of its points."""
    own = efforts.get(seat.profile_id, Effort()) if seat.profile_id else Effort()
    return 0 < score <= 2 * own.points and 2 * own.moves > _count_moves(efforts)


def _robot_share(seat: Seat, efforts: Efforts) -> float:
    if moves := _count_moves(efforts):
        return efforts.get(ROBOT, Effort()).moves / moves
    return float(seat.bot is not None)


def _count_moves(efforts: Efforts) -> int:
    return sum(effort.moves for effort in efforts.values())
