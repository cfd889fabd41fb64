"""Messages and screens name commands in the form that works where Polyana runs."""

import sys
import sysconfig

import pytest

from polyana.command import DEV_VARIABLE, command_line, install_command

SUFFIX = ".exe" if sys.platform == "win32" else ""


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    """Polyana is installed for a Python that is off the PATH, until it is put there."""
    monkeypatch.delenv(DEV_VARIABLE, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / f"python3.13{SUFFIX}"))
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "linux-x86_64")
    return lambda name: (tmp_path / f"{name}{SUFFIX}").touch(0o755)


def test_installed(put_on_path):
    assert command_line() == "polyana"
    assert install_command("print").startswith('pip install "typst>=')
    put_on_path("python3.13")
    assert command_line() == "python3.13 -m polyana"
    assert install_command("postgres").startswith('python3.13 -m pip install "psycopg[binary]>=')
    put_on_path("polyana")
    assert command_line() == "polyana"


def test_in_a_clone(put_on_path, monkeypatch, api):
    put_on_path("polyana")
    monkeypatch.setenv(DEV_VARIABLE, "py dev.py")
    assert api.get("api/network").json()["command"] == "py dev.py start"
    assert install_command("env") == "py dev.py install env"


def test_an_extra_with_no_wheel_has_no_command(monkeypatch):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")
    assert install_command("print") == ""
    assert "pettingzoo" in install_command("env")
