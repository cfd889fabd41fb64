"""Finding a Chromium to test in. Run as a program, this downloads one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

HOW = (
    "no Chromium: install it or Chrome, or run `playwright install chromium` from .venv,"
    " or give its path in POLYANA_TEST_CHROMIUM"
)

# Without these, Chromium looks up its maker's hosts at every start.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

INSTALLER = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]


def usual_places():
    yield "chromium-headless-shell"  # opens a page in a third of the time
    yield from ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    for folder in ("/Applications", Path.home() / "Applications"):
        for name in ("Chromium", "Google Chrome"):
            yield f"{folder}/{name}.app/Contents/MacOS/{name}"
    windows = map(os.environ.get, ("LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"))
    for folder in filter(None, windows):
        yield f"{folder}/Chromium/Application/chrome.exe"
        yield f"{folder}/Google/Chrome/Application/chrome.exe"
        yield f"{folder}/Microsoft/Edge/Application/msedge.exe"


def find_chromium(playwright):
    named = os.environ.get("POLYANA_TEST_CHROMIUM")
    places = [named] if named else [*usual_places(), playwright.chromium.executable_path]
    return next((Path(path) for path in map(shutil.which, places) if path), None)


def get_chromium(playwright):
    """A browser that someone has named is never replaced by a download."""
    if not (find_chromium(playwright) or os.environ.get("POLYANA_TEST_CHROMIUM")):
        subprocess.run(INSTALLER)
    return find_chromium(playwright)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = get_chromium(playwright)
    sys.exit(0 if found else HOW)
