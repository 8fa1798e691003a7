"""Messages go straight into the socket, without Twisted's usual wait for room."""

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


def test_a_message_arrives_without_a_turn_of_the_event_loop(ends):
    protocol, client, waiting_for_room = ends
    protocol.serverSend("hello")
    assert client.recv(100) == frame("hello")
    assert not waiting_for_room


def test_a_slow_reader_gets_everything_in_order(ends):
    protocol, client, waiting_for_room = ends
    messages, received = [f"{number} " * 20_000 for number in range(30)], b""
    for message in messages:
        protocol.serverSend(message)
    assert waiting_for_room
    while waiting_for_room:
        received += client.recv(1_000_000)
        protocol.transport.doWrite()
    with suppress(BlockingIOError):
        received += client.recv(1_000_000)
    assert received == b"".join(map(frame, messages))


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
