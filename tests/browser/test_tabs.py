"""The checks that all browser tests lean on can fail, and no test inherits another's tab."""

import pytest

from tests.browser.axe import faults
from tests.browser.tables import DESKTOP, spot

STATE = """[
    localStorage.left ?? null,
    localStorage["polyana.name"] ?? null,
    document.cookie,
    innerWidth,
    matchMedia("(prefers-reduced-motion)").matches,
]"""


def test_a_tab_comes_back_wiped(visit, tabs):
    page = visit(size=DESKTOP, motion=True, memory={"name": "Ann"})
    page.evaluate("localStorage.left = document.cookie = 'behind=1'")
    assert page.evaluate(STATE) == ["behind=1", '"Ann"', "behind=1", DESKTOP[0], False]
    tabs.collect()
    assert visit(size=(640, 360)) is page
    assert page.evaluate(STATE) == [None, None, "", 640, True]


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.route("**/hint", lambda route: route.abort()),
        lambda page: page.context.set_offline(False),
        lambda page: page.clock.install(),
    ],
    ids=["page", "context", "clock"],
)
def test_a_tab_that_was_changed_for_good_is_closed(visit, tabs, change):
    page = visit("healthz")
    change(page)
    tabs.collect()
    assert page.is_closed()


def test_a_console_error_is_a_fault_of_its_own_test_alone(visit, tabs):
    visit("healthz").evaluate("console.error('Oh dear')")
    assert tabs.collect() == ["Oh dear"]
    visit("healthz")
    assert tabs.collect() == []


def test_axe_sees_a_fault_that_came_after_its_last_look(visit):
    page = visit()
    spot(page, "game:safari").wait_for()
    assert faults(page) == []
    page.evaluate("document.body.append(document.createElement('button'))")
    assert [fault.split(":")[0] for fault in faults(page)] == ["button-name"]
