"""Every route in /api/openapi.json gets a good request, and then spoilt ones. None may fail."""

import json
import re
import secrets
from datetime import date, timedelta
from functools import cached_property
from urllib.parse import quote

import msgspec
import pytest
from argon2 import PasswordHasher
from hypothesis import given
from hypothesis import strategies as st

import polyana
from polyana.api.operations import File
from polyana.classroom.teachers import invite
from polyana.games.deck_files import write_deck
from polyana.store.backups import DailyBackups
from polyana.web.app import OPERATIONS
from tests.calling import ANN, BOB, OPEN, Caller
from tests.classroom.sharing import id_of, share
from tests.playing import move, played, safari_position
from tests.rewarding import earn
from tests.schooling import PASSWORD, Teacher
from tests.serving import LiveServer
from tests.web.spoiling import FLOATS, each_part_spoilt, examples, numbers, spoilt, texts

OVER = played(polyana.new_game("safari", 2, 1, {"paws_to_win": 1}), 1, bot_share=1)
FILES = {
    "/api/replays": json.dumps(OVER.record()).encode(),
    "/api/decks": write_deck(polyana.new_game("houses")).encode(),
    "/api/profile/import": b'{"format": 1, "questions": []}',
    "/api/rosters": "Иванова Анна\nПетров Боб".encode(),
}
CONSTANTS = {
    **{"game": "safari", "options": {"first": 1}, "seats": [ANN, {"bot": "gentle"}], "seat": 0},
    **{"name": "Ann", "full_name": "Ivanova Ann", "avatar": "fox", "help": "ask", "kind": "csv"},
    **{"version": 0, "move": move("reveal", slot=0), "turns_played": 0, "phases": []},
    **{"position": safari_position(), "moves": [move("draw", pile="deck")], "answer": 42},
    **{"occasion": "turn", "about": {"bed": 0}, "open": True, "paused": True, "minutes": 5},
    **{"pupils": [{"full_name": "Li Wei", "name": "Wei", "avatar": "fox"}], "tables": [7]},
    **{"password": PASSWORD, "old": PASSWORD, "new": PASSWORD, "beside": ["token"]},
    **{"deck": {"cards": {"1": 32}}, "tokens": ["token"], "label": "iPad, Safari"},
    **{"up_to": 12, "division": True, "seconds": 3, "by": "2030-06-01", "ms": 2500},
    **{"choices": True, "variant": "light", "utc_offset": 180},
    "standing_choices": ["skip-seeds"],
    **{"count": 10, "seconds_ago": 60},
    "answers": [{"first": 42, "operation": "divide", "second": 6, "answer": 7, "ms": 2500}],
    **{"item": "snail", "spot": 3},
    **{"days": 1, "last_day": str(date.today() + timedelta(3)), "done": True, "held": ["token"]},
    **{"archived": True, "keep_goal": True, "goal": {"tables": [2, 5]}},
}
#: By the last word of the path, and the field.
EXCEPTIONS = {("seats", "seat"): 1, ("undo", "version"): 1, ("questions", "game"): "flowers"}
#: Other routes have made teachers by the time that this one is tried.
FIRST_TEACHER = "/api/computer/invitation"
#: Routes that use up what they need, as any DELETE does.
SPENDING = (
    "/(moves|undo|seats|claim|teachers|password|lesson|bell|answers"
    "|owner|class|homework|checks|home)$"
)


