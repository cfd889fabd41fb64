"""What the tests of the live table share: prepared games, and ways to touch and read a page."""

import pytest
from playwright.sync_api import expect

from polyana.bots import make_bot
from tests.calling import until

PHONE, DESKTOP = (360, 640), (1280, 800)
both_sizes = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])

SPILL, PASS = {"type": "spill"}, {"type": "pass"}
SLOWLY = 20_000

#: The storage of a browser that has answered "Who is playing?" with "a guest". Each test starts so.
GUEST = {"asked-who": True}
#: Takes that answer back.
NEWCOMER = {"asked-who": None}


def plant(card, bed=0):
    return {"type": "plant", "card": card, "count": 1, "bed": bed}


def gardens(*hands, deck="3 4 9 9"):
    """Makes a position of Tsvetarium with empty beds: `gardens("5 5", "7")`."""
    return {
        "game": "flowers",
        "seats": [{"hand": hand.split(), "beds": [[], [], []]} for hand in hands],
        "customers": [{"wants": wants, "coins": 3} for wants in (14, 21, 81)],
        "deck": [*deck.split(), *["2"] * 30],
    }


def finish(table):
    """Plays a table of people to its end."""
    bot = make_bot(table.game.name, level="steady", seed=1)
    while (seat := table.game.to_move) is not None:
        table.play(bot.choose(table.game.view(seat)))
    return table


def seat_storage(table, *seats, open_hands=False):
    """Gives the localStorage of a browser that holds these seats."""
    return {
        f"seats.{table.id}": [{"seat": seat, "token": table.tokens[seat]} for seat in seats],
        f"open-hands.{table.id}": open_hands,
        "pace": "fast",
    }


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]')


def tap(page, *names):
    for name in names:
        spot(page, name).click()


def play(page, *names):
    """Taps the board once it is ready for a move."""
    for name in names:
        page.locator(f'[data-seat]:not([data-busy]) [data-spot="{name}"]').click()


def press_key(page, key):
    """Presses a key, once it would no longer be taken for the second half of a double press."""
    expect(page.locator(":focus[data-guarded], [data-guarded=all] :focus")).to_have_count(0)
    page.keyboard.press(key)


def hand(page):
    """Gives the cards that the page shows as its own, or holds unseen."""
    names = page.eval_on_selector_all(
        '[data-spot^="hand:"]', "all => all.map(card => card.dataset.spot)"
    )
    return {name.split(":")[1] for name in names}


def expect_seat(page, seat):
    expect(page.locator(f'[data-seat="{seat}"]')).to_be_visible(timeout=SLOWLY)


def expect_at_rest(page, version):
    root = page.locator("[data-version]:not([data-busy])")
    expect(root).to_have_attribute("data-version", str(version), timeout=SLOWLY)


def expect_text(page, part, words):
    """Waits for words in a `part`: `status`, `remark`, `banner`, `recap` or `curtain`."""
    expect(page.locator(f"[data-{part}]")).to_contain_text(words, timeout=SLOWLY)


def silence_socket(page):
    """Reloads a new table on a socket that then dies without a word. Gives the page's sockets."""
    sockets = []
    page.route_web_socket("**/socket", lambda route: sockets.append(route.connect_to_server()))
    page.reload()
    expect_at_rest(page, 0)
    del sockets[:-1]  # from before the reload
    sockets[0].on_message(lambda frame: None)
    return sockets


def read_log(page):
    tap(page, "log")
    text = page.get_by_role("dialog").inner_text()
    tap(page, "close")
    return text


def finished(server, game, seats=("Ann", "Bob")):
    options = {"safari": {"paws_to_win": 1}, "flowers": {"coins_to_win": 3}}[game]
    return finish(server.table(game, seats, options=options))


def expect_moment(page, move):
    expect(page.locator("[data-move]")).to_have_attribute("data-move", str(move), timeout=SLOWLY)


def wake_page(page):
    """Tells the page that it is visible again, so that it asks for its class's changes at once."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def stored(page, key):
    return page.evaluate("key => JSON.parse(localStorage.getItem(`polyana.${key}`))", key)


def overflows(page):
    await_fonts(page)
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def await_fonts(page):
    """Waits for the fonts. Until then the words on the page have another font's sizes."""
    page.evaluate("async () => { document.body.offsetWidth; await document.fonts.ready; }")


def hold_request(page, pattern):
    """Holds back the page's next such request. The result waits for it, and gives its route."""
    routes = []
    page.route(pattern, lambda route: routes.append(route), times=1)

    def held():
        return until(lambda: page.evaluate("true") and routes)[0]  # a call lets handlers run

    return held
