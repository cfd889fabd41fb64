import pytest

import polyana
from tests.calling import Caller, error_of
from tests.playing import flowers_position, move, safari_position
from tests.serving import LiveServer

pytestmark = pytest.mark.each_database

NAMES = ["Ann", "Bob"]
GARDEN = flowers_position(
    {"hand": ["2", "3", "mole"]},
    {"hand": ["mole"]},
    customers=[{"wants": 2, "coins": 1}],
    deck=["5", "6", "7"],
)
PLANT, PLANT_MORE = (move("plant", card=card, count=1, bed=n) for n, card in enumerate("23"))
ATTACK = move("attack", card="mole", to=1)
DECK, PILE = move("draw", pile="deck"), move("draw", pile="discard")


def test_moves_are_undone_one_by_one_and_left_out_of_the_record_and_the_log(server, api):
    table = api.at(server.table(GARDEN, NAMES))
    before = table.look(0)["view"]
    table.play(0, PLANT_MORE), table.play(0, ATTACK)
    assert error_of(table.undo(1)) == (422, "cannot_undo")
    with table.socket(1) as bob:
        assert [table.undo(0).json()["undo"] for _ in range(2)] == [True, False]
        assert [bob.next("update")["undone"] for _ in range(2)] == [2, 1]
    assert (table.look(0)["view"], table.look()["version"]) == (before, 4)
    assert table.ask("POST", "/undo", 0, version=3).json()["version"] == 4  # sent again

    sale = move("sell", bed=0, customer=0, cards=1, cans=[])
    table.play(0, PLANT), table.play(0, sale)
    assert table.ask("GET", "/record").json()["moves"] == [PLANT, sale]
    assert error_of(table.undo(0)) == (422, "cannot_undo")
    with table.socket() as spectator:
        assert [entry["version"] for entry in spectator.state["sights"][0]["log"]] == [5, 6]


@pytest.mark.parametrize(
    ("position", "moves", "undoable"),
    [
        (GARDEN, [PLANT, move("spill")], 0),
        (GARDEN, [move("spill"), move("take", card="5", bed=0, uproot=False)], 1),
        (GARDEN, [PLANT, move("offer", card="3", count=1, to=1), move("pass")], 1),
        (GARDEN, [ATTACK, move("counter")], 0),
        (safari_position(), [DECK], 0),
        (safari_position(), [DECK, move("discard")], 1),
        (safari_position(), [PILE, move("swap", slot=0)], 2),
        (safari_position(), [PILE, move("swap", slot=1)], 0),
        (safari_position(discard=["elephant"]), [PILE, move("peek", slot=1)], 0),
        (safari_position(discard=["tarzan"]), [PILE, move("swap", slot=0)], 2),
        (safari_position(discard=["tarzan"]), [PILE, move("swap", slot=1)], 0),
    ],
)
def test_undo_stops_at_a_card_seen_or_another_seats_move(server, api, position, moves, undoable):
    table = api.at(server.table(position, NAMES))
    for step in moves:
        seat = table.look()["view"]["to_move"]
        table.play(seat, step)
    assert not table.look(1 - seat)["undo"]
    for _ in range(undoable):
        assert table.look(seat)["undo"]
        assert table.undo(seat).status_code == 200
    assert not table.look(seat)["undo"]
    assert error_of(table.undo(seat)) == (422, "cannot_undo")


def test_undos_outlive_a_restart(tmp_path):
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        table = api.at(server.table(GARDEN, NAMES))
        table.play(0, PLANT), table.play(0, PLANT_MORE), table.undo(0)
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as table.caller:
        assert table.undo(0).json()["view"] == polyana.from_position(GARDEN).view(0)
