"""The sockets of a teacher's board and of a pupils' device, which are told of each change."""

from functools import partial

from msgspec import Struct, json

from polyana.api.operations import Id, parse
from polyana.api.sockets import (
    HelloFrame,
    PingFrame,
    PongFrame,
    RefusedFrame,
    Socket,
    decode_frame,
    read_hello,
    sending_refusal,
)
from polyana.classroom import classes, pupil_auth, teachers
from polyana.classroom.board import ClassBoard, build_board
from polyana.classroom.feeds import Subscriber
from polyana.classroom.pupil_status import PupilStatus, pupil_status
from polyana.classroom.school import School
from polyana.common.errors import malformed_request
from polyana.common.tokens import hash_token
from polyana.core.models import Model
from polyana.store.queries.class_state import ClassState
from polyana.store.queries.classes import Class


class RefreshFrame(Model, frozen=True, tag="refresh"):
    """Asks for any change at once."""


class RefreshedFrame(Struct, tag="refreshed"):
    """The answer to `refresh`. Any change came before it."""


class BoardFrame(Struct, tag="board"):
    board: ClassBoard


class PupilsFrame(Struct, tag="pupils"):
    #: One for each token of the `hello`; null for a token that has ended.
    pupils: list[PupilStatus | None]


ClassClientFrame = HelloFrame | PingFrame | RefreshFrame
ClassServerFrame = BoardFrame | PupilsFrame | RefreshedFrame | RefusedFrame | PongFrame

_decode = partial(decode_frame, json.Decoder(ClassClientFrame))


async def serve_board(school: School, class_id: str, socket: Socket) -> None:
    """The `hello` has a teacher's token, which is proved again before each frame."""

    async def own_class() -> Class:
        teacher = await teachers.authenticate(school.database, next(iter(tokens), None))
        return await classes.find_class(school.database, teacher, parse(class_id, Id, "class_id"))

    async def build(_: ClassState) -> BoardFrame:
        return BoardFrame(await build_board(school, await own_class()))

    with sending_refusal(socket):
        tokens = await read_hello(socket)
        await _follow(school, (await own_class()).id, Subscriber(socket, build))


async def serve_pupils(school: School, socket: Socket) -> None:
    """The `hello` has the tokens of the device's pupils. Each frame keeps them present."""

    async def build(state: ClassState) -> PupilsFrame:
        now, found = school.database.clock.now(), map(state.pupils.get, hashes)
        return PupilsFrame([pupil_status(state, one, now) if one else None for one in found])

    with sending_refusal(socket):
        tokens = await read_hello(socket)
        hashes = [hash_token(token) for token in tokens]
        pupil = await pupil_auth.authenticate(school.database, *tokens)
        await _follow(school, pupil.class_id, Subscriber(socket, build, hashes))


async def _follow(school: School, class_id: str, subscriber: Subscriber) -> None:
    feeds, socket = school.feeds, subscriber.socket
    with feeds.subscribed(class_id, subscriber):
        feeds.note_presence(class_id, subscriber)
        await feeds.update(class_id, subscriber)
        while True:
            frame = _decode(await socket.receive())
            if isinstance(frame, HelloFrame):
                raise malformed_request("frame: a socket says hello only once")
            feeds.note_presence(class_id, subscriber)
            if isinstance(frame, RefreshFrame):
                # A board asks after its teacher's change, which the pupils are waiting for too.
                await feeds.update(class_id, subscriber if subscriber.token_hashes else None)
            socket.send(RefreshedFrame() if isinstance(frame, RefreshFrame) else PongFrame())
