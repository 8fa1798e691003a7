"""One cluster, as deployed: behind the real proxy, with TLS."""

import json
import re
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from socket import create_connection

import httpx
import psycopg
import pytest
from websockets.sync.client import connect

from tests.support import programs
from tests.support.cluster import OURS, Cluster
from tests.support.programs import ROOT
from tests.support.server import Player, receive, wait_for
from tests.support.services import Service, free_port
from wildcall.queues import QUEUES

DOCKER = ROOT / "docker"
METRICS_TOKEN = "a token of twenty or more"
AS_THE_PROXY = {"X-Forwarded-Proto": "https"}
COUNT_MATCHES = "SELECT count(*) FROM matches_match"
WAITING_TO_SEAT = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'tournaments_sitting'::regclass"

pytestmark = pytest.mark.xdist_group("deployment")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    url = f"https://localhost:{free_port()}"
    variables = {"WILDCALL_URL": url, "WILDCALL_METRICS_TOKEN": METRICS_TOKEN, "WILDCALL_LOG_LEVEL": "info"}
    with Cluster(tmp_path_factory.mktemp("cluster"), is_seeded=True, **variables) as running:
        yield running


@pytest.fixture
def proxy(cluster, tmp_path, request):
    """Caddy on the real Caddyfile, but on loopback, and with a certificate that nothing else trusts."""
    caddy, url = programs.find("caddy"), cluster.env["WILDCALL_URL"]
    text = (DOCKER / "Caddyfile").read_text()
    for name, port in cluster.web_ports.items():
        text = text.replace(f"{name}:8000", f"127.0.0.1:{port}")
    # A test may name a line to leave out.
    text = text.replace(getattr(request, "param", ""), "")
    options = [
        "admin off",
        "default_bind 127.0.0.1",
        "local_certs",
        "skip_install_trust",
        "auto_https disable_redirects",
    ]
    (tmp_path / "Caddyfile").write_text("\n".join(["{", *options, "}", text]))
    env = {"WILDCALL_URL": url, "HOME": str(tmp_path)}
    root = tmp_path / ".local/share/caddy/pki/authorities/local/root.crt"

    def trusting():
        return ssl.create_default_context(cafile=root)

    def ping():
        return (
            root.exists()
            and root.stat().st_size
            and httpx.get(f"{url}/healthz?web", verify=trusting()).is_success
        )

    with Service([caddy, "run"], ping, log=tmp_path / "caddy.log", env=env, cwd=tmp_path) as service:
        service.wait_until_ready()
        with httpx.Client(base_url=url, verify=trusting()) as client:
            client.tls = trusting()
            yield client


def compose(*arguments, **env):
    command = [
        programs.find("docker-compose"),
        "--file",
        DOCKER / "compose.yaml",
        "--env-file",
        DOCKER / "example.env",
    ]
    return subprocess.run([*command, *arguments], env=env, capture_output=True, text=True)


def test_the_compose_file_is_valid_and_asks_for_what_is_missing():
    assert "Set WILDCALL_SECRET_KEY in .env" in compose("config", POSTGRES_PASSWORD="p").stderr
    result = compose("config", "--format", "json", WILDCALL_SECRET_KEY="k", POSTGRES_PASSWORD="p")
    assert (result.returncode, result.stderr) == (0, "")
    services = json.loads(result.stdout)["services"]
    lasting = [service for name, service in services.items() if name != "migrate"]
    assert all(
        service["restart"] == "unless-stopped" and service["healthcheck"]["test"] for service in lasting
    )
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_every_queue_has_a_worker():
    assert {service["command"][2] for service in OURS.values() if service["command"][1] == "worker"} == {
        queue.comes_with or queue.name for queue in QUEUES.values()
    }


