"""The plugin, in a test run of its own, over a stand-in for our package."""

import os
import subprocess
import sys

from tests.deprecations.sitecustomize import ROOT

OLD = """
import warnings
def old(where):
    try:
        warnings.warn(f"old call {where}", DeprecationWarning)
    except Exception:
        pass
"""

TESTS = """
import subprocess, sys, threading
import library, tooling.old

def test_library():
    library.old("in a library")

def test_ours():
    tooling.old.old("in a test")
    thread = threading.Thread(target=tooling.old.old, args=["in a thread"])
    thread.start()
    thread.join()
    script = "import logging, tooling.old as o; logging.captureWarnings(True); o.old('in a child')"
    subprocess.run([sys.executable, "-c", script], check=True)
"""


def test_only_our_own_warnings_fail_a_run(tmp_path):
    (tmp_path / "tooling").mkdir()
    files = {"tooling/__init__": "", "tooling/old": OLD, "library": OLD, "test_it": TESTS}
    for name, text in files.items():
        (tmp_path / f"{name}.py").write_text(text, encoding="utf-8")

    def run(*words):
        command = [sys.executable, "-m", "pytest", "-p", "tests.deprecations", *words]
        env = os.environ | {"PYTHONPATH": ROOT, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert run("-k", "test_library").returncode == 0
    failed = run("-p", "xdist.plugin", "-n1")
    assert failed.returncode == 1, failed.stdout
    noted = failed.stdout.partition("FAILED: our own code")[2].splitlines()
    places = [line.partition("old call in ")[2] for line in noted if "old call" in line]
    assert places == ["a child", "a test", "a thread"]
