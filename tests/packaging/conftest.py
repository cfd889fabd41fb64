import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MADE_HERE = shutil.ignore_patterns(
    ".git", ".venv", "dist", "static", "node_modules", "deno.lock", "__pycache__", ".*_cache"
)


@pytest.fixture
def clone(tmp_path):
    """The sources alone, in an awkward folder. Building here leaves the checkout in peace."""
    return shutil.copytree(ROOT, tmp_path / "Моя поляна", ignore=MADE_HERE)


@pytest.fixture
def no_node(tmp_path, monkeypatch):
    """Hides the machine's Node behind one that is too old, and can run nothing."""
    folder = tmp_path / "old-node"
    folder.mkdir()
    (folder / "node.cmd").write_text("@echo v12.22.0\n@exit /b 1\n")
    (folder / "node").write_text("#!/bin/sh\necho v12.22.0\nexit 1\n")
    (folder / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
