import asyncio
from threading import Event
from unittest.mock import Mock

from django.db import connections

from accounts.models import User
from games.api.sockets.pacing import giving_way
from games.api.sockets.threads import Batches


def test_jobs_that_wait_go_together_and_neither_a_fault_nor_a_cancelled_job_stops_the_rest(caplog):
    batches_seen, may_finish = [], Event()

    def divide(numbers):
        batches_seen.append(numbers)
        may_finish.wait(60)
        return [12 // number for number in numbers]

    async def scene():
        batches = Batches(divide)
        first = asyncio.create_task(batches.run(0))
        while not batches_seen:
            await asyncio.sleep(0.001)
        leaver, *others = [asyncio.create_task(batches.run(number)) for number in (2, 3, 4)]
        await asyncio.sleep(0)
        assert not batches.is_idle.is_set()
        leaver.cancel()
        may_finish.set()
        results = await asyncio.gather(first, *others)
        assert batches.is_idle.is_set()
        return results

    assert (asyncio.run(scene()), batches_seen) == ([None, 4, 3], [[0], [2, 3, 4]])
    assert "ZeroDivisionError" in caplog.text


def test_reads_give_way_to_moves_but_not_for_ever_nor_with_a_lock_in_hand(db, monkeypatch):
    never_clear = Mock(wraps=Event())
    # The test itself is in a transaction.
    giving_way(never_clear, User.objects.count)
    assert never_clear.wait.call_count == 0
    with monkeypatch.context() as patch:
        patch.setattr(connections["default"], "in_atomic_block", False)
        assert giving_way(never_clear, lambda: [User.objects.count() for _ in range(3)]) == [0, 0, 0]
    assert never_clear.wait.call_count == 1
