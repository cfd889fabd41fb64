"""The options for hosting, and what a hosted server writes down."""

import re
import socket
import sys

import pytest
from typer.testing import CliRunner

from polyana.cli import app
from tests.calling import ANN, BOB, Caller
from tests.cli.hosted import Hosted


@pytest.mark.parametrize("form", ["text", "json"])
def test_the_log_has_requests_and_no_secret(tmp_path, form):
    hosted, password = Hosted(tmp_path), "seven-eights-56"
    with hosted.running("--log-format", form, "--log-level", "debug"), Caller(hosted.url) as api:
        invitation = re.search(r"#/invited/(\S+)", hosted.printed)[1]
        joining = {"login": "mivanova", "name": "Marianna", "password": password}
        teacher = api.post("api/teachers", json={**joining, "invitation": invitation}).json()
        api.get("api/teacher", headers={"Authorization": f"Bearer {teacher['token']}"})
        api.post("api/teachers/sign-in", json=joining)
        table, holder = api.table({"name": "Annabel"}, BOB), api.profile("Annabel")
        code = table.ask("POST", "/seats/1/code", 1).json()["code"]
        api.post("api/codes", json={"code": code})
        with table.socket(0):
            table.play(0)
        for path in (f"api/tables/{table.id}/nothing", f"t/{table.id}", "api/games"):
            api.get(path, params={"token": holder.token})

    log = hosted.log.read_text()
    secrets = [invitation, *joining.values(), teacher["token"], holder.token, holder.recovery]
    assert [s for s in (*secrets, table.id, *table.tokens, code, "Annabel") if s in log] == []
    if form == "json":
        lines = {(r.get("method"), r.get("route"), r.get("status")) for r in hosted.records()}
        assert ("SOCKET", "/api/tables/{table_id}/socket", 101) in lines
        assert {("GET", "(none)", 404), ("GET", "(pages)", 404)} < lines
    else:
        assert "request method=POST route=/api/tables/{table_id}/moves status=200 ms=" in log


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells another process's limits")
def test_it_raises_the_limit_on_files_and_by_default_logs_no_request(tmp_path):
    from resource import RLIMIT_NOFILE, getrlimit, prlimit, setrlimit

    hosted, hard = Hosted(tmp_path), getrlimit(RLIMIT_NOFILE)[1]
    with hosted.running(preexec_fn=lambda: setrlimit(RLIMIT_NOFILE, (1024, hard))) as process:
        assert prlimit(process.pid, RLIMIT_NOFILE)[0] == min(hard, 65_536)
        with Caller(hosted.url) as api:
            api.table(ANN, BOB)
    assert hosted.log.read_text() == ""


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--proxy", "*"),
        ("--proxy", "10.0.0.1/8"),
        ("--public-url", "school.test/games"),
        ("--public-url", "https://school.test:port/"),
        ("--log-format", "xml"),
    ],
)
def test_a_bad_option_is_named(tmp_path, option, value):
    unusable = ["--port", "0", "--database", f"sqlite:///{tmp_path}"]  # so that it never serves
    result = CliRunner().invoke(app, ["serve", *unusable, option, value])
    assert result.exit_code == 2
    assert option.strip("-").split("-")[-1] in result.output


def test_a_database_url_is_never_quoted_with_its_password(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://polyana:hunter2@127.0.0.1:{deaf.getsockname()[1]}/games"
        result = CliRunner().invoke(app, ["teachers", "list", "--database", url])
    assert result.exit_code == 1
    assert "database" in result.output
    assert "hunter2" not in result.output