class Stage:
    """What one route needs to exist, made when first asked for. Fields are found by their names."""

    def __init__(self, server, api, path):
        self.server, self.api, self.path = server, api, path

    def good(self, name):
        if (self.path, name) == ("/api/profile/seats", "seat"):
            return 0
        if (self.path, name) == ("/api/pupil/check/answers", "answers"):
            return [{"answer": 42, "ms": 1800}]
        if "/checks" in self.path and name in ("id", "kind"):
            return secrets.token_hex(16) if name == "id" else "own"
        if name == "tables" and self.path.endswith(("/lesson", "/plan")):
            return [[pupil.id for pupil in self.own.pupils]]
        if (self.path.rpartition("/")[2], name) in EXCEPTIONS:
            return EXCEPTIONS[self.path.rpartition("/")[2], name]
        return CONSTANTS[name] if name in CONSTANTS else getattr(self, f"good_{name}", None)

    @cached_property
    def seated(self):
        if self.path == "/api/profile/seats":
            return self.api.table({"profile": self.holder.token}, BOB)
        if self.path.endswith("/answers"):
            table = self.server.table("flowers", ["Ann", "Bob"])
            return self.api.at(table)
        if self.path.endswith(("/review", "/record", "/rematch", "/rewards")):
            table = self.server.table("safari", ["Ann", "Bob"], 1, {"paws_to_win": 1})
            for made in OVER.record()["moves"]:
                table.play(made)
            return self.api.at(table)
        if self.path.endswith("/undo"):
            table = self.api.at(self.server.table(safari_position(), ["Ann", "Bob"]))
            table.play(0, move("draw", pile="discard"))
            return table
        if self.path.endswith("/questions"):
            return self.api.table({**ANN, "help": "ask"}, BOB, game="flowers")
        return self.api.table(ANN, OPEN if self.path.endswith("/seats") else BOB, hints=True)

    @cached_property
    def holder(self):
        holder = self.api.profile()
        if "/things/" in self.path:
            earn(holder, 1)
        return holder

    @cached_property
    def teacher(self):
        return Teacher(self.server, self.api)

    @cached_property
    def own(self):
        own = self.teacher.new_class("Иванова Анна", "Петров Боб")
        for pupil in own.pupils:
            pupil.sign_in()
        if re.search("/lesson/|/seat$|/api/pupil$", self.path):
            own.begin([0, 1])
        if re.search("/pupil/check|lesson_id", self.path):
            own.do("POST", "/checks", kind="own")
        return own

    @property
    def token(self):
        if self.path.startswith("/api/computer"):
            return self.server.controls.keys.owner
        if "{table_id}" in self.path:
            return self.seated.tokens[0]
        if self.path.endswith("/home-device"):
            return self.api.post("api/door/home", json={"code": self.good_code}).json()["token"]
        if self.path.startswith("/api/profile"):
            return self.holder.token
        return self.own.pupils[0].token if "/api/pupil" in self.path else self.teacher.token

    @cached_property
    def good_code(self):
        if "/home" in self.path:
            return self.own.ask("POST", "/home-cards").json()[0]["code"]
        if "door" in self.path:
            return self.own.code
        if "claim" in self.path:
            return self.holder.recovery
        if "invitations" in self.path:
            return self.good_invitation
        return self.seated.ask("POST", "/code").json()["code"]

    @cached_property
    def good_question(self):
        if "profile" in self.path:
            asked = self.holder.ask("POST", "/questions", game="flowers")
        else:
            self.seated.ask("PUT", "/seats/0/help", 0, help="ask")
            asked = self.seated.ask("POST", "/questions", 0, occasion="turn")
        return asked.json()["questions"][0]["id"]

    @property
    def good_login(self):
        if "classes" in self.path:
            return Teacher(self.server, self.api).login
        is_known = re.search("sign-in|computer", self.path)
        return self.teacher.login if is_known else secrets.token_hex(4)

    @property
    def good_backup(self):
        self.server.call(self.server.school.backups.make_if_due(self.server.database))
        return 1

    @cached_property
    def good_homework_id(self):
        task = {name: CONSTANTS[name] for name in ("tables", "days", "last_day")}
        return self.own.ask("POST", "/homework", **task).json()["id"]

    @cached_property
    def good_lesson(self):
        headers = {"Authorization": f"Bearer {self.own.pupils[0].token}"}
        return self.api.post("api/pupil/check", headers=headers).json()["lesson"]

    good_lesson_id = property(lambda self: self.own.board()["lesson"]["id"])
    good_teacher_id = cached_property(lambda self: id_of(share(self.own).teacher, self.own))
    good_teacher = property(lambda self: self.good_teacher_id)
    good_to = cached_property(lambda self: self.teacher.new_class().id)
    good_extra_time = property(lambda self: {self.good_pupil: "half"})
    good_invitation = cached_property(lambda self: self.server.call(invite(self.server.database)))
    good_ticket = property(lambda self: self.server.controls.keys.local)
    good_profile = property(lambda self: self.holder.id if "computer" in self.path else None)
    good_device_id = property(lambda self: self.holder.add_device().device_id)
    good_table_id = property(lambda self: self.seated.id)
    good_class_id = property(lambda self: self.own.id)
    good_pupil = good_pupil_id = property(lambda self: self.own.pupils[0].id)
    good_pictures = property(lambda self: self.own.pupils[0].pictures)


