"""Tsvetarium's rulings, beyond cases.jsonl."""

from collections import Counter

import pytest

import polyana
from tests.playing import flowers, move, play, refusal

FORGETFUL = {"spill": "if_remembered"}
CHANGE = {"wants": "change", "coins": 0}


def order(wants, coins=1):
    return {"wants": wants, "coins": coins}


def beds(*lists, **fields):
    return {"beds": [bed.split() for bed in (*lists, "", "", "")[:3]], **fields}


def beds_of(game, seat):
    return [" ".join(sorted(bed)) for bed in game.position()["seats"][seat]["beds"]]


def sell(bed, customer, cards, *cans):
    return move("sell", bed=bed, customer=customer, cards=cards, cans=list(cans))


def plant(card, bed, count=1):
    return move("plant", card=card, count=count, bed=bed)


def offer(card, count=1):
    return move("offer", card=card, count=count, to=1)


def dig(source, count, bed, uproot=False):
    return move("dig", source=source, count=count, bed=bed, uproot=uproot)


MOLE, BEETLES = (move("attack", card=card, to=1) for card in ("mole", "beetles"))


@pytest.mark.parametrize(
    ("variant", "players", "cards", "customers", "row", "goal"),
    [("main", 3, 102, 36, 3, 33), ("main", 4, 102, 36, 3, 22), ("beginner", 2, 44, 13, 2, None)],
)
def test_set_up(variant, players, cards, customers, row, goal):
    table = polyana.new_game("flowers", players, 1, {"variant": variant, "first": 1}).position()
    assert [(len(s["hand"]), len(s["beds"])) for s in table["seats"]] == [(5, row)] * players
    assert len(table["deck"]) == cards - 5 * players
    assert len(table["customers"]) == row
    assert len(table["customer_deck"] + table["customer_discard"]) == customers - row
    assert (table["options"].get("coins_to_win"), table["to_move"]) == (goal, 1)


def test_a_bed_is_started_once_and_uprooted_once_in_a_stage():
    game = flowers(beds("", "9", hand=["2", "3", "4"]), deck=["5", "6"])
    play(game, plant("2", 0), move("uproot", bed=0), move("uproot", bed=1), plant("3", 1))
    assert refusal(game, plant("4", 0)).code == "started_already"
    assert refusal(game, move("uproot", bed=1)).code == "uprooted_already"
    play(game, "spill", move("take", card="5", bed=1, uproot=True))
    assert refusal(game, move("take", card="6", bed=1, uproot=True)).code == "started_already"
    play(game, move("take", card="6", bed=0, uproot=False))
    assert beds_of(game, 0) == ["6", "5", ""]


def test_marks_hold_for_a_rivals_beds_and_a_pest_leaves_them():
    game = flowers({"hand": ["2", "3", "4", "5", "beetles"]})
    for bed, card in enumerate("234"):
        play(game, offer(card), move("accept", bed=bed, uproot=False))
    assert refusal(game, offer("5")).code == "no_room"
    play(game, BEETLES, "pass")
    assert beds_of(game, 1) == ["", "", ""]
    assert refusal(game, offer("5")).code == "no_room"


def test_a_declined_card_is_not_offered_to_that_player_again_in_the_turn():
    game = flowers({"hand": ["7", "7"]}, {}, {}, options=FORGETFUL)
    play(game, offer("7", 2), "pass")
    assert refusal(game, offer("7")).code == "declined_already"
    play(game, {**offer("7"), "to": 2}, "pass", "end_turn", "end_turn", "end_turn", offer("7"))
    assert game.to_move == 1


def test_cans_multiply_each_other_and_are_read_in_any_order():
    game = flowers(beds("5 rainbow x2 x3"), customers=[order(60), order(7)])
    assert game.view(None)["seats"][0]["totals"] == [60, 0, 0]
    [sold] = play(game, sell(0, 0, 2, "x3", "x2"))
    assert (sold["cans"], sold["flowers"]) == (["x2", "x3"], 60)


def test_a_bed_that_loses_its_last_flower_card_loses_all():
    game = flowers({"hand": ["beetles"]}, beds("5 rainbow x2", "6 6 rainbow"))
    play(game, BEETLES, "pass")
    assert beds_of(game, 1) == ["", "6 rainbow", ""]
    assert Counter(game.position()["discard"]) == Counter(["5", "rainbow", "x2", "6", "beetles"])


@pytest.mark.parametrize(("count", "taken"), [(1, "5"), (2, "5 rainbow"), (3, "5 rainbow x3")])
def test_the_mole_takes_flowers_then_rainbows_then_the_bigger_can(count, taken):
    game = flowers(beds("9", hand=["mole"]), beds("x2 x3 rainbow 5"))
    play(game, MOLE, "pass")
    assert game.position()["discard"] == []
    play(game, dig(0, count, 0, uproot=True))
    assert (beds_of(game, 0)[0], beds_of(game, 1)[0]) == (taken, "")
    assert len(game.position()["discard"]) == 2 + 4 - count


def test_a_countered_mole_digs_out_of_turn_and_the_drawn_card_may_counter():
    game = flowers(beds("4 4", hand=["mole", "mole"]), {"hand": ["mole"]}, deck=["mole", "2", "3"])
    play(game, MOLE, "counter", "counter", "counter", "pass")
    assert (game.position()["phase"], game.to_move) == ("dig", 1)
    play(game, dig(0, 2, 2))
    assert (game.position()["discard"], game.to_move) == (["mole"] * 4, 0)
    assert [seat["hand"] for seat in game.position()["seats"]] == [["2"], ["3"]]


