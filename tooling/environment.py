"""The .venv, filled from uv.lock."""

import os
import shutil
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

from tooling.steps import ROOT, Command, Failed, Stamp, step

UV = "uv==0.13.15"
VENV = ROOT / ".venv"
EXTRAS = ("print", "postgres", "env")
WINDOWS = os.name == "nt"


def program(name: str) -> Path:
    return VENV / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


PYTHON = program("python")


def python_name() -> str:
    """The name by which a terminal here starts Python."""
    running = Path(sys.executable)
    found = shutil.which(running.name)
    if not WINDOWS:
        return running.name if found else "python3"
    # Unless ours is on the PATH, `python` may be the stub that only opens the Store.
    is_ours = found is not None and Path(found).parent == running.parent
    return "py" if shutil.which("py") and not is_ours else "python"


def install_polyana() -> None:
    if not (PYTHON.exists() and (VENV / "pyvenv.cfg").exists()):
        venv.create(VENV, clear=True, symlinks=not WINDOWS)
    # With printing, since a parent who presses its button should not be sent to a terminal.
    _install("polyana", "Installing Polyana", ["--no-default-groups", "--extra", "print"])


def install_extra(extra: str) -> None:
    choice = ["--no-default-groups", "--extra", extra]
    _install("polyana", f"Installing the extra `{extra}`", choice, stamp_name=extra)


def install_dev_tools() -> None:
    _install("pytest", "Installing the development tools", ["--only-group", "dev"])


def install_deno() -> Path:
    _install("deno", "Installing Deno, in place of Node", ["--only-group", "deno"])
    return program("deno")


def uv() -> Path:
    """Our own uv, since the system's may be missing or too old for the lock file."""
    stamp = Stamp(VENV / "uv.stamp", [], note=UV)
    if not (stamp.is_fresh() and program("uv").exists()):
        stamp.erase()
        step("Installing uv", [*_pip(), "install", "--quiet", "--ignore-installed", UV])
        stamp.write()
    return program("uv")


def _pip() -> Command:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    if find_spec("ensurepip"):
        step("Installing pip", [PYTHON, "-m", "ensurepip"])
        return [PYTHON, "-m", "pip"]
    raise Failed(
        "this Python has no pip. On Debian or Ubuntu, `sudo apt install python3-venv` brings it."
    )


def _install(name: str, title: str, choice: list[str], stamp_name: str = "") -> None:
    """Installs the `choice` of locked packages, which brings the program `name`."""
    # Scripts hold their own absolute path, so a clone that has moved needs new ones.
    inputs = [ROOT / "pyproject.toml", ROOT / "uv.lock"]
    stamp = Stamp(VENV / f"{stamp_name or name}.stamp", inputs, str(ROOT))
    if stamp.is_fresh() and program(name).exists():
        return
    stamp.erase()
    _link_sources_relatively()  # in case an interrupted run did not get that far
    settings = {"UV_PROJECT_ENVIRONMENT": str(VENV), "POLYANA_BUILD_SKIP_CLIENT": "1"}
    sync: Command = [uv(), "sync", "--quiet", "--frozen", "--inexact", "--python", PYTHON]
    # `--reinstall` mends whatever an interrupted run left half copied.
    step(title, [*sync, "--reinstall", *choice], env=settings)
    _link_sources_relatively()
    stamp.write()


def _link_sources_relatively() -> None:
    """Python 3.11 reads a .pth file in the locale's encoding, which garbles a Cyrillic path."""
    for link in VENV.glob("**/site-packages/*polyana.pth"):
        link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")
