"""The client's reading of Safari's events, against the engine's own."""

import json
import random

import pytest

import polyana

STRICT = {"pairs": "value", "sticky_elephant": True, "tarzan_reveals": True}
NOT_DRAWN = {"moves": None, "turns_played": None}

# Runs the built module that the open table has loaded. A missing text is a console error.
FOLLOW = """async (json) => {
    const { view: first, steps } = JSON.parse(json);
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    const game = (await import(names.find((name) => /safari-.*js$/.test(name)))).default;
    const players = first.seats.map((_, seat) => ({ name: `Player ${seat}` }));
    return JSON.stringify(steps.map(({ events }, index) => {
        const view = events.reduce(game.advance, steps[index - 1]?.view ?? first);
        const words = events.map((event) => game.describe(event, players));
        return { view, words: [...words, game.status(view, players)] };
    }));
}"""


def random_game(players, options, seat):
    game, chance = polyana.new_game("safari", players, 1, options), random.Random(1)
    first, steps = game.view(seat), []
    while game.to_move is not None:
        moves = game.legal_moves()
        # Wasting the first cards empties the deck, so that it is reshuffled.
        wasteful = [
            move for move in moves if move.to_json().get("pile", move.type) in ("deck", "discard")
        ]
        move = wasteful[0] if wasteful and len(steps) < 120 else chance.choice(moves)
        events = [event.seen_by(seat) for event in game.play(move)]
        steps.append({"events": events, "view": game.view(seat)})
    return json.dumps({"view": first, "steps": steps})


@pytest.mark.parametrize(
    ("players", "options", "seat", "language"),
    [(2, {}, 0, "en"), (5, {}, 3, "ru"), (4, STRICT, 1, "ru"), (5, STRICT, None, "en")],
)
def test_events_lead_to_the_servers_view_and_all_have_words(
    server, sit, players, options, seat, language
):
    page = sit(server.table("safari", ["Ann", "Bob"]), 0, language=language)
    page.locator('[data-spot="deck"]').wait_for()
    game = random_game(players, options, seat)
    steps = json.loads(game)["steps"]
    assert {"peeked", "swung", "reshuffled", "dealt"} <= {
        event["type"] for step in steps for event in step["events"]
    }
    for step, followed in zip(steps, json.loads(page.evaluate(FOLLOW, game)), strict=True):
        assert followed["view"] | NOT_DRAWN == step["view"] | NOT_DRAWN, step["events"]
        assert all(followed["words"])
