"""The checks of `dev.py test`, run side by side."""

import sys

import pytest

from tooling.steps import Failed, run_side_by_side


def test_every_check_runs_and_its_output_stays_whole(tmp_path, capfd):
    def check(name, code):
        script = f"import sys; print({name!r}, flush=True); sys.exit({code!r})"
        return [sys.executable, "-c", script], tmp_path

    checks = {"one": check("one", "is wrong"), "two": check("two", 0), "three": check("three", 3)}
    assert run_side_by_side(checks) == ["one", "three"]
    assert capfd.readouterr().out.splitlines() == ["one", "is wrong", "two", "three"]


def test_a_missing_tool_is_named(tmp_path):
    with pytest.raises(Failed, match=r"cannot run .*no-such-tool"):
        run_side_by_side({"gone": ([tmp_path / "no-such-tool"], tmp_path)})
