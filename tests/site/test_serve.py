import re
import signal
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import httpx

from tests.support.programs import ROOT
from tests.support.server import Server, wait_for
from wildcall.serving import addresses


def test_after_kill_9_no_acknowledged_move_is_lost_and_bots_and_clocks_go_on(tmp_path):
    with Server(tmp_path, WILDCALL_PAUSE_SCALE="0.1") as server:
        player = server.player()
        match_id = player.create({"bot": "normal"}, {"bot": "normal"}, turn_seconds=2)

        def move():
            legal = player.match(match_id)["view"]["legal"]
            command = legal and legal[0] | {"id": "last words", "uno": True}
            return (
                command and (answer := player.send(match_id, command)).is_success and (command, answer.json())
            )

        command, acknowledged = wait_for(move)
        server.kill()
        key = (tmp_path / "data/secret-key").read_text()
        server.start()

        assert player.send(match_id, command).json() == acknowledged
        assert (tmp_path / "data/secret-key").read_text() == key

        def since():
            return {
                (event["type"], event.get("seat")) for event in player.events(match_id)[acknowledged["seq"] :]
            }

        wait_for(lambda: ("timed_out", 0) in since(), "the clock")
        wait_for(lambda: {("card_played", 1), ("card_played", 2)} & since(), "a bot")


def test_ctrl_c_stops_it_cleanly_with_a_socket_open_and_a_countdown_pending(tmp_path):
    with Server(tmp_path) as server:
        player = server.player()
        with player.socket(player.create({"bot": "normal"})) as socket:
            socket.recv()
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
        assert len(server.output().splitlines()) == 3
        assert "createsuperuser" in server.output()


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


def test_listening_everywhere_answers_under_the_network_address_and_puts_it_in_invitations(
    settings, monkeypatch
):
    adapters = [("lo", "127.0.0.1"), ("docker0", "198.51.100.1"), ("wlan0", "192.0.2.7")]
    found = [SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    settings.ALLOWED_HOSTS, settings.SITE_URL = [], ""
    assert addresses.open_to("0.0.0.0", 8000)[:2] == ["http://127.0.0.1:8000/", "http://192.0.2.7:8000/"]
    assert "192.0.2.7" in settings.ALLOWED_HOSTS
    assert settings.SITE_URL == "http://192.0.2.7:8000"
