"""Servers that hang or fill up instead of dying, and servers that refuse the site at its start."""

import asyncio
import json
import re
import subprocess
from pathlib import Path

import httpx
import psycopg
import pytest
import redis

from games.matches.live.publisher import Parcel
from tests.support import programs
from tests.support.certificates import self_signed
from tests.support.server import PATIENCE, WILDCALL, Server, receive, wait_for
from tests.support.services import free_port, postgres, redis_server
from wildcall.serving.redis_layer import RedisChannelLayer

pytestmark = pytest.mark.xdist_group("slow faults")

SEND_A_TASK = "from wildcall.tasks import answer; answer.apply_async(['play'])"
PRINT_LAYER_CONFIG = (
    "import json; from wildcall.settings import *; print(json.dumps(CHANNEL_LAYERS['default']['CONFIG']))"
)


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with postgres() as database, redis_server() as broker:
        variables = {"DATABASE_URL": database.url, "REDIS_URL": broker.url, "WILDCALL_PAUSE_SCALE": "0"}
        with Server(
            tmp_path_factory.mktemp("site"), is_first_start=True, is_seeded=True, **variables
        ) as server:
            server.parts = {"database": database, "redis": broker}
            yield server


def health(server):
    response = httpx.get(f"{server.url}/healthz?web", timeout=PATIENCE)
    status = response.json()["status"]
    assert response.status_code == (200 if status == "ok" else 503)
    return status


def wait_until_well(server):
    wait_for(lambda: health(server) == "ok", "the site to be well")


def in_a_shell(server, code):
    return server.run("shell", "--no-imports", "--command", code)


@pytest.mark.parametrize("part", ["database", "redis"])
def test_a_frozen_server_is_named_while_it_is_frozen_and_play_goes_on_afterwards(hosted, part):
    wait_until_well(hosted)
    player = hosted.player()
    match_id = player.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3})
    with player.socket(match_id) as socket:
        receive(socket, "update")
        with hosted.parts[part].frozen():
            assert [health(hosted), health(hosted)] == [f"{part}_unreachable"] * 2
    wait_until_well(hosted)
    assert player.play_out(match_id)[-1]["status"] == "finished"


def test_the_workers_of_one_process_keep_their_connections_to_redis(tmp_path):
    def every_queue_has_answered():
        text = httpx.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {token}"}).text
        return not re.search(r"^wildcall_worker_silence.*Inf", text, re.M)

    token = "a token of twenty or more"
    with (
        redis_server() as broker,
        Server(tmp_path, REDIS_URL=broker.url, WILDCALL_METRICS_TOKEN=token) as server,
    ):
        wait_for(every_queue_has_answered, "the workers")
        assert "WARNING" not in server.output()


def test_no_client_of_redis_waits_for_ever(hosted):
    async def send_parcel(layer):
        await asyncio.wait_for(layer.group_send_all([Parcel("table", {})]), PATIENCE)

    async def subscribe(layer):
        await asyncio.wait_for(layer.new_channel(), PATIENCE)

    config = json.loads(in_a_shell(hosted, PRINT_LAYER_CONFIG).stdout)
    player = hosted.player()
    with hosted.parts["redis"].frozen():
        assert player.http.get("me/").status_code == 500
        assert "Timeout" in in_a_shell(hosted, SEND_A_TASK).stderr
        for use in (send_parcel, subscribe):
            with pytest.raises(redis.TimeoutError):
                asyncio.run(use(RedisChannelLayer(**config)))


def test_a_redis_that_is_full_and_a_database_that_only_reads_are_named(hosted):
    wait_until_well(hosted)
    with redis.from_url(hosted.parts["redis"].url) as broker:
        broker.config_set("maxmemory", 1)
        try:
            assert health(hosted) == "redis_unwritable"
        finally:
            broker.config_set("maxmemory", 0)
    with psycopg.connect(hosted.parts["database"].url, autocommit=True) as database:
        for setting, status in [("on", "database_unwritable"), ("off", "ok")]:
            database.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
            database.execute("SELECT pg_reload_conf()")
            wait_for(lambda status=status: health(hosted) == status, status)


def test_a_full_disk_is_named_at_once_and_forgotten_when_there_is_room(tmp_path):
    own_mounts = [programs.find("unshare"), "--map-root-user", "--mount"]
    if subprocess.run([*own_mounts, "true"], capture_output=True).returncode:
        pytest.skip("This user may not mount a small disk of their own.")
    script = 'mount -t tmpfs -o size=16m small small && cp data/* small && WILDCALL_DATA=small exec "$@"'
    (tmp_path / "small").mkdir()
    with Server(tmp_path, command=[*own_mounts, "sh", "-c", script, "sh", *WILDCALL]) as server:
        wait_until_well(server)
        filler = Path(f"/proc/{server.process.pid}/cwd/small/filler")
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(16 * 2**20))
        assert health(server) == "disk_full"
        filler.unlink()
        assert health(server) == "ok"


@pytest.mark.parametrize(
    ("name", "mistake", "reason"),
    [
        ("DATABASE_URL", lambda url: f"{url}x", 'database "postgresx" does not exist'),
        ("DATABASE_URL", lambda url: f"{url}?ssl=true", 'invalid connection option "ssl"'),
        ("REDIS_URL", lambda url: url.replace("//", "//me:hunter2@"), "invalid username-password"),
        ("REDIS_URL", lambda url: f"{url}99", "out of range"),
    ],
    ids=["database", "option", "password", "number"],
)
def test_a_server_that_refuses_a_setting_stops_the_start_with_its_reason(
    hosted, tmp_path, name, mistake, reason
):
    site = Server(tmp_path, is_first_start=True, WILDCALL_URL=hosted.url, WILDCALL_SECRET_KEY="abcde" * 10)
    site.env = hosted.env | site.env | {name: mistake(hosted.env[name])}
    for command in (["serve", "--port", "0"], ["beat"]):
        [line] = site.run(*command).stderr.splitlines()
        assert (name in line, reason in line, "hunter2" in line) == (True, True, False)


def test_a_redis_certificate_is_checked_at_the_start_and_by_celery(tmp_path):
    (certificate, key), port = self_signed(tmp_path), free_port()
    tls = ["--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key]
    with redis_server(*tls, "--tls-auth-clients", "no"):
        for url in (f"rediss://localhost:{port}", f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}"):
            site = Server(tmp_path, REDIS_URL=url)
            [line] = site.run("serve", "--port", "0").stderr.splitlines()
            assert "?ssl_ca_certs=FILE" in line
            assert "CERTIFICATE_VERIFY_FAILED" in in_a_shell(site, SEND_A_TASK).stderr
        trusting = f"rediss://localhost:{port}/0?ssl_ca_certs={certificate}"
        with Server(tmp_path, is_seeded=True, REDIS_URL=trusting, WILDCALL_PAUSE_SCALE="0") as server:
            player = server.player()
            match_id = player.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3})
            assert player.play_out(match_id)[-1]["status"] == "finished"
