"""`python dev.py start`, in a clone of its own."""

import os
import re
import shutil
import signal
import subprocess
import sys

import httpx
import pytest

from tests.packaging.product import assert_whole_product, play_a_whole_game, serving
from tests.packaging.sources import STATIC, copy_built_client, copy_sources, hide_node
from tests.programs import require
from tooling.environment import PYTHON, ROOT

pytestmark = pytest.mark.slow

NEWEST_PYTHON = "python3.15"


def start(clone, *words):
    return dev(clone, "start", *words)


def dev(clone, *words):
    command = [sys.executable, clone / "dev.py", *words]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert "Traceback" not in done.stderr
    return done


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dev")
    with pytest.MonkeyPatch.context() as machine:
        hide_node(folder, machine)
        machine.setenv("LC_ALL", "C")  # a console that knows no Cyrillic
        yield copy_sources(folder)


@pytest.fixture(scope="module")
def first(clone):
    """The run that sets the clone up."""
    (clone / ".venv/lib").mkdir(parents=True)  # as an interrupted run leaves it
    return start(clone, "--version")


def test_sets_up_once_and_then_only_rebuilds_what_changed(clone, first):
    assert first.stdout.startswith("polyana "), first.stderr
    assert "Deno" in first.stderr
    assert list(clone.glob(".venv/*/pytest*")) == []
    assert start(clone, "--version").stderr == ""
    assert start(clone, "--no-such-option").returncode == 2

    page = clone / "client/index.html"
    text = page.read_text(encoding="utf-8")
    page.write_text(text.replace("main.ts", "missing.ts"), encoding="utf-8")
    broken = start(clone, "--version")
    assert broken.returncode == 1
    assert "Building the client failed" in broken.stderr

    page.write_text(text.replace("<title>", "<title>Our "), encoding="utf-8")
    assert "Installing" not in start(clone, "--version").stderr
    assert b"<title>Our " in (clone / "src/polyana/static/index.html").read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="POSIX signals")
@pytest.mark.usefixtures("first")
def test_serves_until_it_is_stopped(clone, tmp_path):
    command = [sys.executable, clone / "dev.py", "start"]
    for send, number, code in [(os.killpg, signal.SIGINT, 0), (os.kill, signal.SIGTERM, 143)]:
        with serving(command, tmp_path, process_group=0) as (process, address):
            assert_whole_product(address)
            send(process.pid, number)
            assert process.wait() == code
        assert b"Traceback" not in (tmp_path / "errors.txt").read_bytes()
        with pytest.raises(httpx.ConnectError):
            httpx.get(address, trust_env=False)
    assert (tmp_path / "games.sqlite3").exists()


def python_of(clone, script):
    command = [clone / PYTHON.relative_to(ROOT), "-c", script]
    return subprocess.check_output(command, text=True).strip()


def test_whole_games_on_the_newest_python_and_a_change_of_python(tmp_path):
    newest, clone = require(NEWEST_PYTHON), copy_sources(tmp_path)
    version = "import sys; print('python%d.%d' % sys.version_info[:2])"
    with serving([newest, clone / "dev.py", "start"], tmp_path) as (_, address):
        assert python_of(clone, version) == NEWEST_PYTHON
        assert_whole_product(address)
        play_a_whole_game(address, "flowers", {"coins_to_win": 10})
        play_a_whole_game(address, "safari", {"paws_to_win": 1})
        play_a_whole_game(address, "houses", {})
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
            assert http.get("api/games/safari/print").content.startswith(b"%PDF")
            command = http.get("api/network").json()["command"]
    assert re.fullmatch(r"py[\w.]* dev\.py start", command)
    assert not re.search("Traceback|Warning", (tmp_path / "errors.txt").read_text("utf-8"))

    assert dev(clone, "install", "postgres").returncode == 0
    assert python_of(clone, version) == "python{}.{}".format(*sys.version_info)

    (clone / PYTHON.relative_to(ROOT)).unlink()  # as good as a link to a Python that was removed
    assert start(clone, "--version").stdout.startswith("polyana ")
    assert python_of(clone, "import psycopg; print('kept')") == "kept"


def test_it_goes_on_without_optional_parts_that_have_no_wheel(tmp_path, monkeypatch):
    clone, optional = copy_sources(tmp_path), {"typst", "uvloop", "httptools"}
    copy_built_client(clone)
    lock = clone / "uv.lock"
    their_wheels = rf".*/({'|'.join(optional)}|deno)-[^/]*\.whl.*\n"
    lock.write_text(re.sub(their_wheels, "", lock.read_text("utf-8")), "utf-8")

    with serving([sys.executable, clone / "dev.py", "start"], tmp_path) as (_, address):
        assert_whole_product(address)
        printed = httpx.get(f"{address}api/games/safari/print", trust_env=False, timeout=60)
    assert printed.json()["error"]["code"] == "no_print_extra"
    said = (tmp_path / "errors.txt").read_text("utf-8")
    assert set(re.findall(r"Going on without (\w+), which has no wheel", said)) == optional
    found = f"import importlib.util as u; print(*filter(u.find_spec, {optional}))"
    assert python_of(clone, found) == ""
    assert start(clone, "--version").stderr == ""

    hide_node(tmp_path, monkeypatch)
    shutil.rmtree(clone / STATIC)
    assert "Install the current LTS release of Node.js" in start(clone, "--version").stderr
