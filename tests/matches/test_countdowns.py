from queue import Queue

from games.matches.countdowns import Countdowns

NEVER = 3600


def test_only_the_latest_countdown_of_a_key_runs_out_and_a_sooner_one_does_not_wait_for_a_later():
    due = Queue()
    countdowns = Countdowns(due.put)
    countdowns.start("brought forward", NEVER)
    # Holding this, so that none can run out before it is changed.
    with countdowns._changed:
        for key in ("cancelled", "put off"):
            countdowns.start(key, 0)
        countdowns.cancel("cancelled")
        countdowns.start("put off", NEVER)
        countdowns.start("brought forward", 0)
    assert due.get(timeout=60) == "brought forward"
    countdowns.start("last", 0.01)
    assert due.get(timeout=60) == "last"


def test_a_broker_that_is_down_stops_no_later_countdown():
    due = Queue()

    def send(key):
        if key == "lost":
            raise ConnectionError
        due.put(key)

    countdowns = Countdowns(send)
    countdowns.start("lost", 0)
    countdowns.start("next", 0.01)
    assert due.get(timeout=60) == "next"
