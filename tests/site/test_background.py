from itertools import pairwise
from threading import Thread

from kombu import Connection

from tests.support.server import PATIENCE
from wildcall.celery import app
from wildcall.serving import local_broker
from wildcall.serving.scheduling import new_beat


def test_a_waiting_worker_is_woken_by_a_task_for_its_queue(monkeypatch):
    polls, received = [], []
    monkeypatch.setattr("kombu.transport.virtual.base.sleep", polls.append)
    with app.connection() as worker, Connection(transport=local_broker.Transport) as sender:
        queue = worker.SimpleQueue("mine")
        waiting = Thread(target=lambda: received.append(queue.get().payload), daemon=True)
        waiting.start()
        sender.SimpleQueue("another").put("not this")
        waiting.join(0.05)
        sender.SimpleQueue("mine").put("this")
        waiting.join(PATIENCE)
    assert (received, polls) == (["this"], [])


def test_no_two_sweeps_start_together(clock):
    starts = [entry.last_run_at.microsecond for entry in new_beat().scheduler.schedule.values()]
    assert min(later - earlier for earlier, later in pairwise(sorted(starts))) > 50_000
