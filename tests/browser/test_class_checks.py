"""A class takes a check, with two pupils at one tablet."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.tables import DESKTOP, press_key, spot, tap
from tests.schooling import Teacher


@pytest.fixture
def own(server, api):
    return Teacher(server, api).new_class("Adams Ann", "Brown Bob", "Clark Cy")


def teacher_page(visit, own, address, **how):
    kept = {"teacher": {"login": own.teacher.login, "name": "Ms Reed", "token": own.teacher.token}}
    return visit(address, storage=kept, **{"size": DESKTOP} | how)


def tablet_of(visit, pupil, **how):
    pupil.sign_in()
    held = {"id": pupil.id, "name": pupil.name, "avatar": "fox", "token": pupil.token}
    kept = {"class": {"code": pupil.own.code}, "pupils": [held | {"table": None}]}
    return visit("#/school/", storage=kept, **how)


def answer(tablet, off_by=0):
    first, second = re.findall(r"\d+", tablet.locator("[data-asked]").inner_text())[:2]
    tablet.keyboard.type(str(int(first) * int(second) + off_by))
    press_key(tablet, "Enter")


def test_two_pupils_take_turns_and_the_teacher_reads_the_results(visit, own):
    ann, bob, _ = own.pupils
    tablet = tablet_of(visit, ann)
    own.do("PUT", "/sign-in", open=False)
    page = teacher_page(visit, own, f"#/checks/{own.id}")
    tap(page, "check:own")
    assert own.board()["open_seconds"] == 0
    spot(page, "count").select_option(label="5")
    spot(page, "seconds").select_option(label="20 s")
    expect(spot(page, f"extra:{bob.id}")).to_be_hidden()
    tap(page, "more-options")
    spot(page, f"extra:{bob.id}").select_option("untimed")
    expect(spot(page, "more-options")).to_have_text("Extra time (1)")
    expect(page.get_by_role("combobox", name="Adams Ann")).to_be_visible()
    assert faults(page) == []
    tap(page, "start")

    tap(tablet, "add-friend", f"pupil:{bob.id}", *(f"picture:{one}" for one in bob.pictures))
    expect(spot(tablet, f"turn:{bob.id}")).to_be_visible()
    assert faults(tablet) == []
    tap(tablet, f"turn:{ann.id}", "go")
    expect(tablet.locator("[data-clock]")).to_be_visible()
    answer(tablet, off_by=1)
    tablet.reload()
    tap(tablet, f"turn:{ann.id}", "go")
    expect(tablet.locator("[data-position]")).to_have_text("2 of 5")
    for _ in range(4):
        answer(tablet)
    expect(tablet.locator("[data-ending]")).to_contain_text("saved")
    assert not re.search(r"\d", tablet.locator("main").inner_text())
    tap(tablet, "done")
    expect(spot(tablet, f"turn:{ann.id}")).to_be_disabled()
    expect(page.locator("[data-finished]")).to_have_text("Finished: 1 of 2")

    tap(tablet, f"turn:{bob.id}", "go")
    answer(tablet)
    tap(page, "pause")
    expect(tablet.locator("[data-paused]")).to_be_visible()
    tap(page, "resume")
    tap(tablet, "go", "pass")
    tap(page, "finish", "confirm")
    expect(tablet.get_by_role("heading", level=2)).to_contain_text("Time to stop")
    tap(tablet, "done")
    expect(tablet.locator("[data-waiting]")).to_be_visible()

    tap(page, "show-results")
    expect(page.locator("[data-mark]")).to_have_text(["4 of 5", "1 of 5"])
    expect(page.locator("[data-average]")).to_contain_text("80%")
    expect(page.locator(f'[data-result="{bob.id}"]')).to_contain_text("Not finished: answered 2")
    expect(page.locator("[data-extra]")).to_contain_text("No clock")
    expect(page.locator("[data-absent]")).to_contain_text("Clark Cy")
    page.locator(f'[data-result="{ann.id}"] summary').click()
    expect(page.locator(f'[data-result="{ann.id}"] .missed li')).to_be_visible()
    assert faults(page) == []
    tap(page, "all-checks")
    expect(spot(page, "more-options")).to_have_text("Extra time (1)")

    tap(tablet, f"sign-out:{ann.id}", f"sign-out:{bob.id}")
    assert tablet.evaluate("sessionStorage.getItem('polyana.class-check')") is None
    kept = json.dumps(tablet.evaluate("({...localStorage})"))
    assert not [trace for trace in (ann.id, bob.id, "Ann", "Bob", "check") if trace in kept]
