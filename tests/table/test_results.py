"""A finished game pays each profile once, for its own play."""

from unittest.mock import ANY

import pytest

import polyana
from polyana.bots import make_bot
from polyana.table.effort import ROBOT
from polyana.table.history import UNDO, History, Step
from tests.calling import BOB, Caller, Holder, Remote, error_of, until
from tests.rewarding import rewards
from tests.serving import LiveServer
from tests.table.test_durability import execute

FLOWERS = {"game": "flowers", "variant": "beginner", "short": True}


def play_on(table, most=10_000):
    """Plays for every seat, and gives the moves with their seats."""
    played, adviser = [], make_bot(table.look()["view"]["game"], seed=1)
    while (seat := table.look()["view"]["to_move"]) is not None and len(played) < most:
        played.append((seat, adviser.choose(table.look(seat)["view"])))
        table.play(*played[-1])
    return played


def brought(table, seat=0):
    return table.ask("GET", "/rewards", seat).json()


def test_each_child_is_paid_whoever_won_and_quick_games_stop_paying(api):
    ann, ben = api.profile(), api.profile()
    table = api.table({"profile": ann.token}, {"profile": ben.token}, BOB, game="houses", rounds=5)
    assert error_of(table.ask("GET", "/rewards", 0))[1] == "not_over"
    paid = []
    for _ in range(7):
        play_on(table)
        assert brought(table, 1) == brought(table, 0)
        assert brought(table, 2)["coins"] == 0
        paid.append((brought(table)["coins"], brought(table)["capped"]))
        table = Remote(api, table.ask("POST", "/rematch", 0).json()["id"], table.tokens)
    assert paid == [(3, False)] * 5 + [(0, True)] * 2
    assert rewards(ann)["coins"] == rewards(ben)["coins"] == 15


def test_the_album_has_the_customers_that_the_child_served(api):
    children = api.profile(), api.profile()
    table = api.table(*({"profile": child.token} for child in children), **FLOWERS)
    play_on(table)
    game, sales = polyana.from_record(table.ask("GET", "/record").json() | {"moves": []}), []
    for move in table.ask("GET", "/record").json()["moves"]:
        sales += [event for event in game.play(move) if type(event).__name__ == "Sold"]
    assert sales
    for seat, child in enumerate(children):
        served = list(dict.fromkeys(str(sale.wants) for sale in sales if sale.seat == seat))
        assert [page["customer"] for page in rewards(child)["customers"]] == served
        assert brought(table, seat)["customers"] == rewards(child)["customers"]


def test_an_undone_or_a_stand_ins_sale_is_no_effort():
    history, adviser = History(polyana.new_game("flowers", 2, 1)), make_bot("flowers", seed=1)
    while True:
        seat = history.game.to_move
        step = Step(history.version + 1, seat, adviser.choose(history.game.view(seat)))
        if step.move["type"] == "sell":
            history.add(history.attempt(step))
            if history.can_undo(seat):
                break
        else:
            history.add(history.attempt(step))

    def efforts():
        return history.credits.efforts(["ann", "bob"])[seat]

    ((owner, sold),) = efforts().items()
    history.add(history.attempt(Step(history.version + 1, seat, UNDO)))
    undone = efforts()[owner]
    assert (undone.moves, [*undone.customers, ANY]) == (sold.moves - 1, sold.customers)
    history.add(history.attempt(step._replace(version=history.version + 1, stand_in=True)))
    assert efforts()[owner] == undone
    assert efforts()[ROBOT].points == sold.points - undone.points > 0


def test_a_stand_ins_play_is_not_paid_for_even_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 0)
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        table = api.table({"profile": api.profile().token}, BOB, game="houses", rounds=5)
        table.ask("PUT", "/seats/0/stand-in", 0)
        for _ in range(4):
            table.play(1)
        table.ask("DELETE", "/seats/0/stand-in", 0)
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as table.caller:
        play_on(table)
        assert brought(table)["coins"] == 0


@pytest.mark.parametrize("broken", ["moves", "entries"])
def test_a_crash_at_the_last_move_pays_once(tmp_path, broken):
    path = tmp_path / "db"
    with LiveServer(path) as server, Caller(server.url) as api:
        token = api.profile().token
        table = api.table({"profile": token}, BOB, game="houses", rounds=5)
        play_on(table, most=9)
        seat = table.look()["view"]["to_move"]
        last = table.look(seat)["view"]["moves"][0]
        execute(path, f"ALTER TABLE {broken} RENAME TO away")
        assert error_of(table.send(seat, 9, last)) == (503, "storage_failed")
        execute(path, f"ALTER TABLE away RENAME TO {broken}")
    with LiveServer(path) as server, Caller(server.url) as table.caller:
        for _ in range(2):
            assert table.send(seat, 9, last).json()["view"]["to_move"] is None
        child = Holder(table.caller, token)
        assert (rewards(child)["coins"], len(child.export()["results"])) == (3, 1)


def test_a_game_that_ends_with_no_page_open_is_paid_for(api, monkeypatch):
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 0)
    child = api.profile()
    table = api.table({"profile": child.token}, {"bot": "steady"}, game="houses", rounds=5)
    for _ in range(3):
        table.play(0)
    table.ask("PUT", "/seats/0/stand-in", 0)
    assert until(lambda: rewards(child)["coins"]) == 2
