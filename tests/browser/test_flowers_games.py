"""Whole games of Tsvetarium: played on the page, and followed by the client's own module."""

import json
import random

import pytest
from playwright.sync_api import expect

import polyana
from polyana.bots import make_bot
from tests.browser.boards import FAST, fast_forward, press
from tests.browser.tables import DESKTOP, PHONE, spot


def run(page, script, data):
    """Runs `script(game, data)` with the built module that the open table has loaded."""
    loader = f"""async (json) => {{
        const names = performance.getEntriesByType("resource").map(({{ name }}) => name);
        const game = (await import(names.find((name) => /flowers-.*js$/.test(name)))).default;
        return JSON.stringify(({script})(game, JSON.parse(json)));
    }}"""
    return json.loads(page.evaluate(loader, json.dumps(data)))


def click(page, name):
    spot(page, name).click()


@pytest.mark.parametrize(
    ("options", "seed", "touch", "size"),
    [  # deals that end soon, and call for most kinds of move
        ({"variant": "beginner", "short": True}, 44, click, DESKTOP),
        ({"coins_to_win": 10}, 3, press, PHONE),
    ],
)
def test_a_whole_game_against_a_bot(server, sit, options, seed, touch, size):
    table = server.table("flowers", ["Ann", "bot"], seed=seed, options=options)
    page, adviser = sit(table, 0, memory=FAST, size=size), make_bot("flowers", seed=1)
    spot(page, "spill").wait_for()
    page.keyboard.press("ArrowRight")
    fast_forward(page)
    while table.game.to_move is not None:
        version, view = table.version, table.game.view(0)
        if view["to_move"] != 0 or version != table.version:
            page.wait_for_timeout(10)  # the bot is moving
            continue
        page.locator(f'[data-version="{version}"]:not([data-busy])').wait_for()
        for name in run(page, "(game, data) => game.taps(...data)", [adviser.choose(view), view]):
            touch(page, name)
        page.locator(f'[data-seat]:not([data-version="{version}"])').wait_for()

    expect(page.get_by_role("dialog")).to_be_visible(timeout=30_000)
    assert min(table.game.scores()) > 0


def random_game(players, seat):
    game, chance = polyana.new_game("flowers", players, seed=1), random.Random(1)
    bot, steps = make_bot("flowers", seed=1), []
    while game.to_move is not None and len(steps) < 700:
        before, moves = game.view(seat), game.legal_moves()
        kind = chance.choice(sorted({move.type for move in moves}))  # rare moves get their turn
        wild = chance.choice([move for move in moves if move.type == kind])
        events = game.play(wild if chance.random() < 0.4 else bot.choose(game.view(game.to_move)))
        seen = [event.seen_by(seat) for event in events]
        steps.append({"before": before, "events": seen, "after": game.view(seat)})
    return steps


def picture(view):
    """What the board draws of a view."""
    shown = ("turn", "customers", "customer_deck_size", "deck_size", "spilled", "offer", "attack")
    gardens = [
        [sorted(it["hand"] or []), it["hand_size"], it["beds"], it["coins"], it["served"]]
        for it in view["seats"]
    ]
    return [
        *(view[field] for field in shown),
        gardens,
        sorted(view["discard"]),
        view["discard"][-1:],
    ]


# A missing text or figure is a console error, which fails the test.
FOLLOW = """(game, steps) => steps.map(({ before, events }) => {
    const players = before.seats.map((_, seat) => ({ name: `Player ${seat}` }));
    return events.reduce((view, event) => {
        game.describe(event, players);
        game.status(view, players);
        return game.advance(view, event);
    }, before);
})"""


@pytest.mark.parametrize(("players", "seat", "language"), [(3, 0, "en"), (5, None, "ru")])
def test_events_lead_to_the_servers_view(server, sit, players, seat, language):
    page = sit(server.table("flowers", ["Ann", "Bob"]), 0, language=language)
    page.locator('[data-spot="deck"]').wait_for()
    steps = random_game(players, seat)
    happened = {event["type"] for step in steps for event in step["events"]}
    assert {"dug", "nibbled", "gifted", "sold", "reshuffled"} <= happened
    for step, view in zip(steps, run(page, FOLLOW, steps), strict=True):
        assert picture(view) == picture(step["after"]), step["events"]
