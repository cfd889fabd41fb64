"""Homework, from the teacher's one tap to a family's device, and back."""

import time

from playwright.sync_api import expect

from polyana.classroom.pupil_homework import ANSWERS_A_DAY
from tests.browser.axe import faults
from tests.browser.boards import FAST
from tests.browser.profiles import new_profile, profile_storage
from tests.browser.questions import answer_rightly, asked
from tests.browser.sites import await_kept, await_spot, count_answers, stored_values
from tests.browser.tables import DESKTOP, expect_at_rest, play, spot, stored, tap, wake_page
from tests.browser.test_server_away import HAS_COPY
from tests.calling import Caller, until
from tests.schooling import Teacher


def note(page):
    return page.locator("[data-homework]")


def set_for_today(own, table):
    """Sets one day's homework in the browser's time zone, and gives it."""
    offset = time.localtime().tm_gmtoff // 60
    today = own.ask("GET", f"/homework?utc_offset={offset}").json()["today"]
    form = {"tables": [table], "days": 1, "last_day": today, "utc_offset": offset}
    return own.ask("POST", "/homework", **form).json()


def practise(pupil, table, count):
    for _ in range(count):
        pupil.warm_up(tables=[table])


def test_a_teacher_sets_homework_and_a_family_does_it_by_a_home_card(server, api, visit):
    teacher = Teacher(server, api)
    own = teacher.new_class("Ash Ann", "Bell Bob")
    ann, bob = own.pupils
    own.ask("PUT", "/goal", tables=[2, 5, 7])
    session = {"teacher": {"login": teacher.login, "name": "", "token": teacher.token}}
    desk = visit(f"#/homework/{own.id}", storage=session, size=DESKTOP)
    tap(desk, "set-homework")
    expect(desk.locator("[data-shown-homework] h2")).to_contain_text("The sevens, on 4 days, by")
    expect(desk.locator("[data-reach=private]")).to_contain_text("Homes cannot reach this server")
    tap(desk, f"paper:{bob.id}")
    expect(desk.locator("[data-done-count]")).to_have_text("Done: 1 of 2.")
    expect(desk.locator("[data-shown-homework]")).not_to_contain_text("no home card")
    assert faults(desk) == []
    tap(desk, "home-cards")
    code = desk.locator(f"[data-home-card='{ann.id}'] [data-code]").inner_text()

    home = visit(storage=FAST | profile_storage(new_profile(api, "Little brother", "pig")))
    tap(home, "enter-code")
    home.get_by_role("textbox").fill(code)
    tap(home, "enter")
    expect(note(home)).to_contain_text("The sevens: 0 of 4 days, by")
    assert faults(home) == []
    ann.sign_in()
    practise(ann, 7, ANSWERS_A_DAY - 1)
    tap(home, "today")
    expect(asked(home)).to_contain_text("7")
    answer_rightly(home)
    home.goto(server.url + "#/")
    expect(note(home)).to_contain_text("The sevens: 1 of 4 days, by")
    desk.go_back()
    expect(desk.locator(f"[data-work='{ann.id}']")).to_contain_text("1 of 4")
    expect(desk.locator("[data-cards-in-use]")).to_have_text("In use: 1 of 2.")

    home.evaluate("localStorage.clear()")  # as Safari does after a week
    home.reload()
    tap(home, f"child:{ann.id}", "grown-ups")
    await_spot(home, "take-off")
    assert [spot(home, name).count() for name in ("change-goal", "manage")] == [0, 0]
    tap(home, "take-off", "confirm")
    expect(home.get_by_role("heading", level=1)).to_have_text("Little brother")
    assert (len(stored(home, "profiles")), stored(home, f"homework.{ann.id}")) == (1, None)


def test_one_browser_is_both_a_school_tablet_and_a_home_device(server, api, visit):
    own = Teacher(server, api).new_class("Ash Ann")
    (ann,) = own.pupils
    set_for_today(own, 7)
    ann.sign_in()
    at_school = {"id": ann.id, "name": ann.name, "avatar": "fox", "token": ann.token}
    page = visit("#/school/", storage={"pupils": [at_school], "class": {"code": own.code}})
    expect(note(page)).to_contain_text("The sevens: 0 of 1 day, by")
    assert "homework" not in page.evaluate("JSON.stringify(localStorage)")

    page.goto(f"{server.url}#/at-home/{own.ask('POST', '/home-cards').json()[0]['code']}")
    tap(page, "grown-ups")
    await_spot(page, "take-off")
    page.goto(f"{server.url}#/school/")
    tap(page, f"sign-out:{ann.id}")
    page.goto(f"{server.url}#/")
    tap(page, "today")
    expect(asked(page)).to_contain_text("7")


def test_homework_goes_on_offline_and_the_copy_ends_with_the_card(visit, start):
    server = start()
    own = Teacher(server, Caller(server.url)).new_class("Ash Ann")
    (ann,) = own.pupils
    own.ask("PUT", "/goal", tables=[2, 12])
    homework = set_for_today(own, 12)
    ann.sign_in()
    practise(ann, 12, ANSWERS_A_DAY - 2)
    code = own.ask("POST", "/home-cards").json()[0]["code"]
    page = visit(f"{server.url}#/at-home/{code}", offline=True, storage=FAST)
    await_kept(page)
    page.wait_for_timeout(500)
    until(lambda: page.evaluate(HAS_COPY))
    server.stop()

    page.reload()
    expect(page.locator("[data-server-away]")).to_be_visible()
    expect(note(page)).to_contain_text("The twelves: 0 of 1 day")
    tap(page, f"garden:{ann.id}")
    await_spot(page, "today")
    tap(page, "today")
    for _ in range(2):
        answer_rightly(page)
    until(lambda: count_answers(page) == ANSWERS_A_DAY)
    page.goto(f"{server.url}?again#/")
    expect(note(page)).to_contain_text("The twelves: all done")
    page.goto(f"{server.url}?again#/new/safari?for={ann.id}")
    tap(page, "start")
    play(page, "slot:0:0")
    expect_at_rest(page, 2)

    def days_done():
        page.evaluate("true")
        return own.ask("GET", f"/homework/{homework['id']}").json()[0]["days_done"]

    start()
    assert until(days_done) == [homework["last_day"]]
    page.goto(server.url)
    expect(note(page)).to_contain_text("all done")
    assert sum(bool(one["answered_at"]) for one in ann.export()["questions"]) == ANSWERS_A_DAY

    own.do("DELETE", f"/pupils/{ann.id}/home-card")
    wake_page(page)
    expect(page.get_by_text("your home card no longer works")).to_be_visible()
    until(lambda: not stored_values(page, "")[1:] and not page.evaluate(HAS_COPY))
    assert stored(page, f"homework.{ann.id}") is None
    page.goto(f"{server.url}#/at-home/{own.ask('POST', '/home-cards').json()[0]['code']}")
    expect(note(page)).to_contain_text("all done")
