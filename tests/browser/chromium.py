"""Finding a Chromium to test in."""

import os
import shutil
from pathlib import Path

HOW = "no Chromium: install it, or name it in POLYANA_TEST_CHROMIUM"

# Without these, Chromium looks up its maker's hosts at every start.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium(playwright):
    named = os.environ.get("POLYANA_TEST_CHROMIUM")
    usual = ["chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path]
    found = (shutil.which(name) for name in ([named] if named else usual))
    return next((Path(path) for path in found if path), None)
