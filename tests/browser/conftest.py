"""Real Chromium against a real server. A page's console error or outside request fails its test.

Pages run under the server's content security policy, and a breach of it is such an error. So give
`wait_for_function` a function, `() => …`: a bare expression would need `eval`.
"""

import os

import pytest
from playwright.sync_api import sync_playwright

from polyana import games
from polyana.classroom import seating_plan
from polyana.core.shuffling import read_seed
from tests.browser.chromium import HOW, QUIET, find_chromium
from tests.browser.sites import StaticHost, write_site
from tests.browser.tables import GUEST, PHONE, gardens
from tests.browser.tabs import Tabs
from tests.serving import LiveServer

# A browser that has met every card, so that no note explains one.
MET = {"met.flowers": ["beetles", "mole", "can", "rainbow"], "met.safari": ["elephant", "tarzan"]}


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(HOW)
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def site(site_folder):
    """The static site, on a host of its own."""
    with StaticHost(site_folder) as host:
        yield host


@pytest.fixture
def tabs(browser):
    return Tabs(browser)


@pytest.fixture(autouse=True)
def fixed_chance(monkeypatch, seeded_bots):
    """Gives every new table the same deal, and seats pupils in the list's order."""
    monkeypatch.setattr(games, "read_seed", lambda seed: read_seed(1 if seed is None else seed))
    monkeypatch.setattr(seating_plan, "shuffle", lambda parties: None)
    monkeypatch.setattr(seating_plan, "sample", lambda those, count: those[:count])


@pytest.fixture
def visit(tabs, server):
    """`visit(address)` opens a page in a browser context of its own, as another person would."""

    def visit(address="", *, size=PHONE, language="en", motion=False, storage=None, **how):
        """Opens a whole address, or one under the server's. `storage` fills localStorage."""
        url = address if address.startswith("http") else server.url + address
        storage = MET | GUEST | (storage or {})
        return tabs.open(url, size=size, language=language, motion=motion, storage=storage, **how)

    yield visit
    assert tabs.collect() == []


@pytest.fixture
def table(server):
    """Gives a table of two people at the start of Tsvetarium."""
    return server.table(gardens("5 6", "7 8"), ["Ann", "Bob"])


@pytest.fixture
def sit(visit):
    """`sit(server.table(position, ["Ann", "bot"]), 0)` opens seat 0's page; None watches."""

    def sit(table, seat, *, storage=None, **how):
        held = [] if seat is None else [{"seat": seat, "token": table.tokens[seat]}]
        storage = {f"seats.{table.id}": held, **(storage or {})}
        return visit(f"{table.server.url}#/t/{table.id}", storage=storage, **how)

    return sit


@pytest.fixture
def start(tmp_path):
    """Starts the same server, on the same port, as often as it is called."""
    servers = []

    def start():
        servers.append(LiveServer(tmp_path / "polyana.sqlite3", servers[0].port if servers else 0))
        return servers[-1]

    yield start
    servers[-1].stop()