def test_a_mole_with_nothing_to_take_just_ends():
    game = flowers({"hand": ["mole"]})
    play(game, MOLE, "pass")
    assert (game.position()["phase"], game.position()["discard"]) == ("main", ["mole"])


def test_a_spilled_pest_strikes_at_once_and_its_user_goes_on():
    game = flowers({}, beds("7 7", hand=["beetles"]), deck=["beetles", "3"])
    play(game, "spill", BEETLES)
    assert (beds_of(game, 1)[0], game.to_move, game.position()["spilled"]) == ("7", 0, ["3"])


def test_who_could_only_pass_is_skipped_and_only_the_turns_player_sells():
    game = flowers({}, {}, beds("4"), deck=["x2", "x3"], customers=[order(8), order(7)])
    play(game, "spill", move("take", card="x2", bed=0, uproot=False))
    assert refusal(game, sell(0, 0, 1, "x2")).code == "sell_on_own_turn"


def test_the_turns_player_may_sell_after_both_seeds_are_used():
    game = flowers(deck=["4", "4"], customers=[order(8), order(7)])
    play(game, "spill", *[move("take", card="4", bed=0, uproot=False)] * 2)
    assert [m.to_json() for m in game.legal_moves()] == [sell(0, 0, 2), move("pass")]
    play(game, sell(0, 0, 2))
    assert game.position()["turn"] == 1


def test_an_empty_deck_is_renewed_and_with_no_cards_the_turn_just_ends():
    game = flowers(deck=["2"], discard=["3"])
    play(game, "spill")
    assert game.position()["spilled"] == ["2", "3"]
    assert [event["type"] for event in play(flowers(), "spill")] == ["spilled", "turn_began"]


def test_laying_out_ends_when_change_cards_outnumber_the_rest():
    game = flowers(customers=[order(4)], customer_deck=[CHANGE] * 3, options=FORGETFUL)
    play(game, "end_turn")
    table = game.position()
    assert (table["customers"], table["customer_discard"]) == ([order(4)], [CHANGE] * 3)


def test_the_last_buyer_ends_either_variant_and_a_tie_is_shared():
    game = flowers(beds("4"), {"coins": 1}, {}, customers=[order(4)], customer_deck=[CHANGE])
    play(game, sell(0, 0, 1))
    assert (game.winners, game.legal_moves()) == ((0, 1), [])
    assert refusal(game, "spill").code == "game_over"


def test_a_refused_sale_gives_its_figures():
    customers = [order(21), order(14), order("biggest")]
    game = flowers(beds("7 7 x2", "5 5 5 x3"), beds("7 7 7 7"), customers=customers)
    refused = refusal(game, sell(0, 0, 2, "x2"))
    assert str(refused) == "this bed can make 7, 14 or 28, not 21"
    assert (refused.code, refused.figures) == ("cannot_make", {"makes": [7, 14, 28], "wants": 21})
    assert refusal(game, sell(0, 1, 2, "x2")).figures == {"made": 28, "wants": 14}
    assert refusal(game, sell(0, 1, 1, "x3")).code == "not_on_bed"
    assert refusal(game, sell(0, 2, 2, "x2")).figures == {"total": 28, "rival": 28}
    assert refusal(game, sell(1, 2, 2, "x3")).code == "sell_whole"


@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (plant("rainbow", 0), "rainbow_is_a_gift"),
        (plant("mole", 0), "pest_only_attacks"),
        (plant("x2", 1), "needs_flowers"),
        (plant("x2", 0, count=2), "one_can"),
        (plant("7", 0), "other_kind"),
        (plant("7", 1, count=2), "not_in_hand"),
        (plant("7", 1, count=0), "no_cards"),
        (plant("7", -1), "no_such"),
        (offer("x2"), "no_room"),
        (move("uproot", bed=1), "empty_bed"),
        (move("gift", to=1), "no_flowers"),
        (move("attack", card="7", to=1), "not_a_pest"),
        (move("attack", card="mole", to=0), "not_yourself"),
        (move("end_turn"), "must_spill"),
        (move("pass"), "wrong_phase"),
    ],
)
def test_each_refusal_has_its_own_code(attempt, code):
    game = flowers(beds("5", hand=["rainbow", "mole", "x2", "x2", "7"]))
    assert refusal(game, attempt).code == code


@pytest.mark.parametrize(("variant", "cards"), [("main", 94), ("beginner", 40)])
def test_a_game_without_pests(variant, cards):
    table = polyana.new_game("flowers", 2, 1, {"variant": variant, "pests": False}).position()
    dealt = table["deck"] + table["seats"][0]["hand"] + table["seats"][1]["hand"]
    assert len(dealt) == cards
    assert not {"beetles", "mole"} & set(dealt)


def test_a_short_game_has_half_the_goal_or_half_the_customers():
    def short(players, **options):
        return polyana.new_game("flowers", players, 1, {"short": True, **options}).position()

    assert [short(players)["options"]["coins_to_win"] for players in (3, 4)] == [16, 11]
    assert short(2, coins_to_win=20)["options"]["coins_to_win"] == 20
    beginner = short(2, variant="beginner")
    assert len(beginner["customers"] + beginner["customer_deck"]) == 7
