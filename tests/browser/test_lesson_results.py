"""A lesson's results, and what a teacher and pupils are told when seats change."""

import re

from playwright.sync_api import expect

from tests.browser import test_lesson
from tests.browser.axe import faults
from tests.browser.tables import SLOWLY, expect_text, spot, tap, wake_page
from tests.classroom.test_lesson_results import move_once
from tests.classroom.test_lessons import play_on, shared_table

teacher, teacher_page = test_lesson.teacher, test_lesson.teacher_page

OVERFLOWING = (
    "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.innerText)"
)


def open_tablet(visit, *pupils, storage=None):
    stored = [
        {"id": one.id, "name": one.name, "avatar": "fox", "token": one.token, "table": None}
        for one in pupils
    ]
    return visit("#/school/", storage={"pupils": stored} | (storage or {}))


def test_a_move_is_warned_of_and_every_game_is_in_the_results(visit, teacher, teacher_page):
    own = teacher.new_class("Ash Ann", "Bell Bob", "Cole Cy", "Dale Di", "Eden Eve")
    ann, bob, cy, di, eve = own.pupils
    for pupil in ann, bob, cy, di:
        pupil.sign_in()
    own.begin([0, 1], [2, 3], game="houses", options={"rounds": 3}, help="own")
    first = shared_table(ann, bob)
    play_on(first)
    first.ask("POST", "/rematch", 0)
    move_once(cy)
    move_once(di)
    eve.sign_in(cy)
    tablet = open_tablet(visit, cy, eve)
    tap(tablet, "lift")
    expect_text(tablet, "friend-waits", "Eve E. will join")

    page = teacher_page(f"#/lesson/{own.id}")
    expect_text(page, "waiting", "Eve E.")
    tap(page, f"pupil:{eve.id}", "new-table")
    expect(page.get_by_role("dialog")).to_contain_text("Cy C.")
    assert own.seating() == [[0, 1], [2, 3]]
    tap(page, "confirm")
    expect(spot(tablet, "moved")).to_be_visible(timeout=SLOWLY)
    tap(page, "end")
    expect(page.get_by_role("dialog")).to_contain_text("Di D.")
    tap(page, "confirm")
    expect(tablet.get_by_role("dialog")).to_contain_text("No winner this time")
    expect(page.locator("[data-game]")).to_have_count(3)
    results = page.locator("[data-game]").all_inner_texts()

    page.evaluate("hash => (location.hash = hash)", f"#/lessons/{own.id}")
    tap(page, f"lesson:{own.board()['lesson']['id']}")
    expect(page.locator("[data-game]")).to_have_count(3)
    assert page.locator("[data-game]").all_inner_texts() == results
    assert faults(page) == []


def test_the_set_up_keeps_times_tables_off_the_projector(server, teacher, teacher_page):
    own = teacher.new_class("Ash Ann", "Bell Bob", "Cole Cy")
    for pupil in own.pupils:
        pupil.sign_in()
    own.ask("PUT", "/goal", tables=[2, 5, 10])
    own.ask("PUT", f"/pupils/{own.pupils[2].id}/goal", goal={"tables": [7]})
    page = teacher_page(f"#/lesson/{own.id}")
    expect(spot(page, "times-tables")).to_be_visible()
    expect(page.locator("[data-times]")).to_have_count(0)
    tap(page, "times-tables")
    assert sorted(page.locator("[data-times]").all_inner_texts()) == ["× 2, 5, 10", "× 7"]
    tap(page, f"party:{own.pupils[0].id}", "new-table")
    expect(page.locator("[data-times]")).to_have_count(3)

    tap(page, "usual-for-all")
    expect(page.locator("[data-times]")).to_have_count(0)

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator(".options > .option").evaluate_all(OVERFLOWING) == []
    panel = page.locator(".panel", has=page.locator("[data-code]"))
    assert page.locator("[data-code]").bounding_box()["width"] < panel.bounding_box()["width"]

    own.do("POST", "/checks", kind="year4")
    wake_page(page)
    expect(page).to_have_url(re.compile(f"#/checks/{own.id}$"), timeout=SLOWLY)


def test_neither_the_menu_nor_the_tablet_turns_the_teachers_questions_off(visit, teacher):
    own = teacher.new_class("Ash Ann")
    (ann,) = own.pupils
    ann.sign_in()
    own.begin([0], game="houses", help="ask")
    tablet = open_tablet(visit, ann, storage={f"questions.turn.{ann.name}": False})
    expect(tablet.locator("[data-asked]")).to_be_visible(timeout=SLOWLY)
    tap(tablet, "skip", "menu")
    expect(tablet.get_by_role("dialog")).to_contain_text("Rules")
    expect(tablet.get_by_text("Help with sums")).to_have_count(0)


def test_a_game_that_the_board_has_not_heard_of_is_warned_of(teacher, teacher_page):
    own = teacher.new_class("Ash Ann")
    (ann,) = own.pupils
    ann.sign_in()
    own.begin([0], game="houses")
    page = teacher_page(f"#/lesson/{own.id}")
    tap(page, f"pupil:{ann.id}")
    move_once(ann)
    tap(page, "new-table")
    expect(page.get_by_role("dialog")).to_contain_text("Ann A. is in the middle of a game")


def test_a_replay_ends_as_the_lessons_result_does(visit, teacher):
    own = teacher.new_class("Ash Ann", "Bell Bob")
    ann, bob = own.pupils
    ann.sign_in()
    bob.sign_in()
    own.begin([0, 1], game="houses", options={"rounds": 3})
    table = shared_table(ann, bob)
    play_on(table, moves=4)
    own.do("PUT", f"/pupils/{ann.id}/seat", swap_with=bob.id)
    play_on(shared_table(ann, bob))
    page = visit(f"#/replay/{table.id}/6")
    expect_text(page, "status", "No winner this time")
