"""The table page: its bar, its log, and the end of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.boards import safari
from tests.browser.tables import (
    await_fonts,
    expect_at_rest,
    finish,
    gardens,
    play,
    spot,
    tap,
)

WATCH_THE_BAR = """bar => {
    window.looks = [];
    const status = bar.querySelector("[data-status]");
    const note = () => looks.push([bar.matches(".yours"), status.innerText]);
    new MutationObserver(note).observe(bar, {attributes: true, characterData: true, subtree: true});
}"""


@pytest.mark.parametrize(
    ("position", "taps"),
    [(gardens("5 6", "7"), ["hand:5", "bed:0:0"]), (safari("5"), ["deck"])],
    ids=["flowers", "safari"],
)
def test_the_bar_does_not_blink_between_the_moves_of_a_turn(server, sit, position, taps):
    page = sit(server.table(position, ["Ann", "Bob"]), 0, motion=True)
    play(page, *taps[:-1])
    expect_at_rest(page, 0)
    status = page.locator("[data-status]")
    before = status.inner_text()
    page.locator("header").evaluate(WATCH_THE_BAR)
    play(page, taps[-1])
    expect_at_rest(page, 1)
    looks = {tuple(look) for look in page.evaluate("looks")}
    assert looks - {(True, before)} == {(True, status.inner_text())}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_remark_leaves_the_board_in_sight(server, sit, language):
    page = sit(server.table(gardens("5", "7", "8"), ["Ann", "Bob", "Cy"]), 0, language=language)
    play(page, "bed:0:0")
    page.locator("[data-remark]").wait_for()
    await_fonts(page)
    remark = page.locator("[data-remark]").bounding_box()
    assert remark["y"] + remark["height"] <= page.locator("main").bounding_box()["y"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_words_of_a_pass_in_advance_are_readable_and_fit(server, sit, language):
    page = sit(server.table(gardens("5", "7"), ["Ann", "Bob"]), 1, language=language)
    switch = spot(page, "pass-ahead:offer")
    assert switch.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= 13
    await_fonts(page)
    assert switch.evaluate(
        "it => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
    ) == [0, 0]


def test_the_end_is_a_party_for_the_winner_and_gentle_for_the_loser(server, sit):
    table = server.table("safari", ["Ann", "Bob"], seed=2, options={"paws_to_win": 1})
    (winner,) = finish(table).game.winners

    party = sit(table, winner)
    expect(party.get_by_role("dialog")).to_contain_text("you win")
    assert faults(party) == []
    page = sit(table, 1 - winner)
    sheet = page.get_by_role("dialog", name="Good game!")
    scores = [f"{['Ann', 'Bob'][winner]} 1", f"{['Bob', 'Ann'][winner]} 0"]
    expect(sheet.get_by_role("listitem")).to_have_text(scores)
    assert faults(page) == []

    tap(page, "see-table")
    expect(sheet).to_have_count(0)
    tap(page, "menu", "result")
    expect(sheet).to_be_visible()
