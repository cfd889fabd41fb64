"""The sockets that push a class's changes."""

from contextlib import contextmanager

import pytest
from websockets.sync.client import connect

from tests.calling import Socket, until
from tests.schooling import Teacher


@contextmanager
def following(api, path, *tokens):
    with connect(f"ws://{api.base_url.netloc.decode()}/api/{path}/socket", proxy=None) as raw:
        socket = Socket(raw)
        socket.send("hello", tokens=list(tokens))
        yield socket


def board_socket(own, token=None):
    return following(own.api, f"classes/{own.id}", token or own.teacher.token)


def tablet_socket(*pupils):
    return following(pupils[0].own.api, "pupil", *(pupil.token for pupil in pupils))


def changes(socket):
    """Returns the frames that a refresh brings."""
    socket.heard.clear()
    socket.send("refresh")
    socket.next("refreshed")
    return socket.heard[:-1]


@pytest.fixture
def pass_time(server, monkeypatch):
    clock = server.database.clock

    def move(seconds):
        monkeypatch.setattr(clock, "now", lambda now=clock.now: now() + seconds)

    return move


def push(server):
    """What the server's clock does every few seconds."""
    server.call(server.school.feeds.update_all())


def latest_pupils(socket):
    """Takes the last frame, since the server's clock may have pushed a change half made."""
    socket.send("ping")
    socket.next("pong")
    return [frame for frame in socket.heard if frame["type"] == "pupils"][-1]["pupils"]


def test_the_sockets_begin_with_what_the_routes_give(signed_in):
    own = signed_in(2)
    own.begin([0, 1])
    own.do("PUT", "/lesson/pause", paused=True)
    own.do("PUT", "/sign-in", open=False)
    with board_socket(own) as board, tablet_socket(own.pupils[1]) as tablet:
        assert board.next("board")["board"] == own.board()
        assert tablet.next("pupils")["pupils"] == [own.pupils[1].whereabouts().json()]


def test_a_tablet_is_told_of_its_lesson_unasked(server, signed_in):
    own = signed_in(3, present=1)
    ann, bob, _ = own.pupils
    bob.sign_in(ann)
    with tablet_socket(ann, bob) as tablet:
        assert [one["table"] for one in tablet.next("pupils")["pupils"]] == [None, None]
        own.begin([1, 0])
        push(server)
        assert [one["table"]["seat"] for one in latest_pupils(tablet)] == [1, 0]
        bob.sign_out()
        push(server)
        assert [one and one["id"] for one in latest_pupils(tablet)] == [ann.id, None]


def test_the_boards_refresh_reaches_the_tablets_too(signed_in):
    own = signed_in(1)
    with board_socket(own) as board, tablet_socket(*own.pupils) as tablet:
        board.next("board"), tablet.next("pupils")
        own.begin([0])
        changes(board)
        assert latest_pupils(tablet)[0]["lesson"]["status"] == "playing"


def test_a_running_clock_is_no_change_until_another_minute(server, signed_in, pass_time):
    own = signed_in(1)
    own.begin([0], minutes=10)
    with tablet_socket(*own.pupils) as tablet:
        tablet.next("pupils")
        pass_time(10)
        assert changes(tablet) == []
        pass_time(60)
        tablet.send("refresh")
        assert 520 < tablet.next("pupils")["pupils"][0]["lesson"]["seconds_left"] <= 530


def test_a_ping_keeps_a_pupil_present_and_a_silent_socket_does_not(server, signed_in, pass_time):
    own = signed_in(2)
    with tablet_socket(own.pupils[0]) as awake, tablet_socket(own.pupils[1]) as asleep:
        awake.next("pupils"), asleep.next("pupils")
        for _ in range(4):
            pass_time(40)
            awake.send("ping")
            awake.next("pong")
            push(server)
        assert [pupil["present"] for pupil in own.board()["pupils"]] == [True, False]


def test_only_the_classs_teacher_follows_its_board(server, api, signed_in):
    own = signed_in(1)
    refusals = {
        Teacher(server, api).token: "no_class",
        own.pupils[0].token: "no_teacher",
        "guess": "no_teacher",
    }
    for token, code in refusals.items():
        with board_socket(own, token) as socket:
            assert socket.is_hung_up()
            assert [frame["error"]["code"] for frame in socket.heard] == [code]


def test_only_a_signed_in_pupil_follows_a_lesson(api, teacher):
    for tokens in [], [teacher.token], [api.profile().token]:
        with following(api, "pupil", *tokens) as socket:
            assert socket.is_hung_up()
            assert [frame["error"]["code"] for frame in socket.heard] == ["no_pupil"]


@pytest.mark.parametrize(("path", "code"), [("session", "no_teacher"), ("class", "no_class")])
def test_a_board_is_closed_when_its_access_ends(server, signed_in, path, code):
    own = signed_in(1)
    with board_socket(own) as board:
        board.next("board")
        own.teacher.ask("DELETE", "/teacher/session" if path == "session" else f"/classes/{own.id}")
        push(server)
        assert board.is_hung_up()
        assert board.heard[-1]["error"]["code"] == code
    until(lambda: own.id not in server.school.feeds._feeds)


@pytest.mark.parametrize("frame", ["hello", "move", "nonsense"])
def test_a_frame_that_does_not_belong_ends_the_socket(signed_in, frame):
    with tablet_socket(*signed_in(1).pupils) as tablet:
        tablet.send(frame)
        assert tablet.is_hung_up()
        assert tablet.heard[-1]["error"]["code"] == "malformed_request"
