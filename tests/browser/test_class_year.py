"""A class's page through the year: goals, colleagues, a pupil's move and the archive."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.tables import spot, tap
from tests.calling import until
from tests.schooling import Teacher


@pytest.fixture
def teacher(server, api):
    return Teacher(server, api)


@pytest.fixture
def page_of(visit):
    def open_page(teacher, address, **how):
        kept = {"login": teacher.login, "name": "Мария Ивановна", "token": teacher.token}
        return visit(address, storage={"teacher": kept}, **how)

    return open_page


def test_goals_are_set_and_a_pupil_moves_with_theirs(teacher, page_of):
    own, other = teacher.new_class("Ash Ann", "Bell Bob"), teacher.new_class("Cole Cy")
    ann, bob = own.pupils
    own.ask("PUT", "/goal", tables=[2, 5])
    page = page_of(teacher, f"#/class/{own.id}")
    tap(page, "table:10", "table:3")
    until(lambda: own.ask("GET", "/goal").json()["tables"] == [2, 3, 5, 10])
    assert faults(page) == []
    tap(page, "change-goal", "division", "save-goal")
    expect(spot(page, "class-goal")).to_contain_text("with division")

    tap(page, f"pupil:{ann.id}", "pupil-goal", "own-help:true", "help:own", "own-goal:true")
    assert faults(page) == []
    tap(page, "goal:england", "save-goal")
    expect(spot(page, f"pupil:{ann.id}")).to_contain_text("own goal own help")
    tap(page, "close", f"pupil:{bob.id}", "more-for-pupil", "transfer", "keep-goal")
    tap(page, "save-transfer")
    expect(page.locator('[data-spot^="pupil:"]')).to_have_count(1)
    (anns,), (bobs,) = (one.ask("GET", "/pupil-goals").json() for one in (own, other))
    assert (anns["goal"]["up_to"], anns["help"]) == (12, "own")
    assert bobs["goal"] == own.ask("GET", "/goal").json()


def test_a_class_is_shared_handed_over_archived_and_brought_back(server, api, teacher, page_of):
    own, colleague = teacher.new_class("Ash Ann"), Teacher(server, api)
    page = page_of(teacher, f"#/class/{own.id}")
    tap(page, "more", "colleagues")
    page.get_by_label("A colleague’s login").fill(colleague.login)
    tap(page, "share")
    expect(spot(page, "unshare")).to_be_visible()
    assert faults(page) == []

    theirs = page_of(colleague, "#/teacher")
    expect(theirs.get_by_text("Shared by Мария Ивановна")).to_be_visible()
    tap(theirs, f"class:{own.id}", "more")
    expect(spot(theirs, "rename-class")).to_be_visible()
    expect(spot(theirs, "archive-class")).to_have_count(0)

    tap(page, "hand-over", "confirm")
    expect(page.get_by_text("Add your first class")).to_be_visible()
    theirs.reload()
    tap(theirs, "more", "archive-class", "confirm", "archive", f"class:{own.id}")
    expect(spot(theirs, "report")).to_be_visible()
    expect(spot(theirs, "lesson")).to_have_count(0)
    tap(theirs, "bring-back")
    expect(spot(theirs, "lesson")).to_be_visible()
