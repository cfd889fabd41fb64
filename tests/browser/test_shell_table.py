"""The table page: its connection, its log, and the end of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import expect_at_rest, expect_seat, finish, spot, tap

REVEAL = {"type": "reveal", "slot": 5}


class Wire:
    """Stands between a page and the server, so that a test can cut the connection."""

    def __init__(self, page):
        self.up, self.sockets = True, []
        page.route_web_socket("**/socket", self.connect)
        page.reload()
        expect_seat(page, 0)

    def connect(self, socket):
        if self.up:
            socket.connect_to_server()
            self.sockets.append(socket)
        else:
            socket.close()

    def cut(self):
        self.up = False
        self.sockets.pop().close()


def face_up(table):
    return [slot for slot, up in enumerate(table.game.view(0)["seats"][0]["up"]) if up]


@pytest.fixture
def table(server):
    return server.table("safari", ["Ann", "Bob"])


def test_a_double_tap_is_one_move(table, sit):
    page = sit(table, 0)
    moves = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: moves.append(frame)))
    page.reload()
    spot(page, "slot:0:2").evaluate("card => { card.click(); card.click(); }")
    expect_at_rest(page, 1)
    assert sum('"move"' in frame for frame in moves) == 1


def test_a_move_made_offline_waits_and_is_played_once(table, sit):
    page = sit(table, 0)
    wire = Wire(page)
    wire.cut()
    tap(page, "slot:0:2")
    expect(page.locator("[data-offline]")).to_contain_text("Your move is waiting")
    assert table.version == 0

    wire.up = True
    expect_at_rest(page, 1)
    expect(page.locator("[data-offline]")).to_have_count(0)
    assert (table.version, face_up(table)) == (1, [2])


def test_an_offline_move_that_the_game_has_passed_is_visibly_refused(table, sit):
    page = sit(table, 0)
    wire = Wire(page)
    wire.cut()
    tap(page, "slot:0:2")
    table.play(REVEAL)

    wire.up = True
    expect(page.locator("[data-remark]")).to_contain_text("has moved on", timeout=20_000)
    expect_at_rest(page, 1)
    assert face_up(table) == [5]


def test_one_seat_in_two_tabs_shows_the_same_and_either_may_act(table, sit):
    tabs = [sit(table, 0), sit(table, 0)]
    expect_seat(tabs[0], 0)
    tap(tabs[1], "slot:0:2")
    for tab in tabs:
        expect_at_rest(tab, 1)

    table.play(REVEAL)
    expect_at_rest(tabs[0], 2)
    tap(tabs[0], "deck")
    expect_at_rest(tabs[1], 3)


def test_the_log_groups_lines_by_player_and_announces_them(table, sit):
    page = sit(table, None)
    expect_at_rest(page, 0)
    for move in [REVEAL, REVEAL, {"type": "draw", "pile": "deck"}, {"type": "swap", "slot": 0}]:
        table.play(move)
    expect_at_rest(page, 4)
    expect(page.get_by_role("log")).to_contain_text("Bob")

    page.reload()
    tap(page, "log")
    turns = page.get_by_role("dialog").get_by_role("listitem").filter(has=page.locator("img"))
    expect(turns).to_contain_text(["Ann", "Bob", "Ann"])
    expect(turns.last.locator("p")).to_have_count(2)


def test_the_end_is_a_party_for_the_winner_and_gentle_for_the_loser(server, sit):
    table = server.table("safari", ["Ann", "Bob"], seed=2, options={"paws_to_win": 1})
    (winner,) = finish(table).game.winners

    expect(sit(table, winner).get_by_role("dialog")).to_contain_text("you win")
    page = sit(table, 1 - winner)
    sheet = page.get_by_role("dialog", name="Good game!")
    scores = [f"{['Ann', 'Bob'][winner]} 1", f"{['Bob', 'Ann'][winner]} 0"]
    expect(sheet.get_by_role("listitem")).to_have_text(scores)

    tap(page, "see-table")
    expect(sheet).to_have_count(0)
    tap(page, "menu", "result")
    expect(sheet).to_be_visible()
