"""A deck file, from the set-up page to the table."""

from playwright.sync_api import expect

from tests.browser.tables import expect_seat, spot, tap
from tests.games.test_decks import SEVENS


def choose(page, text):
    file = {"name": "my.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)


def test_a_mended_deck_is_dealt_and_its_cards_are_listed(visit):
    page = visit("#/new/flowers", language="ru", memory={"hints": False})
    tap(page, "more-options")
    choose(page, SEVENS + "tulip = 3")
    expect(page.get_by_role("alert")).to_contain_text("my.toml: cards.tulip: такой карты нет")
    choose(page, SEVENS)
    expect(spot(page, "usual-deck")).to_be_visible()
    tap(page, "start")
    expect_seat(page, 0)
    tap(page, "help")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(4)
