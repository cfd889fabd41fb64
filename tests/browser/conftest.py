"""Real Chromium against a real server. A page's console error or outside request fails its test."""

import json
import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import HOW, QUIET, find_chromium
from tests.browser.tables import PHONE, gardens

# A browser that has met every card, so that no note explains one.
MET = {"met.flowers": ["beetles", "mole", "can", "rainbow"], "met.safari": ["elephant", "tarzan"]}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(HOW)
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, server):
    """`visit(address)` opens a page in a browser context of its own, as another person would."""
    contexts, faults = [], []

    def on_console(message):
        # The browser itself logs each refused request and each lost connection.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not expected:
            faults.append(message.text)

    def on_request(request):
        host = urlsplit(request.url).hostname or "127.0.0.1"
        if host != "127.0.0.1" and not host.endswith(".test"):
            faults.append(f"a request to {request.url}")

    def visit(address="", *, size=PHONE, language="en", motion=False, memory=None):
        """`address` is whole, or follows the server's. `memory` is what the browser has kept."""
        url = address if address.startswith("http") else server.url + address
        kept = [
            {"name": f"polyana.{key}", "value": json.dumps(value)}
            for key, value in (MET | (memory or {})).items()
        ]
        origin = "://".join(urlsplit(url)[:2])
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=size == PHONE,
            reduced_motion="no-preference" if motion else "reduce",
            storage_state={"origins": [{"origin": origin, "localStorage": kept}]},
        )
        contexts.append(context)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def table(server):
    """Two people at the start of Tsvetarium."""
    return server.table(gardens("5 6", "7 8"), ["Ann", "Bob"])


@pytest.fixture
def sit(visit):
    """`sit(server.table(position, ["Ann", "bot"]), 0)` opens seat 0's page; None watches."""

    def sit(table, seat, *, memory=None, **how):
        held = [] if seat is None else [{"seat": seat, "token": table.tokens[seat]}]
        memory = {f"seats.{table.id}": held, **(memory or {})}
        return visit(f"{table.server.url}#/t/{table.id}", memory=memory, **how)

    return sit
