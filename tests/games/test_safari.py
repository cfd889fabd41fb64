"""Safari's rulings, beyond cases.jsonl."""

import pytest

import polyana
from polyana.games.safari.scoring import count
from tests.playing import move, play, refusal, safari, zoo

DECK, PILE = move("draw", pile="deck"), move("draw", pile="discard")


def swap(slot):
    return move("swap", slot=slot)


def peek(slot):
    return move("peek", slot=slot)


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("fox 1 2 fox 1 3", 5),  # foxes cancel too
        ("elephant 0 0 tarzan 0 0", 20),
        ("photo 9 0 1 2 0", 21),  # a photo must copy, and rows do not wrap
        ("1 photo 9 0 9 0", 10),  # the dearer neighbour, to make a pair
        ("photo photo 5 1 2 3", 21),  # two photos cannot copy each other
        ("5 photo photo 1 2 5", 13),
        ("photo 3 0 photo 4 0", 14),  # two photos pair only if what they copy does
        ("2 photo 7 7 photo 3", 19),
        ("photo photo photo 1 2 fox", 1),  # nothing to copy
    ],
)
def test_sums(cards, total):
    assert count(cards.split(), "animal").total == total


def test_pairs_by_value_cancel_an_elephant_and_tarzan():
    assert count(["elephant", "1", "2", "tarzan", "3", "4"], "value").total == 10


def test_each_player_turns_one_card_up_from_the_starter_on():
    game = polyana.new_game("safari", 3, 1, {"first": 2})
    for seat in (2, 0, 1):
        assert (game.position()["turn"], game.to_move) == (2, seat)
        play(game, move("reveal", slot=seat))
    assert (game.position()["phase"], game.to_move) == ("draw", 2)
    assert (len(game.position()["deck"]), len(game.position()["discard"])) == (54 - 18 - 1, 1)


def test_an_empty_deck_is_renewed_from_all_but_the_top_discard():
    game = safari(deck=[], discard=["1", "2", "2"])
    play(game, DECK)
    assert [game.position()[key] for key in ("held", "deck", "discard")] == ["2", ["2"], ["1"]]
    assert refusal(safari(deck=[], discard=["1"]), DECK).code == "empty_pile"


def test_an_elephant_gives_one_peek_at_a_face_down_card():
    game = safari("9 1? 2? 3? 4? 5?", deck=["elephant"])
    play(game, DECK)
    assert game.view(1)["held"] is None
    assert refusal(game, peek(0)).code == "face_up"
    play(game, peek(2))
    assert (game.view(1)["held"], game.view(1)["peeked"]) == ("elephant", 2)
    assert game.view(0)["seats"][0]["zoo"] == ["9", None, "2", None, None, None]
    assert refusal(game, peek(3)).code == "peeked_already"
    assert refusal(game, "discard").code == "elephant_stays"


def test_a_sticky_elephant_stays_until_a_rivals_tarzan_frees_it():
    deck = ["elephant", "1", "tarzan", "tarzan", "1", "1"]
    game = safari(deck=deck, options={"sticky_elephant": True})
    play(game, DECK, peek(2), swap(0), DECK, "discard")
    game = polyana.from_position(game.position())
    play(game, DECK)
    assert refusal(game, swap(0)).code == "elephant_stuck"
    play(game, swap(1), DECK, swap(0), DECK, swap(0))
    assert game.position()["discard"][-1] == "elephant"


@pytest.mark.parametrize("reveals", [False, True])
def test_a_passed_card_keeps_its_face_and_its_peeker(reveals):
    deck, options = ["elephant", "1", "tarzan"], {"tarzan_reveals": reveals}
    game = safari("9 1? fox? 3? 4? 5?", deck=deck, options=options)
    play(game, DECK, peek(2), swap(0), DECK, "discard", DECK, swap(2))
    assert game.position()["seats"][1]["up"][2] is reveals
    assert game.view(0)["seats"][1]["zoo"][2] == "fox"
    assert game.view(1)["seats"][1]["zoo"][2] == ("fox" if reveals else None)


def test_tarzan_can_end_the_round_in_a_rivals_zoo():
    game = safari("0 0? 0? 0? 0? 0?", "9? 1 1 1 1 1", deck=["tarzan"])
    play(game, DECK, swap(0))
    assert game.position()["last_round"] == {"scores": [10, 1], "winners": [1]}


def test_all_who_tie_get_a_paw_and_share_the_win():
    seats = [zoo("1 1 1 2 2 9?", paws=2), zoo("1? 1? 1? 2 2 2", paws=2), zoo("9 9 9 8? 8? 8?")]
    game = safari(*seats, deck=["2"])
    play(game, DECK, swap(5))
    assert (game.winners, game.scores()) == ((0, 1), [3, 3, 0])
    assert game.view(None)["seats"][2]["zoo"] == list("999888")


def test_the_next_round_uses_the_whole_deck_and_the_next_starter():
    game = safari("1 1 1 2 2 9?", "1? 1? 1? 2 2 2", "9 9 9 8? 8? 8?", starter=2)
    play(game, PILE, swap(5))
    table = game.position()
    assert (table["starter"], table["turn"], table["round"], len(table["deck"])) == (0, 0, 2, 35)
