"""`start` and `test`."""

import signal
import sys

from tooling import client, environment
from tooling.client import CLIENT
from tooling.environment import PYTHON, install_deno, program
from tooling.steps import ROOT, Command, Failed, Stopped, run, say


def start(arguments: list[str]) -> int:
    environment.install_polyana()
    client.build(install_deno)
    try:
        # In the caller's folder, which is what a relative path in the arguments means.
        return run([PYTHON, "-P", "-m", "polyana", *arguments], cwd=None)
    except Stopped as stopped:
        return stopped.status


def test(arguments: list[str]) -> int:
    environment.install_polyana()
    environment.install_dev_tools()
    runner = client.install(install_deno)
    failed = []
    try:
        client.build(install_deno)
    except Failed:
        failed.append("the client's build")
    run([PYTHON, "-m", "tests.browser.chromium"])  # if it gets none, the browser tests say so

    checks: dict[str, Command] = {
        "uv.lock": [environment.uv(), "lock", "--check", "--python", PYTHON],
        "Ruff": [program("ruff"), "check"],
        "Ruff's format": [program("ruff"), "format", "--check"],
        "mypy": [program("mypy")],
        "import-linter": [program("lint-imports"), "--no-logo"],
        "ESLint": [*runner, "eslint", "."],
        "Prettier": [*runner, "prettier", "--check", "."],
        "svelte-check": [*runner, "svelte-check", "--fail-on-warnings"],
        "Vitest": [*runner, "vitest", "run"],
        "pytest": [PYTHON, "-m", "pytest", "-n2", "--dist=loadfile", *arguments],
    }
    for name, command in checks.items():
        say(name)
        if run(command, CLIENT if command[0] == runner[0] else ROOT) != 0:
            failed.append(name)
    say(f"FAILED: {', '.join(failed)}" if failed else "All checks passed")
    return 1 if failed else 0


def main(words: list[str], usage: str) -> int:
    command = {"start": start, "test": test}.get(words[0]) if words else None
    if command is None:
        print(usage)
        return 0 if words in (["-h"], ["--help"]) else 2
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        return command(words[1:])
    except (Failed, OSError) as error:
        print(f"dev.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
