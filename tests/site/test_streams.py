"""A streamed answer through the real server, with a view that counts the pieces that it has made."""

import socket
import sys
import time

import httpx
import pytest

from tests.support.programs import ROOT
from tests.support.server import PATIENCE, Server, wait_for

pytestmark = pytest.mark.xdist_group("streams")

PIECES, PIECE_BYTES = 2000, 50_000
SITE = f"""
import sys
from pathlib import Path
import django
django.setup()
from games.api.views import players
from wildcall.cli import main

def exports_of(matches):
    for number in range({PIECES}):
        with Path("made").open("a") as made:
            made.write(".")
        if number == 3 and Path("fail").exists():
            raise RuntimeError("The database has gone.")
        yield "x" * ({PIECE_BYTES} - 3)

players.exports_of = exports_of
main()
"""


@pytest.fixture(scope="module")
def streaming(tmp_path_factory):
    folder = tmp_path_factory.mktemp("streaming")
    (folder / "site.txt").write_text(SITE)
    variables = {"DJANGO_SETTINGS_MODULE": "wildcall.settings", "PYTHONPATH": str(ROOT)}
    with Server(folder, command=[sys.executable, "site.txt"], **variables) as server:
        yield server


def made_once_still(server):
    made = server.folder / "made"
    wait_for(made.exists)
    while True:
        before = made.stat().st_size
        time.sleep(0.5)
        if made.stat().st_size == before:
            return before


@pytest.mark.end_to_end
def test_no_more_is_made_than_the_client_takes_and_meanwhile_others_are_served(streaming):
    player = streaming.player()
    (streaming.folder / "made").unlink(missing_ok=True)
    small_buffer = httpx.HTTPTransport(socket_options=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**18)])
    with (
        httpx.Client(transport=small_buffer, timeout=PATIENCE) as client,
        client.stream(
            "GET",
            f"{streaming.url}/api/v1/me/export/",
            headers=player.headers | {"Accept-Encoding": "identity"},
        ) as response,
    ):
        assert made_once_still(streaming) < PIECES / 4
        assert player.http.get("me/").is_success
        assert sum(map(len, response.iter_raw())) == PIECES * PIECE_BYTES


@pytest.mark.end_to_end
def test_a_client_that_hangs_up_ends_the_work(streaming):
    (streaming.folder / "made").unlink(missing_ok=True)
    logged = len(streaming.output())
    with streaming.player().http.stream("GET", "me/export/", headers={"Accept-Encoding": "identity"}):
        made_once_still(streaming)
    assert made_once_still(streaming) < PIECES / 2
    assert " ERROR " not in streaming.output()[logged:]


@pytest.mark.end_to_end
def test_a_failure_on_the_way_cuts_the_answer_off_so_that_it_cannot_pass_for_whole(streaming):
    player = streaming.player()
    (streaming.folder / "fail").touch()
    try:
        for _ in range(2):
            with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
                player.http.get("me/export/")
    finally:
        (streaming.folder / "fail").unlink()
