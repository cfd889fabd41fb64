import os
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from polyana.bots import make_bot
from polyana.table import autoplay
from polyana.web.routing.pages import CLIENT
from tests.calling import Caller
from tests.postgres import Cluster, find_programs
from tests.serving import LiveServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The other files of tests/browser/ would take `dev.py test` past ten minutes on two cores.
QUICK_BROWSER_TESTS = {"test_flowers", "test_houses", "test_way_in"}


def pytest_addoption(parser):
    parser.addoption("--client", type=Path, default=CLIENT, help="the built client to serve")


@pytest.hookimpl(tryfirst=True)  # before `-m` reads the marks
def pytest_collection_modifyitems(items):
    """Marks slow browser tests, and puts the slow folders first, so that workers end together."""
    for item in items:
        if item.path.parent.name == "browser" and item.path.stem not in QUICK_BROWSER_TESTS:
            item.add_marker("slow")
    places = {"packaging": 0, "browser": 1}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_generate_tests(metafunc):
    if (
        metafunc.definition.get_closest_marker("each_database")
        and "server" in metafunc.fixturenames
    ):
        metafunc.parametrize("server", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def server(request):
    """A running server that tests share; each makes its own tables with `server.table`."""
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_server")


@pytest.fixture(scope="session")
def postgres():
    if not (programs := find_programs()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with closing(Cluster(programs)) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def postgres_server(postgres):
    with LiveServer(postgres.new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory, pytestconfig):
    path = tmp_path_factory.mktemp("server") / "polyana.sqlite3"
    with LiveServer(path, client=pytestconfig.getoption("client")) as running:
        yield running


@pytest.fixture
def api(server):
    with Caller(server.url) as caller:
        yield caller


@pytest.fixture
def seeded_bots(monkeypatch):
    """The server's `gentle` and `steady` play the same game every time."""
    monkeypatch.setattr(autoplay, "make_bot", partial(make_bot, seed=1))
