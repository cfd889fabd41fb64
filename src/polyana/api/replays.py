"""Operations on games that need no table: a saved one to look through, and one to learn on."""

import json
import time
from collections.abc import Iterator
from itertools import chain

import msgspec
from msgspec import UNSET, Struct, UnsetType

from polyana.api.operations import Caller, File, Routes
from polyana.common.errors import as_bad_setup
from polyana.core.errors import Refusal
from polyana.core.game import Game
from polyana.core.models import Json, Model, Natural, check_json, to_json
from polyana.core.moves import Event
from polyana.core.record import MAX_RECORD_BYTES, Player, read_record
from polyana.core.views import EventJson, ViewJson
from polyana.games import end_if_cut_short, from_position, initial_game, replay

routes = Routes("/api")

PAGE_MOMENTS = 200
# A visitor's position may hold any cards, and a huge one is slow to play.
MAX_POSITION_LENGTH = 8000  # characters of JSON
MAX_REPLAY_SECONDS = 3.0


class Moment(Struct):
    """The table after some moves, and the events of the last one."""

    view: ViewJson
    events: list[EventJson]
    #: The person's seat in which a robot made that move, if one did.
    stand_in: int | UnsetType = UNSET


class ReplaySeat(Struct):
    """Who played. A game that was not played at a table names nobody."""

    name: str | None
    bot: str | None
    avatar: str | None


class ReplayPage(Struct):
    game: str
    seats: list[ReplaySeat]
    moves: int
    moments: list[Moment]
    #: In a lesson's game, the seats that its result crowns, in place of the view's `winners`.
    crowned: list[int] | UnsetType = UNSET


class ReplayQuery(Struct):
    #: Whose view the moments are.
    seat: int | None = None
    #: After how many moves the page begins.
    start: Natural = 0


class Practice(Model, frozen=True):
    position: Json
    moves: list[Json] = []
    seat: int = 0


@routes("POST /replays", read_only=True, slow=True, max_body=MAX_RECORD_BYTES, describes=ReplayPage)
async def get_replay_page(caller: Caller, query: ReplayQuery, body: bytes) -> File:
    """Replays the saved game that is the body. Gives up to 200 moments, with every card shown."""
    return File(await caller.run_capped("files", replay_page, body, query.seat, query.start))


@routes("POST /practice", read_only=True)
async def practise(caller: Caller, body: Practice) -> Moment:
    """Plays moves from a position, as the guided games do. An illegal one is refused."""
    return await caller.run_capped("practice", play_practice, body)


def replay_page(saved: bytes, seat: int | None, start: int) -> bytes:
    """Returns a `ReplayPage` as JSON, which is cheaper to pass between processes."""
    check_json(saved)
    try:
        record = read_record(saved)
        _check_size(record.position, "record.position")
        game = initial_game(record)
        if record.seats is not None and len(record.seats) != game.players:
            raise ValueError(f"record.seats: {len(record.seats)} seats for {game.players} players")
        if any(seat >= game.players for seat in record.crowned or ()):
            raise ValueError(f"record.crowned: the seats are 0 to {game.players - 1}")
        opening = [] if record.moves else end_if_cut_short(game, record)
        players = record.seats or [Player()] * game.players
        moments, robot_moves, mover = [], set(record.robot_moves), None
        for number, events in enumerate(chain([opening], _time_limited(replay(game, record)))):
            if start <= number < start + PAGE_MOMENTS:
                moments.append(moment := Moment(_open_view(game, seat), to_json(events)))
                if mover is not None and number - 1 in robot_moves and not players[mover].bot:
                    moment.stand_in = mover
            mover = game.to_move
    except ValueError as error:
        raise Refusal("bad_record", str(error)) from None
    seats = [ReplaySeat(player.name, player.bot, player.avatar) for player in players]
    crowned = UNSET if record.crowned is None else record.crowned
    return msgspec.json.encode(ReplayPage(game.name, seats, len(record.moves), moments, crowned))


def play_practice(practice: Practice) -> Moment:
    with as_bad_setup():
        _check_size(practice.position, "position")
        game, seat = from_position(practice.position, seed="practice"), practice.seat
        played = list(_time_limited(game.play(move) for move in practice.moves))
        events = played[-1] if played else []
        return Moment(game.view(seat), [event.seen_by(seat) for event in events])


def _open_view(game: Game, seat: int | None) -> Json:
    view: Json = game.open_view(seat) | {"moves": []}
    view.pop("decks", None)  # the asker has them in the record, where they may be of any size
    return view


def _check_size(position: Json | None, field: str) -> None:
    if len(json.dumps(position, separators=(",", ":"))) > MAX_POSITION_LENGTH:
        raise ValueError(f"{field}: a position is at most {MAX_POSITION_LENGTH} characters of JSON")


def _time_limited(steps: Iterator[list[Event]]) -> Iterator[list[Event]]:
    deadline = time.process_time() + MAX_REPLAY_SECONDS
    for events in steps:
        if time.process_time() > deadline:
            raise ValueError(f"moves: they take over {MAX_REPLAY_SECONDS:g} seconds to replay")
        yield events
