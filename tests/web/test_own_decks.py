from polyana.bots import make_bot
from tests.calling import ANN, BOT, Remote, error_of
from tests.games.test_decks import HOUSES, SAMPLE


def test_a_file_becomes_a_table_and_its_rematch(api):
    deck = api.post("api/decks", content=HOUSES.encode("utf-16")).json()
    order = {"game": "houses", "options": {"rounds": 1}, "seats": [ANN, BOT], "deck": deck}
    made = api.post("api/tables", json=order).json()
    table = Remote(api, made["id"], [made["seats"][0]["token"]])
    table.play(0, make_bot("houses", seed=1).choose(table.look(0)["view"]))
    decks = table.awaiting(0)["view"]["decks"]
    assert decks == {"cards": {"2": 9, "3": 1}, "orders": [4, 6]}
    assert table.ask("GET", "/record").json()["decks"] == decks
    again = Remote(api, table.ask("POST", "/rematch", 0).json()["id"], table.tokens)
    assert again.look(0)["view"]["decks"] == decks


def test_a_refusal_keeps_the_key_and_the_cause(api):
    error = api.post("api/decks?name=my.toml", content=HOUSES + "6 = 1").json()["error"]
    assert (error["source"], error["key"], error["cause"]) == ("my.toml", "cards.6", "unknown_card")
    order = {"game": "houses", "seats": [ANN, BOT, BOT], "deck": HOUSES}
    assert api.post("api/tables", json=order).json()["error"]["cause"] == "too_few_cards"
    assert error_of(api.post("api/decks?game=chess", content=HOUSES)) == (422, "bad_setup")


def test_a_visitors_text_is_never_a_path(api):
    order = {"game": "flowers", "seats": [ANN, BOT], "deck": str(SAMPLE)}
    assert api.post("api/tables", json=order).json()["error"]["cause"] == "bad_toml"
