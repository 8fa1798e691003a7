from queue import Queue

from groundwork.countdowns import Countdowns

NEVER = 3600


def test_only_the_latest_countdown_of_a_key_runs_out_and_a_sooner_one_does_not_wait_for_a_later():
    countdowns = Countdowns(lambda: None)
    # Holding this, so that its own thread takes none of them.
    with countdowns._changed:
        countdowns.start("brought forward", NEVER)
        for key in ("cancelled", "put off", "left alone"):
            countdowns.start(key, 0)
        countdowns.cancel("cancelled")
        countdowns.start("put off", NEVER)
        countdowns.start("brought forward", 0)
        assert countdowns._take_run_out() == ["left alone", "brought forward"]
        assert countdowns._take_run_out() == []


def test_those_that_run_out_together_make_one_call_and_a_failed_call_stops_no_later_one():
    left_running = Queue()

    def send():
        left_running.put(set(countdowns._ends))
        raise ConnectionError

    countdowns = Countdowns(send)
    with countdowns._changed:
        for key, seconds in {"one": 0, "two": 0, "three": NEVER}.items():
            countdowns.start(key, seconds)
    assert left_running.get(timeout=60) == {"three"}
    countdowns.start("three", 0.01)
    assert left_running.get(timeout=60) == set()
