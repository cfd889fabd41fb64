"""The files of docs/hosting/, as they are: the unit's settings behind the block in real nginx."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from polyana.profiles.export_reader import MAX_EXPORT_BYTES
from polyana.web.routing.pages import CLIENT
from tests.calling import ANN, BOB, Socket, error_of, until
from tests.cli.hosted import Hosted, free_port
from tests.programs import require

SAMPLES = Path(__file__).parents[2] / "docs" / "hosting"
UNIT = (SAMPLES / "polyana.service").read_text()
VISITOR = "127.0.0.9"  # on loopback too, but not the proxy's address

FRAME = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include polyana.conf;
}
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the samples are for Linux")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Site:
    def __init__(self, folder, changes=()):
        self.folder, self.hosted, self.port = folder, Hosted(folder), free_port()
        self.origin = f"https://127.0.0.1:{self.port}"
        making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=polyana"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = [require("openssl"), *making.split(), *files.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

        block = (SAMPLES / "nginx.conf").read_text()
        for sample, ours in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8765": f"127.0.0.1:{self.hosted.port}",
            "/etc/letsencrypt/live/school.example": str(folder),
            **dict(changes),
        }.items():
            assert sample in block
            block = block.replace(sample, ours)
        (folder / "polyana.conf").write_text(block)
        (folder / "nginx.conf").write_text(FRAME)

    @contextmanager
    def running(self):
        command = [require("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        settings = re.findall(r"(POLYANA_\w+)=(\S+)", UNIT)
        with self.hosted.running(settings=settings), subprocess.Popen(command) as proxy:
            try:
                until(lambda: proxy.poll() is not None or is_listening(self.port))
                yield self
            finally:
                proxy.terminate()

    def client(self):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=VISITOR)
        where = {"base_url": f"{self.origin}/games/", "headers": {"Origin": self.origin}}
        return httpx.Client(transport=transport, trust_env=False, timeout=30, **where)

    def socket(self, table_id, origin):
        url = f"wss://127.0.0.1:{self.port}/games/api/tables/{table_id}/socket"
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        # Over TLS 1.3 this threaded client sometimes stalls in its handshake; asyncio's does not.
        trust.maximum_version = ssl.TLSVersion.TLSv1_2
        return connect(url, ssl=trust, origin=origin, proxy=None)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("nginx")).running() as running:
        yield running


@pytest.fixture
def api(site):
    with site.client() as client:
        yield client


@pytest.mark.skipif(not CLIENT.exists(), reason="the client is not built")
def test_the_page_and_its_script(site, api):
    page = api.get(f"{site.origin}/games", follow_redirects=True)
    assert page.url == f"{site.origin}/games/"
    assert f"'self' wss://127.0.0.1:{site.port}" in page.headers["Content-Security-Policy"]
    assert "Strict-Transport-Security" in page.headers
    script = api.get(re.search(r'src="\./(assets/.*?\.js)"', page.text)[1])
    assert script.headers["Content-Type"].startswith("text/javascript")


def test_a_move_reaches_a_socket(site, api):
    table = api.post("api/tables", json={"game": "safari", "seats": [ANN, BOB]}).json()
    tokens = [seat["token"] for seat in table["seats"]]
    with site.socket(table["id"], site.origin) as raw:
        line = Socket(raw)
        line.send("hello", tokens=tokens[1:])
        line.next("state")
        move = {"version": 0, "move": {"type": "reveal", "slot": 0}}
        signed = {"Authorization": f"Bearer {tokens[0]}"}
        assert api.post(f"api/tables/{table['id']}/moves", json=move, headers=signed).is_success
        assert line.next("update")["version"] == 1
    assert table["id"] not in (site.folder / "access.log").read_text()


def test_another_sites_page_is_refused_whatever_it_forwards(site, api):
    forged = {"Origin": "https://other.test", "X-Forwarded-Host": "other.test"}
    assert error_of(api.post("api/tables", headers=forged)) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus, match="403"), site.socket("any", "https://other.test"):
        pass


def test_the_server_knows_the_visitors_address(site, api):
    api.get("healthz", headers={"X-Forwarded-For": "192.0.2.1"})
    (line,) = until(lambda: [r for r in site.hosted.records() if r.get("route") == "/healthz"])
    assert line["client"] == VISITOR


def test_the_largest_saved_game_gets_through(api):
    assert error_of(api.post("api/replays", content=b" " * 5_000_000)) == (422, "bad_record")


def test_the_largest_garden_gets_through(api):
    token = api.post("api/profiles", json={"name": "Ann", "avatar": "fox"}).json()["token"]
    signed = {"Authorization": f"Bearer {token}"}
    answer = api.post("api/profile/import", content=b" " * MAX_EXPORT_BYTES, headers=signed)
    assert error_of(answer) == (422, "bad_export")


def test_metrics_stay_private(site, api):
    for path in ("metrics", "metrics%0A", "%6detrics", "%256detrics", "x/..%2Fmetrics"):
        assert api.get(path).status_code == 404
    direct = httpx.get(f"{site.hosted.url}metrics", trust_env=False).text
    assert "process_cpu_seconds_total" in direct
    assert "process_resident_memory_bytes" in direct


def test_a_second_server_that_hangs_is_passed_over(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as hung:  # it takes connections, and says nothing
        changes = {
            "# server 127.0.0.1:8766": f"server 127.0.0.1:{hung.getsockname()[1]}",
            "proxy_read_timeout    30s": "proxy_read_timeout 3s",
        }
        with Site(tmp_path, changes).running() as site, site.client() as api:
            assert httpx.get(f"{site.hosted.url}healthz", trust_env=False, timeout=30).is_success
            assert [api.get("healthz").status_code for _ in range(2)] == [200, 200]
        hung.settimeout(0)
        with hung.accept()[0] as abandoned:
            assert abandoned.recv(12) == b"GET /healthz"


def test_printed_links_are_public(site):
    assert "signs up at https://school.example/games/#/invited/" in site.hosted.printed


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="no systemd")
def test_systemd_reads_the_unit(tmp_path):
    unit = tmp_path / "polyana.service"
    unit.write_text(UNIT.replace("/opt/polyana/bin/polyana", sys.executable))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0
    assert unit.name not in checked.stderr  # it only warns of a setting that it does not know
