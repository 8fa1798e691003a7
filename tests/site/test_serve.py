import re
import shutil
import signal
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from socket import create_connection

import httpx
import ifaddr
import pytest

from tests.support import messages
from tests.support.programs import ROOT
from tests.support.server import PATIENCE, WILDCALL, Player, Server, wait_for
from wildcall.serving import addresses


@pytest.mark.end_to_end
def test_after_kill_9_no_acknowledged_move_is_lost_and_bots_and_clocks_go_on(tmp_path):
    with Server(tmp_path, is_seeded=True, WILDCALL_PAUSE_SCALE="0.1") as server:
        staged = server.stage(names=["Ana", None], hands=["RS R1 R2", "R3 R4 R6"], turn_seconds=600)
        player, match_id = Player(server, **staged["seats"][0]), staged["id"]
        # The deadline of this turn is set already, so only the next, which a Skip gives Ana, is short.
        server.backstage("update", model="matches.Match", where={"pk": match_id}, values={"turn_seconds": 2})
        command = {"type": "play", "card": "RS", "id": "last words"}
        acknowledged = player.send(match_id, command).raise_for_status().json()
        server.kill()
        key = (tmp_path / "data/secret-key").read_text()
        server.start()

        repeated = player.send(match_id, command).json()
        # A clock that was running has been given the outage back.
        clock, before = repeated.pop("clock"), acknowledged.pop("clock")
        assert repeated == acknowledged
        assert clock == before or (clock["seat"] == before["seat"] and clock["ends_at"] > before["ends_at"])
        assert (tmp_path / "data/secret-key").read_text() == key

        def since():
            return {
                (event["type"], event.get("seat")) for event in player.events(match_id)[acknowledged["seq"] :]
            }

        wait_for(lambda: ("timed_out", 0) in since(), "the clock")
        wait_for(lambda: ("card_played", 1) in since(), "a bot")


@pytest.mark.end_to_end
def test_ctrl_c_stops_it_cleanly_with_a_socket_open_and_a_countdown_pending(tmp_path):
    with Server(tmp_path) as server:
        player = server.player()
        with player.socket(player.create({"bot": "normal"})) as socket:
            socket.recv()
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
        assert len(server.output().splitlines()) == 3
        assert "createsuperuser" in server.output()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
@pytest.mark.end_to_end
def test_after_an_orderly_stop_the_database_and_the_key_are_the_whole_site(tmp_path, stop):
    (moved := tmp_path / "moved/data").mkdir(parents=True)
    # As from a terminal, even if the tests run under nohup.
    in_a_terminal = ["env", "--default-signal=HUP", *WILDCALL] if sys.platform == "linux" else WILDCALL
    with Server(tmp_path, command=in_a_terminal, is_seeded=True, WILDCALL_PAUSE_SCALE="0") as server:
        # This leaves another program with the database open, so SQLite will not tidy up by itself.
        player = server.player()
        match_id = player.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3})
        player.play_out(match_id)
        events = player.events(match_id)
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
        for name in ("wildcall.sqlite3", "secret-key"):
            shutil.copy(tmp_path / "data" / name, moved)
    with Server(moved.parent, is_seeded=True) as server:
        address = f"{server.url}/api/v1/matches/{match_id}/events/"
        assert httpx.get(address, cookies={"sessionid": player.session}).json()["results"] == events


def test_a_busy_port_is_explained(server, tmp_path):
    result = Server(tmp_path).run("serve", "--port", str(server.port))
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        f"CommandError: Port {server.port} is already in use. Choose another with --port."
    ]


def test_a_data_folder_in_use_is_explained(server):
    result = server.run("serve", "--port", "0")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "already running on the data folder" in result.stderr


@pytest.mark.end_to_end
def test_it_runs_from_a_built_wheel_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    launch = (
        "import accounts, frontend, games, wildcall.cli as cli\n"
        "assert all('/installed/' in part.__file__ for part in (accounts, frontend, games, cli))\n"
        "cli.main()"
    )
    with Server(
        tmp_path,
        is_first_start=True,
        command=[sys.executable, "-c", launch],
        PYTHONPATH=str(tmp_path / "installed"),
    ) as server:
        assets = re.findall(r'"(/static/[^"]+)"', httpx.get(server.url).raise_for_status().text)
        assert {httpx.get(server.url + path).status_code for path in [*assets, "/healthz"]} == {200}
        assert "No such page" in httpx.get(f"{server.url}/nowhere/").text
        assert httpx.get(f"{server.url}/api/v1/puzzles/daily/").json()["view"]["legal"]
        in_german = httpx.get(f"{server.url}/nowhere/", headers={"Accept-Language": "de"}).text
        assert messages.catalogue("de", "django")["No such page"].string in in_german
        assert "No such page" not in in_german


@pytest.mark.parametrize(
    "adapters",
    [
        ["docker0", "wg0", "wlan0"],
        ["bridge100", "utun3", "en0"],
        [
            "Hyper-V Virtual Ethernet Adapter",
            "VirtualBox Host-Only Ethernet Adapter",
            "Intel(R) Wi-Fi 6 AX201",
        ],
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_listening_everywhere_gives_out_the_real_adapters_address_and_answers_under_all(
    settings, monkeypatch, adapters
):
    ips = dict(
        zip(["lo", *adapters], ["127.0.0.1", "198.51.100.1", "198.51.100.2", "192.0.2.7"], strict=True)
    )
    # On Windows an adapter's `name` is a GUID.
    found = [ifaddr.Adapter("{GUID}", name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    settings.ALLOWED_HOSTS, settings.SITE_URL = [], ""
    assert addresses.open_to("0.0.0.0", 8000) == ["http://127.0.0.1:8000/", "http://192.0.2.7:8000/"]
    assert set(ips.values()) <= set(settings.ALLOWED_HOSTS)
    assert settings.SITE_URL == "http://192.0.2.7:8000"
    del found[2:]
    assert addresses.open_to("0.0.0.0", 8000)[1] == "http://198.51.100.1:8000/"


@pytest.mark.end_to_end
def test_the_limit_on_open_files_is_raised_and_reaching_it_is_logged_once(tmp_path):
    limited = ["sh", "-c", 'ulimit -Sn 64 && ulimit -Hn 150 && exec "$@"', "sh", *WILDCALL]
    with Server(tmp_path, command=limited) as server, ExitStack() as connections:

        def open_more(count):
            for _ in range(count):
                connections.enter_context(create_connection(("127.0.0.1", server.port)))

        open_more(80)
        assert httpx.get(f"{server.url}/rules/", timeout=PATIENCE).is_success
        open_more(100)
        wait_for(lambda: "may have only 150 files open" in server.output(), "the warning")
        connections.close()
    assert server.output().count("turned away") == 1
