"""A pytest plugin: a deprecation warning of our code, in any thread or process, fails the run."""

import os
import tempfile
from pathlib import Path

import pytest

from tests.deprecations.sitecustomize import LOG_VARIABLE, watch


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # a worker is watched as any other child process is
        config.pluginmanager.register(Watcher())


class Watcher:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="polyana-deprecations-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()
        os.environ[LOG_VARIABLE] = str(self._log)
        paths = [str(Path(__file__).parent), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        watch()

    def _noted(self):
        return sorted(set(self._log.read_text(encoding="utf-8").splitlines()))

    def pytest_sessionfinish(self, session):
        if self._noted() and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if noted := self._noted():
            terminalreporter.section("FAILED: our own code uses what is deprecated", red=True)
            terminalreporter.line("\n".join(noted))

    def pytest_unconfigure(self):
        self._folder.cleanup()
