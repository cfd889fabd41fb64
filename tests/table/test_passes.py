import pytest

from tests.calling import error_of
from tests.playing import flowers_position, move

pytestmark = pytest.mark.each_database


@pytest.fixture
def table(server, api):
    position = flowers_position({"hand": ["2", "3"]}, {}, {}, deck=list("456789" * 4))
    return api.at(server.table(position, ["Ann", "Bob", "Cat"]))


def pass_ahead(table, seat, *phases, turn=0):
    return table.ask("PUT", "/passes", seat, turns_played=turn, phases=phases)


def test_later_seats_pass_the_seeds_in_advance_for_this_turn_only(table):
    version = table.play(0, move("spill"))["version"]
    with table.socket(1) as other_tab:
        answer = pass_ahead(table, 1, "spill").json()
        assert answer["passes"] == other_tab.next("passes")["passes"] == ["spill"]
    assert (answer["version"], table.look(2)["passes"]) == (version, [])
    table.play(0, move("pass"))
    table.play(2, move("pass"))
    assert table.look(1)["passes"] == []
    assert table.play(1, move("spill"))["view"]["to_move"] == 1


def test_no_offers_this_turn_declines_each_until_it_is_withdrawn(table):
    pass_ahead(table, 1, "offer")
    table.play(0, move("offer", card="2", count=1, to=1))
    assert table.awaiting(0)["view"]["seats"][1]["declined"] == ["2"]
    pass_ahead(table, 1)
    table.play(0, move("offer", card="3", count=1, to=1))
    table.play(1, move("accept", bed=0, uproot=False))


@pytest.mark.parametrize(
    ("seat", "phase", "turn"), [(1, "defend", 0), (1, "spill", 0), (0, "offer", 0), (1, "offer", 1)]
)
def test_what_cannot_be_passed_in_advance(table, seat, phase, turn):
    assert error_of(pass_ahead(table, seat, phase, turn=turn)) == (422, "cannot_pass_ahead")


def test_undoing_a_pass_made_in_advance_withdraws_it(table):
    table.play(0, move("spill"))
    pass_ahead(table, 1, "spill")
    table.play(0, move("pass"))
    table.awaiting(2)
    state = table.undo(1).json()
    assert (state["view"]["to_move"], state["passes"]) == (1, [])
