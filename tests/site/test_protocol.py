"""Messages go straight into the socket, without Twisted's usual wait for room."""

import asyncio
import socket
from contextlib import suppress

import pytest
from autobahn.twisted.websocket import WebSocketServerFactory
from twisted.internet import tcp
from twisted.internet.error import ConnectionClosed
from twisted.internet.testing import MemoryReactorClock
from websockets.frames import Frame, Opcode

from wildcall.serving.protocol import SocketProtocol


def frame(text):
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def received_by(client):
    received = b""
    with suppress(BlockingIOError):
        while True:
            received += client.recv(1_000_000)
    return received


@pytest.fixture
def ends():
    ours, theirs = socket.socketpair()
    reactor, protocol = MemoryReactorClock(), SocketProtocol()
    protocol.factory = WebSocketServerFactory(reactor=reactor)
    transport = tcp.Connection(ours, protocol, reactor)
    transport.connected, transport.getPeer, transport.getHost = True, ours.getpeername, ours.getsockname
    transport.setTcpNoDelay = lambda enabled: None
    protocol.makeConnection(transport)
    protocol.state, protocol.websocket_version, protocol.client_addr = protocol.STATE_OPEN, 13, None
    theirs.setblocking(False)
    with ours, theirs:
        yield protocol, theirs, reactor.writers


@pytest.mark.parametrize("length", [2, 125, 126, 65_535, 65_536])
def test_a_message_arrives_without_a_turn_of_the_event_loop(ends, length):
    protocol, client, waiting_for_room = ends
    protocol.maxMessagePayloadSize = 100
    text = "é" + "x" * (length - 2)
    protocol.handle_reply({"type": "websocket.send", "text": text})
    assert received_by(client) == frame(text)
    assert not waiting_for_room


def test_a_message_does_not_overtake_what_autobahn_wrote_before_it(ends):
    protocol, client, _ = ends
    protocol.sendPing()
    protocol.serverSend("hello")
    protocol.transport.doWrite()
    assert received_by(client) == Frame(Opcode.PING, b"").serialize(mask=False) + frame("hello")


def test_a_flood_is_read_in_small_pieces_with_rests_between(ends):
    async def flood():
        protocol.transport.startReading()
        client.sendall(Frame(Opcode.TEXT, b"x").serialize(mask=True) * 1000)
        protocol.transport.doRead()

    (protocol, client, _), heard = ends, []
    protocol.onMessage = lambda payload, is_binary: heard.append(payload)
    protocol.inside_message, protocol.current_frame = False, None
    asyncio.run(flood())
    assert 0 < len(heard) < 1000
    assert not protocol.transport.reactor.readers


def test_a_slow_reader_gets_everything_in_order(ends):
    protocol, client, waiting_for_room = ends
    messages, received = [f"{number} " * 20_000 for number in range(30)], b""
    for message in messages:
        protocol.serverSend(message)
    assert waiting_for_room
    while waiting_for_room:
        received += received_by(client)
        protocol.transport.doWrite()
    assert received + received_by(client) == b"".join(map(frame, messages))


@pytest.mark.parametrize("who_ends_it", ["client", "server"])
def test_the_event_loop_learns_that_a_connection_has_ended(ends, who_ends_it):
    protocol, client, waiting_for_room = ends
    protocol.serverSend("hello")
    if who_ends_it == "client":
        client.close()
        protocol.serverSend("anybody there?")
    else:
        protocol.transport.loseConnection()
    assert waiting_for_room == {protocol.transport}
    assert isinstance(protocol.transport.doWrite(), ConnectionClosed)
