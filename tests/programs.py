"""Programs that some tests need."""

import os
import shutil

import pytest


def require(name):
    """The program's path. Without it the test skips, or under CI=true fails."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"no {name}: install it")
    return found