class Route:
    def __init__(self, server, api, description, path, method):
        self.server, self.api, self.path, self.method = server, api, path, method
        operation = description["paths"][path][method]
        self.signed = "security" in operation
        self.parameters = {each["name"]: each["in"] for each in operation.get("parameters", [])}
        shape = re.search(r"schemas/([\w-]+)", json.dumps(operation.get("requestBody")))
        self.fields = description["components"]["schemas"][shape[1]]["properties"] if shape else {}
        self.stage = Stage(server, api, path)

    def body(self):
        """A field that has no good value here is left at its default."""
        good = {name: self.stage.good(name) for name in self.fields}
        return {name: value for name, value in good.items() if value is not None}

    def send(self, body=None, **odd):
        places = {"path": {}, "query": {}}
        for name, place in self.parameters.items():
            if name in odd or place == "path":
                value = str(odd[name] if name in odd else self.stage.good(name))
                places[place][name] = quote(value[:1000], safe="", errors="surrogatepass")
        query = "&".join(map("=".join, places["query"].items()))
        body = body or FILES.get(self.path) or json.dumps(self.body())
        headers = {"Content-Type": "application/json"}
        if self.signed:
            headers["Authorization"] = f"Bearer {self.stage.token}"
        url = f"{self.path.format(**places['path'])}?{query}"
        answer = self.api.request(self.method, url, content=body, headers=headers)
        assert answer.status_code < 500, (self.method, url, body[:2000])
        if answer.is_success and (self.method == "delete" or re.search(SPENDING, self.path)):
            self.stage = Stage(self.server, self.api, self.path)
        return answer


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    path = tmp_path_factory.mktemp("fuzz") / "db"
    with (
        pytest.MonkeyPatch.context() as patch,
        LiveServer(path, rate_limits=False, interfaces=list, backups=DailyBackups(path)) as server,
        Caller(server.url) as api,
    ):
        patch.setattr("polyana.classroom.teachers._hasher", PasswordHasher(1, 8, 1))  # a quick one
        patch.setattr(
            server.controls, "quit", lambda: vars(server.controls).update(is_restoring=False)
        )
        description = api.get("api/openapi.json").json()
        yield [
            Route(server, api, description, path, method)
            for path, methods in description["paths"].items()
            for method in methods
        ]


def test_a_good_request_to_every_route_gets_the_declared_reply(routes):
    answers = {(route.method, route.path): route.send() for route in routes}
    refused = {name: a.json()["error"]["code"] for name, a in answers.items() if not a.is_success}
    assert len(answers) > 50
    assert refused == {("post", FIRST_TEACHER): "has_teacher"}
    for operation in (one for one in OPERATIONS if one.path != FIRST_TEACHER):
        answer = answers[operation.method.lower(), operation.path]
        assert answer.status_code == operation.status
        if operation.status != 204 and operation.reply is not File:
            msgspec.json.decode(answer.content, type=operation.reply)  # raises if it is another


def test_the_worst_values_in_every_field(routes):
    for route in (route for route in routes if route.fields):
        for body in each_part_spoilt(route.body()):
            route.send(json.dumps(body).encode())


@examples(100)
@given(st.integers(0, 10**6), st.data())
def test_a_spoilt_body(routes, number, data):
    with_bodies = [route for route in routes if route.fields]
    route = with_bodies[number % len(with_bodies)]
    route.send(spoilt(data, route.body()))


@examples(100)
@given(st.integers(0, 10**6), numbers | texts | st.sampled_from(FLOATS))
def test_an_odd_path_or_query(routes, number, value):
    parameters = [(route, name) for route in routes for name in route.parameters]
    route, name = parameters[number % len(parameters)]
    route.send(**{name: value})


@examples(15)
@given(st.sampled_from([b"", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\xff\xfe", b"{"]), st.binary())
def test_any_bytes_as_a_file(routes, start, rest):
    for route in routes:
        if route.path in FILES:
            route.send(start + rest)
