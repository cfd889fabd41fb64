"""`python dev.py start`, in a clone of its own."""

import os
import signal
import subprocess
import sys

import httpx
import pytest

from tests.packaging.product import assert_whole_product, serving
from tests.packaging.sources import copy_sources, hide_node

pytestmark = pytest.mark.packaging


def start(clone, *words):
    command = [sys.executable, clone / "dev.py", "start", *words]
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
