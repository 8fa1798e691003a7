"""A body over its limit is refused unread, and a file under it is checked in another process."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPResponse

import httpx
import psutil
import pytest

from games.api.codec import MAX_REQUEST_BYTES
from games.records.json_text import MAX_BYTES
from tests.support import junk
from tests.support.records import EXPORTS
from tests.support.server import PATIENCE, Server

FILE = (EXPORTS / "official.json").read_bytes()


@contextmanager
def begun(server, request_line, *headers):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(
            "\r\n".join([f"{request_line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()
        )
        yield connection


def answer_on(connection):
    (response := HTTPResponse(connection)).begin()
    return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("request_line", "most", "status"),
    [
        ("POST /api/v1/replays/?seat=1", MAX_BYTES, 400),
        ("POST /api/v1/matches/", MAX_REQUEST_BYTES, 400),
        ("POST /accounts/login/", MAX_REQUEST_BYTES, 413),
        ("GET /healthz", MAX_REQUEST_BYTES, 413),
        ("PUT /nowhere", MAX_REQUEST_BYTES, 413),
    ],
)
def test_a_body_over_the_limit_is_refused_before_a_byte_of_it_is_sent(server, request_line, most, status):
    with begun(server, request_line, f"Content-Length: {most + 1}") as connection:
        answered, text = answer_on(connection)
    message = f"A request may be {most} bytes at most."
    assert answered == status
    assert text == message or json.loads(text) == {"error": {"code": "invalid", "message": message}}


def test_a_client_that_asks_first_is_not_told_to_go_on(server):
    with begun(server, "POST /play/", "Content-Length: 500000000", "Expect: 100-continue") as connection:
        received = connection.makefile("rb").read()
    assert received.startswith(b"HTTP/1.1 413")
    assert b"100 Continue" not in received


def test_a_body_in_chunks_is_refused_as_it_passes_the_limit_and_cut_off_if_it_goes_on(server):
    chunk = b"10001\r\n" + b"x" * 0x10001 + b"\r\n"
    with begun(server, "POST /api/v1/matches/", "Transfer-Encoding: chunked") as connection:
        connection.sendall(chunk)
        assert answer_on(connection)[0] == 400
        with pytest.raises(ConnectionError):
            connection.sendall(chunk * 1000)


def test_a_client_that_sends_everything_before_it_reads_still_learns_why(server):
    client = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    client.request("POST", "/api/v1/replays/", b" " * (MAX_BYTES + 1))
    assert json.load(client.getresponse())["error"]["code"] == "invalid"


def test_a_file_may_come_in_chunks(server):
    answer = httpx.post(
        f"{server.url}/api/v1/replays/", content=iter([FILE[:99], FILE[99:]]), timeout=PATIENCE
    )
    assert answer.json()["frames"]


@pytest.mark.end_to_end
def test_files_sent_at_once_all_get_their_verdict_from_two_other_processes(tmp_path):
    def send(body):
        return httpx.post(f"{server.url}/api/v1/replays/", content=body, timeout=PATIENCE).status_code

    with Server(tmp_path) as server, ThreadPoolExecutor(5) as threads:
        bodies = [*[junk.KINDS["empty events"](MAX_BYTES)] * 4, FILE]
        assert list(threads.map(send, bodies)) == [400, 400, 400, 400, 200]
        children = psutil.Process(server.process.pid).children()
        assert sum("spawn_main" in " ".join(child.cmdline()) for child in children) in (1, 2)