def test_the_health_checks_pass_and_notice_a_dead_process(cluster):
    for name in ("web-1", "worker", "beat"):
        wait_for(lambda name=name: cluster.is_healthy(name), name)
    cluster.parts["web-2"].kill()
    assert not cluster.is_healthy("web-2")
    cluster.parts["web-2"].launch()
    cluster.parts["web-2"].wait_until_ready()


def test_logs_are_json_and_any_web_process_reports_every_worker(cluster):
    def silences():
        address = f"http://127.0.0.1:{cluster.web_ports['web-2']}/metrics"
        text = httpx.get(address, headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text
        return re.findall(r"^wildcall_worker_silence_seconds.* ([\d.e-]+)$", text, re.M)

    wait_for(lambda: len(silences()) == len(QUEUES), "the workers")
    lines = [json.loads(line) for line in cluster.output().splitlines()]
    assert lines
    assert all({"timestamp", "level", "logger", "message"} <= line.keys() for line in lines)


def test_a_personal_socket_hears_the_other_web_process_and_the_worker(cluster):
    def post(player, route, **body):
        address = f"http://127.0.0.1:{there}/api/v1/{route}"
        return player.http.post(address, json=body, headers=AS_THE_PROXY).raise_for_status().json()

    (here, there), host, guest = cluster.web_ports.values(), cluster.player(), cluster.player()
    host.http.headers.update(AS_THE_PROXY)
    with guest.personal_socket(here) as socket:
        match_id = post(host, "matches/", opponents=[{"player": guest.name}], turn_seconds=600)["id"]
        assert receive(socket, "invitation")["match"] == match_id
        post(guest, f"matches/{match_id}/join/")
        assert receive(socket, "match_started")["match"] == match_id
        host.play_until_turn_of(1, match_id)
        assert receive(socket, "your_turn")["match"] == match_id
        cluster.hurry(match_id, turn_seconds=1)
        assert receive(socket, "turn_over")["match"] == match_id


def test_one_command_sent_through_both_web_processes_at_once_happens_once(cluster):
    def send(port):
        address = f"http://127.0.0.1:{port}/api/v1/matches/{staged['id']}/commands/"
        return player.http.post(address, json=command, headers=AS_THE_PROXY).raise_for_status().json()

    staged = cluster.stage(names=["One", "Two"], hands=["RS " * 12, "G1 G2"], turn_seconds=0)
    player = Player(cluster, **staged["seats"][0])
    with ThreadPoolExecutor(2) as threads:
        for played in range(1, 11):
            command = {"type": "play", "card": "RS", "id": str(played)}
            one, other = threads.map(send, cluster.web_ports.values())
            assert (one, len(one["view"]["hand"])) == (other, 12 - played)


def test_postgresql_refuses_to_change_the_log(cluster):
    cluster.stage(names=["One", "Two"], hands=["R1", "G1"], turn_seconds=0)
    with psycopg.connect(cluster.parts["postgres"].url, autocommit=True) as database:
        for statement in (
            "UPDATE matches_event SET seq = 0",
            "DELETE FROM matches_event",
            "TRUNCATE matches_event",
        ):
            with pytest.raises(psycopg.IntegrityError, match="append-only"):
                database.execute(statement)


def test_a_worker_killed_between_rounds_loses_no_result_and_seats_no_round_twice(cluster):
    def shown(player=None):
        return (player or host).http.get(route).raise_for_status().json()

    def play_round():
        """At each table, whoever came later resigns."""
        tables = {shown(player)["my_match"]: player for player in players}
        for match_id, player in tables.items():
            player.send(match_id, {"type": "resign"}).raise_for_status()

    with psycopg.connect(cluster.parts["postgres"].url, autocommit=True) as sql:
        host, worker = cluster.player(), cluster.parts["worker"]
        players = [cluster.player() for _player in range(4)]
        for player in (host, *players):
            player.http.headers.update(AS_THE_PROXY)
        [matches_before] = sql.execute(COUNT_MATCHES).fetchone()
        plan = {"name": "Cup", "table_size": 2, "rounds": 2, "turn_seconds": 600, "break_seconds": 3600}
        route = f"tournaments/{host.http.post('tournaments/', json=plan).json()['id']}/"
        for player in players:
            player.http.post(f"{route}join/").raise_for_status()
        host.http.post(f"{route}start/").raise_for_status()

        worker.kill()
        play_round()
        assert {row["points"] for row in shown()["standings"]} == {0}
        worker.launch()
        wait_for(lambda: shown()["next_round_at"], "the break")

        # The worker is held with the next round's matches made, and its sittings not yet stored.
        with psycopg.connect(cluster.parts["postgres"].url) as holder:
            holder.execute("LOCK TABLE tournaments_sitting IN EXCLUSIVE MODE")
            sql.execute("UPDATE tournaments_tournament SET next_round_at = now(), due_at = now()")
            wait_for(lambda: sql.execute(WAITING_TO_SEAT).fetchone(), "the worker to seat the round")
            worker.kill()
        assert shown()["round"] == 1
        worker.launch()
        wait_for(lambda: shown()["round"] == 2, "the second round")

        play_round()
        wait_for(lambda: shown()["status"] == "finished", "the end")
        assert [row["rounds"] for row in shown()["standings"]] in (
            [[12, 12], [12, 0], [0, 12], [0, 0]],
            [[12, 12], [0, 12], [12, 0], [0, 0]],
        )
        assert sql.execute(COUNT_MATCHES).fetchone() == (matches_before + 4,)


# Without retries, a request that would have stalled fails instead.
@pytest.mark.parametrize("proxy", ["lb_try_duration 5s"], indirect=True, ids=["no retries"])
def test_broken_uploads_take_no_web_process_out_of_the_proxy_but_dying_does(cluster, proxy):
    head = b"POST /api/v1/replays/ HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
    for _ in range(6):
        plain = create_connection(("127.0.0.1", proxy.base_url.port))
        with proxy.tls.wrap_socket(plain, server_hostname="localhost") as connection:
            connection.sendall(head + b"2\r\n{}\r\nnot a length\r\n")
            assert connection.recv(100).startswith((b"HTTP/1.1 4", b"HTTP/1.1 5"))
        assert proxy.get("/rules/").is_success
    cluster.parts["web-1"].kill()
    try:
        wait_for(lambda: all(proxy.get("/rules/").is_success for _ in range(20)), "the proxy to notice")
    finally:
        cluster.parts["web-1"].launch()
        cluster.parts["web-1"].wait_until_ready()


def test_someone_signs_up_and_plays_through_the_proxy_which_is_the_only_way_in(cluster, proxy):
    url = cluster.env["WILDCALL_URL"]
    assert httpx.get(f"{cluster.url}/rules/").headers["Location"] == f"{url}/rules/"
    assert "max-age" in proxy.get("/accounts/signup/").headers["Strict-Transport-Security"]

    def post(path, **form):
        return proxy.post(
            path, data=form | {"csrfmiddlewaretoken": proxy.cookies["csrftoken"]}, headers={"Origin": url}
        )

    assert (
        "Secure"
        in post("/accounts/signup/", username="Heron", password1="plum orchard 9").headers["Set-Cookie"]
    )
    match_id = post("/play/", bots=1, level="normal", target=0).headers["Location"].split("/")[2]
    address = f"{url.replace('https', 'wss')}/ws/matches/{match_id}/"
    cookie = {"Cookie": f"sessionid={proxy.cookies['sessionid']}"}
    with connect(address, ssl=proxy.tls, origin=url, additional_headers=cookie, proxy=None) as socket:
        while not receive(socket, "update")["view"]["hand"]:
            pass

    # A client cannot dodge a limit by naming another address.
    guesses = [
        proxy.get("/join/000000/", headers={"X-Forwarded-For": f"127.0.1.{number}"}) for number in range(125)
    ]
    assert 429 in {guess.status_code for guess in guesses}
