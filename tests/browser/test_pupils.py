"""A pupil's side of a lesson: the way in, following the teacher, and leaving nothing behind."""

import re

import pytest
from playwright.sync_api import expect

from polyana.table import autoplay
from polyana.table.seating import seat_stand_in
from tests.browser.tables import (
    SLOWLY,
    expect_at_rest,
    expect_seat,
    expect_text,
    hand,
    spot,
    stored,
    tap,
    wake_page,
)
from tests.schooling import Teacher


@pytest.fixture
def own(server, api):
    return Teacher(server, api).new_class("Ash Ann", "Bell Bob", "Cole Cy", "Dale Di")


@pytest.fixture
def tablet(visit, own):
    """`tablet(ann, bob)` signs them in on one device, and opens its page."""

    def tablet(*pupils, address="#/school/", storage=None):
        for at, pupil in enumerate(pupils):
            pupil.sign_in(*pupils[:at])
        stored = [
            {"id": one.id, "name": one.name, "avatar": "fox", "token": one.token, "table": None}
            for one in pupils
        ]
        return visit(
            address, storage={"pupils": stored, "class": {"code": own.code}} | (storage or {})
        )

    return tablet


def give(page, pictures):
    tap(page, *(f"picture:{number}" for number in pictures))


def kept_by(page):
    return page.evaluate("JSON.stringify(localStorage)")


def live_table(server, pupil):
    return server.find(pupil.whereabouts().json()["table"]["id"]).table


def expect_following(page, pupil):
    place = pupil.whereabouts().json()["table"]
    expect(page).to_have_url(re.compile(f"#/t/{re.escape(place['id'])}$"), timeout=SLOWLY)
    expect_seat(page, place["seat"])


def test_a_pupil_comes_in_by_the_code_and_is_called_to_a_table(visit, own):
    ann = own.pupils[0]
    own.do("PUT", "/sign-in", open=False)
    page = visit()
    page.clock.install()
    tap(page, "enter-code")
    page.get_by_role("textbox").fill(own.code)
    tap(page, "enter")
    expect_text(page, "sign", "Sign-in is closed")
    own.do("PUT", "/sign-in", open=True)
    page.clock.fast_forward(3000)
    tap(page, f"pupil:{ann.id}")

    pictures = page.locator('[data-spot^="picture:"]')
    expect(pictures.first).to_be_enabled()
    expect(page.locator("[data-guarded]")).to_have_count(0)
    untouched = pictures.evaluate_all("all => all.map(one => one.outerHTML)")
    give(page, ann.pictures[:0:-1])
    assert pictures.evaluate_all("all => all.map(one => one.outerHTML)") == untouched
    give(page, ann.pictures[:1])
    expect_text(page, "prompt", "Not quite")

    guess = {"code": own.code, "pupil": ann.id, "pictures": ann.pictures[::-1]}
    for _ in range(4):
        own.api.post("api/door/sign-in", json=guess | {"device": stored(page, "device")})
    give(page, ann.pictures)
    expect_text(page, "sign", "Call your teacher")
    own.do("DELETE", f"/pupils/{ann.id}/lock")
    tap(page, "start-again")
    give(page, ann.pictures)
    expect_text(page, "pupil", "Ann A.")

    tap(page, "home")
    expect(spot(page, "my-class")).to_contain_text("2 «А»")
    expect(spot(page, f"garden:{ann.id}")).to_have_count(0)
    own.begin(game="houses", help="own")
    page.clock.fast_forward(3000)
    expect_seat(page, 0)


def test_a_garden_offers_only_a_warm_up_and_is_left_even_with_no_server(tablet, own):
    ann = own.pupils[0]
    page = tablet(ann, storage={f"questions.turn.{ann.name}": False})
    tap(page, f"garden:{ann.id}")
    expect(page.locator("[data-news]")).to_be_visible()  # the waiting page has a warm-up too
    expect(spot(page, "today")).to_be_visible()
    for name in ("grown-ups", "edit", "play"):
        expect(spot(page, name)).to_have_count(0)

    page.route("**/api/**", lambda route: route.abort())
    tap(page, f"sign-out:{ann.id}")
    expect(page).to_have_url(re.compile("#/school/$"))
    assert [trace for trace in (ann.id, ann.name) if trace in kept_by(page)] == []
    page.reload()
    assert ann.whereabouts().status_code == 200

    page.unroute("**/api/**")
    page.wait_for_function("token => !JSON.stringify(localStorage).includes(token)", arg=ann.token)
    assert ann.whereabouts().status_code == 401
    own.pupils[1].sign_in()
    own.begin(game="houses")
    seats = [seat for table in own.board()["lesson"]["tables"] for seat in table["seats"]]
    assert {seat["pupil"] for seat in seats} == {own.pupils[1].id, None}


def test_a_tablet_follows_every_move_of_the_teachers(server, tablet, own, monkeypatch):
    monkeypatch.setattr(autoplay, "STAND_IN_SECONDS", 600)  # so that Ann is back before it moves
    ann, bob, cy, di = own.pupils
    for pupil in (bob, cy, di):
        pupil.sign_in()
    page = tablet(ann, storage={f"questions.turn.{ann.name}": False})
    own.begin([0, 1], [2, 3], help="show")
    wake_page(page)
    expect_following(page, ann)
    first = live_table(server, ann)

    server.call(seat_stand_in(server.find(first.id), 0, 0))
    tap(page, "take-back:0")
    expect(spot(page, "take-back:0")).to_have_count(0)

    own.do("PUT", f"/pupils/{ann.id}/seat", swap_with=bob.id)
    expect_seat(page, 1)
    assert hand(page) == set(first.game.view(1)["seats"][1]["hand"])
    own.do("PUT", f"/pupils/{bob.id}/seat", swap_with=di.id)
    expect_text(page, "remark", "Di D. joins the game")
    expect_text(page, "status", "Di D.")
    own.do("PUT", f"/pupils/{ann.id}/seat", swap_with=cy.id)
    expect_following(page, ann)
    second = live_table(server, ann)

    own.do("DELETE", f"/pupils/{ann.id}/session")
    expect_text(page, "farewell", "Bye, Ann A.!")
    expect(spot(page, f"pupil:{ann.id}")).to_be_visible()
    traces = (ann.token, ann.id, ann.name, first.id, second.id)
    assert [trace for trace in traces if trace in kept_by(page)] == []


