import asyncio
from threading import Event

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
        leaver.cancel()
        may_finish.set()
        return await asyncio.gather(first, *others)

    assert (asyncio.run(scene()), batches_seen) == ([None, 4, 3], [[0], [2, 3, 4]])
    assert "ZeroDivisionError" in caplog.text
