import socket
from contextlib import ExitStack
from unittest.mock import Mock

from twisted.internet import tcp
from twisted.internet.testing import MemoryReactorClock

from wildcall.serving import listening


def test_a_crowd_waits_in_the_backlog_and_is_accepted_a_few_at_a_time():
    factory = Mock(**{"buildProtocol.return_value": None})
    port = tcp.Port(0, factory, listening.BACKLOG, "127.0.0.1", MemoryReactorClock())
    port.startListening()
    listening.accept_gradually(port)
    with port.socket, ExitStack() as crowd:
        for _ in range(60):
            crowd.enter_context(socket.create_connection(("127.0.0.1", port.getHost().port)))
        for turn in (1, 2, 3):
            port.doRead()
            assert factory.buildProtocol.call_count == turn * listening.MOST_AT_A_TIME