def test_a_friend_joins_at_the_table_and_both_pause_finish_and_leave(server, tablet, own):
    ann, bob = own.pupils[:2]
    page = tablet(ann)
    own.begin(game="houses", help="own")
    wake_page(page)
    expect_seat(page, 0)
    tap(page, "menu")
    expect(spot(page, "add-friend")).to_be_visible()
    for name in ("invite", "tv", "move-seat", "home"):
        expect(spot(page, name)).to_have_count(0)
    tap(page, "add-friend", f"pupil:{bob.id}")
    give(page, bob.pictures)
    expect(spot(page, f"sign-out:{bob.id}")).to_be_visible()
    own.reconcile()
    wake_page(page)
    expect(page.locator("[data-curtain]")).to_be_visible()

    own.do("PUT", "/lesson/pause", paused=True)
    expect_text(page, "paused", "Eyes on the teacher")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(page.locator("[data-paused]")).to_be_visible()
    own.do("POST", "/lesson/bell", at_once=False)
    expect(page.locator("[data-paused]")).to_have_count(0)
    expect_text(page, "last-round", "Last round")

    own.do("POST", "/lesson/bell", at_once=True)
    result = page.get_by_role("dialog")
    expect(result).to_contain_text("Time is up")
    expect(result.locator('[data-spot="rematch"], [data-review]')).to_have_count(0)
    tap(result, f"sign-out:{bob.id}")
    expect_text(page, "curtain", "Ann A.")
    tap(page, "lift")
    expect(result.locator("[data-review]")).to_have_count(1)
    tap(result, "my-class")
    expect(page.locator("[data-pupil]")).to_have_text([re.compile("Ann A.")])
    assert not own.board()["pupils"][1]["present"]


def test_a_question_names_the_pupil_and_waits_out_a_pause(tablet, own):
    page = tablet(*own.pupils[:2])
    own.begin([0, 1], game="houses", help="ask")
    wake_page(page)
    tap(page, "lift")
    expect_text(page, "addressee", "Ann A., this one is for you")
    own.do("PUT", "/lesson/pause", paused=True)
    expect(page.locator("[data-question]")).to_have_count(0)
    own.do("PUT", "/lesson/pause", paused=False)
    expect_text(page, "addressee", "Ann A.")


def test_a_result_may_be_looked_at_while_the_rematch_waits(server, tablet, own):
    ann, bob = own.pupils[:2]
    bob.sign_in()
    page = tablet(ann)
    own.begin([0, 1], game="houses", options={"rounds": 1}, help="own")
    table = live_table(server, ann)
    while (seat := table.game.to_move) is not None:
        server.call(
            server.find(table.id).play(seat, table.version, table.game.view(seat)["moves"][0])
        )
    page.goto(f"{server.url}#/t/{table.id}")
    wake_page(page)
    expect(spot(page, "rematch")).to_have_text("Play again")

    rematch = server.call(server.tables.rematch(table))
    with page.expect_response(f"**/api/tables/{table.id}"):
        wake_page(page)
    expect(spot(page, "rematch")).to_have_text("Join it")
    tap(page, "rematch")
    expect_at_rest(page, 0)
    expect_seat(page, 0)
    assert page.url.endswith(rematch)


def test_a_tablet_on_the_last_result_returns_to_sign_in_when_all_are_signed_out(tablet, own):
    page = tablet(own.pupils[0])
    own.begin([0], game="houses")
    wake_page(page)
    expect_following(page, own.pupils[0])
    own.do("POST", "/lesson/bell", at_once=True)
    wake_page(page)
    page.wait_for_function("() => JSON.parse(localStorage['polyana.pupils'])[0].table === null")
    own.do("DELETE", "/sessions")
    page.wait_for_function("() => !Object.values(localStorage).some((v) => v.includes('seat'))")
    wake_page(page)
    expect(page).to_have_url(re.compile("#/school/"), timeout=SLOWLY)


@pytest.mark.parametrize("new_pictures", [True, False], ids=["new pictures", "all signed out"])
def test_a_tablet_leaves_a_table_outside_a_lesson_when_access_ends(api, tablet, own, new_pictures):
    ann = own.pupils[0]
    page = tablet(ann)
    seats = [{"profile": ann.token}, {"name": "Gran"}]
    table = api.post("api/tables", json={"game": "houses", "seats": seats}).json()
    key, token = f"seats.{table['id']}", table["seats"][0]["token"]
    store = "([key, seat]) => localStorage.setItem(`polyana.${key}`, JSON.stringify([seat]))"
    page.evaluate(store, [key, {"seat": 0, "token": token}])
    page.goto(page.url.replace("#/school/", f"#/t/{table['id']}"))
    expect_seat(page, 0)

    own.do(*(("POST", f"/pupils/{ann.id}/pictures") if new_pictures else ("DELETE", "/sessions")))
    wake_page(page)
    expect(spot(page, f"pupil:{ann.id}")).to_be_visible()
    assert not stored(page, key)
    assert [trace for trace in (token, ann.token, ann.id, ann.name) if trace in kept_by(page)] == []
