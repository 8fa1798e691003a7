from threading import Timer

import pytest
from django.conf import settings
from kombu import Connection

from tests.support.server import PATIENCE


def connect():
    return Connection(transport=settings.CELERY_BROKER_TRANSPORT)


def test_a_waiting_worker_is_woken_by_a_task_for_its_queue(monkeypatch):
    def send():
        with connect() as sender:
            sender.SimpleQueue("another").put("not this")
            sender.SimpleQueue("mine").put("this")

    monkeypatch.setattr("kombu.transport.virtual.base.sleep", lambda seconds: pytest.fail("It polled."))
    with connect() as worker:
        queue = worker.SimpleQueue("mine")
        with pytest.raises(queue.Empty):
            queue.get(timeout=0.01)
        Timer(0.05, send).start()
        assert queue.get(timeout=PATIENCE).payload == "this"
