"""Two tables that differ only in cards hidden from a seat look the same to that seat."""

import pytest

from tests.playing import flowers, houses, move, safari


def everything_shown(game, moves, seat):
    shown = [game.view(seat)]
    for step in moves:
        shown += [[event.seen_by(seat) for event in game.play(step)], game.view(seat)]
    return shown


def assert_secret(games, moves, keeper):
    for seat in (None, *range(games[0].players)):
        one, other = (everything_shown(game.copy(), moves, seat) for game in games)
        assert (one != other) == (seat == keeper), seat


def test_a_hand_and_whether_it_could_counter():
    games = [flowers({"hand": ["mole"]}, {"hand": [card]}, {}) for card in ("mole", "4")]
    assert_secret(games, [move("attack", card="mole", to=1), move("pass")], keeper=1)


def test_cards_drawn_and_the_order_of_the_deck():
    options = {"spill": "if_remembered"}
    games = [flowers(deck=list(deck), options=options) for deck in ("2345678", "8765432")]
    assert_secret(games, [move("end_turn")], keeper=0)


def test_the_card_drawn_for_a_counter():
    games = [flowers({"hand": ["mole"]}, {"hand": ["mole"]}, deck=[card]) for card in "23"]
    assert_secret(games, [move("attack", card="mole", to=1), move("counter")], keeper=1)


def test_the_customers_to_come():
    games = [flowers(customer_deck=[{"wants": wants, "coins": 1}]) for wants in (4, 6)]
    assert_secret(games, [], keeper="nobody")


def test_a_card_drawn_from_the_deck():
    games = [safari(deck=[card]) for card in ("fox", "tarzan")]
    assert_secret(games, [move("draw", pile="deck")], keeper=0)


def test_face_down_cards_even_when_they_pair_or_tarzan_passes_them():
    games = [safari(f"9 {card}? 2? 3? 4? 5?", deck=["tarzan"]) for card in "14"]
    assert_secret(games, [move("draw", pile="deck"), move("swap", slot=1)], keeper="nobody")


@pytest.mark.parametrize("slot", [0, 1])
def test_a_peek(slot):
    games = [safari(f"9 1? {card}? 3? 4? 5?", deck=["elephant"]) for card in "27"]
    moves = [move("draw", pile="deck"), move("peek", slot=2), move("swap", slot=slot)]
    assert_secret(games, moves, keeper=0)


def test_a_hand_of_house_cards_and_those_drawn_into_it():
    games = [houses(f"34{card}{card}", deck=[card, card]) for card in "15"]
    assert_secret(games, [move("build", cards=["3", "4"])], keeper=0)


def test_the_orders_to_come():
    assert_secret([houses(orders=[order]) for order in (4, 6)], [], keeper="nobody")
