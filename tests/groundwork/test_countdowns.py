from queue import Queue

from groundwork.countdowns import Countdowns

NEVER = 3600


def test_only_the_latest_countdown_of_a_key_runs_out_and_a_sooner_one_does_not_wait_for_a_later(clock):
    countdowns = Countdowns(lambda: None)
    # Holding this, so that its own thread takes none of them.
    with countdowns._changed:
        countdowns.start("brought forward", NEVER)
        for key in ("cancelled", "put off", "left alone"):
            countdowns.start(key, 0)
        countdowns.cancel("cancelled")
        countdowns.start("put off", NEVER)
        countdowns.start("brought forward", 0)
        assert countdowns._take_run_out() == {}
        clock.advance(0.1)
        assert countdowns._take_run_out().keys() == {"left alone", "brought forward"}
        assert countdowns._take_run_out() == {}


def test_processes_that_count_under_one_name_make_one_call_for_a_tick(clock):
    calls = Queue()
    web, worker = (Countdowns(lambda: calls.put("sweep"), shared_name="sweep") for _ in range(2))
    other = Countdowns(lambda: calls.put("other"), shared_name="other")
    for countdowns in (web, worker, other):
        countdowns.start("a match", 0.01)
    [tick] = {*web._ends.values(), *worker._ends.values()}
    clock.advance(0.1)
    assert {calls.get(timeout=60), calls.get(timeout=60)} == {"sweep", "other"}
    assert not web._is_first_at(tick)
    assert not worker._is_first_at(tick)

    # One that is overdue goes by the next tick, which nobody has had yet.
    worker.start("a match", -0.1)
    clock.advance(0.1)
    assert calls.get(timeout=60) == "sweep"


def test_those_that_run_out_together_make_one_call_and_a_failed_call_stops_no_later_one(clock):
    left_running = Queue()

    def send():
        left_running.put(set(countdowns._ends))
        raise ConnectionError

    countdowns = Countdowns(send)
    for key, seconds in {"one": 0, "two": 0, "three": NEVER}.items():
        countdowns.start(key, seconds)
    clock.advance(0.1)
    assert left_running.get(timeout=60) == {"three"}
    countdowns.start("three", 0.01)
    clock.advance(0.1)
    assert left_running.get(timeout=60) == set()
