import re
from collections import defaultdict

import pytest
from typer.testing import CliRunner

from polyana.classroom.teachers import invite
from polyana.cli import app
from polyana.store.queries.teachers import find_by_login
from tests.calling import Caller, error_of
from tests.schooling import PASSWORD, Teacher
from tests.serving import LiveServer

pytestmark = pytest.mark.each_database


def sign_in(api, login, password=PASSWORD):
    return api.post("api/teachers/sign-in", json={"login": login, "password": password})


def join(api, invitation, **form):
    form = {"login": "anna", "name": "Anna", "password": PASSWORD, **form}
    return api.post("api/teachers", json={"invitation": invitation, **form})


def test_the_first_link_works_once_and_only_the_latest(tmp_path):
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        old, link = (server.call(invite(server.database, first=True)) for _ in range(2))
        assert error_of(join(api, old)) == (404, "no_invitation")
        assert api.post("api/invitations/check", json={"code": link}).status_code == 204
        assert join(api, link).status_code == 201
        assert error_of(join(api, link, login="boris")) == (404, "no_invitation")
        assert server.call(invite(server.database, first=True)) is None


@pytest.mark.parametrize(
    ("form", "code"),
    [({"password": "short"}, "bad_password"), ({"login": "a b"}, "bad_login"), ({}, "login_taken")],
)
def test_a_slip_in_the_form_does_not_spend_an_invitation(teacher, api, form, code):
    invitation = teacher.ask("POST", "/teacher/invitations").json()["code"]
    assert error_of(join(api, invitation, **{"login": teacher.login.upper(), **form})) == (
        422,
        code,
    )
    assert join(api, invitation, login=f"{teacher.login}2").status_code == 201


def test_a_password_is_hashed_and_a_session_ends(teacher, api, server):
    stored = server.call(server.database.write(find_by_login, teacher.login))
    assert stored.password_hash.startswith("$argon2id$")
    teacher.ask("DELETE", "/teacher/session")
    assert error_of(teacher.ask("GET", "/classes")) == (401, "no_teacher")
    teacher.token = sign_in(api, f" {teacher.login.upper()} ").json()["token"]
    assert teacher.ask("GET", "/classes").json() == []


def test_attempts_are_limited_alike_for_a_login_that_nobody_has(teacher, api):
    for login in (teacher.login, f"{teacher.login}-not"):
        refusals = [error_of(sign_in(api, login, "wrong")) for _ in range(10)]
        assert refusals == [(403, "wrong_password")] * 9 + [(429, "locked")]
        assert error_of(sign_in(api, login)) == (429, "locked")


def test_a_new_password_signs_out_other_devices(teacher, api):
    refused = teacher.ask("PUT", "/teacher/password", old="wrong", new="another one")
    assert error_of(refused) == (403, "wrong_password")
    assert teacher.ask("PUT", "/teacher/password", old=PASSWORD, new="another one").is_success
    assert error_of(teacher.ask("GET", "/teacher")) == (401, "no_teacher")
    assert sign_in(api, teacher.login, "another one").is_success


def test_the_servers_owner_resets_a_password(tmp_path):
    def command(*words):
        return CliRunner().invoke(
            app, ["teachers", *words, "--database", f"sqlite:///{tmp_path}/db"]
        )

    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        teacher = Teacher(server, api)
        assert command("list").stdout == f"{teacher.login}  Мария Ивановна\n"
        password = command("reset", teacher.login).stdout.strip()
        assert error_of(sign_in(api, teacher.login)) == (403, "wrong_password")
        assert error_of(teacher.ask("GET", "/teacher")) == (401, "no_teacher")
        assert sign_in(api, teacher.login, password).is_success
        assert "there is no teacher 'bob'" in command("reset", "bob").stderr


def routes(api, pattern):
    paths = api.get("api/openapi.json").json()["paths"]
    return [(method, path) for path in paths if re.match(pattern, path) for method in paths[path]]


def test_every_route_is_known_to_be_open_or_is_tried_below(api):
    family = r"/api/(tables|profile|browser|games|decks|codes|network|replays|practice)|/healthz"
    guarded = r"/api/(classes|rosters|teacher\b|pupil\b|computer\b)"  # see test_own_computer.py
    assert {path for _, path in routes(api, rf"(?!{family}|{guarded})")} == {
        "/api/invitations/check",
        "/api/teachers",
        "/api/teachers/sign-in",
        "/api/door",
        "/api/door/sign-in",
        "/api/door/home",
    }


def test_a_teacher_reaches_only_their_own_classes(server, api, signed_in):
    own = signed_in(2)
    own.begin()
    pupil, stranger, before = own.pupils[0], Teacher(server, api), own.ask("GET", "/export").json()
    theirs = stranger.new_class()

    def attempt(method, path, token, class_id):
        url = path.format_map(
            defaultdict(lambda: "any", class_id=class_id, pupil_id=pupil.id, kind="csv")
        )
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return error_of(api.request(method, url, headers=headers))

    guarded = routes(api, r"/api/(classes|rosters|teacher\b)")
    assert len(guarded) >= 29
    for method, path in guarded:
        for token in (None, pupil.token):
            assert attempt(method, path, token, own.id) == (401, "no_teacher"), path
        if "{class_id}" in path:
            assert attempt(method, path, stranger.token, own.id) == (404, "no_class"), path
        if "{pupil_id}" in path:
            assert attempt(method, path, stranger.token, theirs.id) == (404, "not_in_class"), path
    for method, path in routes(api, r"/api/pupil\b"):
        assert attempt(method, path, own.teacher.token, None) == (401, "no_pupil")

    plan = theirs.ask("POST", "/lesson", game="houses", tables=[[pupil.id]])
    assert error_of(plan) == (404, "not_in_class")
    assert [one["id"] for one in stranger.ask("GET", "/classes").json()] == [theirs.id]
    assert own.ask("GET", "/export").json() == before
