from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from games.game_nights.slots import Slot

FRIDAY, SATURDAY, SUNDAY = 4, 5, 6


def utc(text):
    return datetime.fromisoformat(f"2030-{text}Z")


@pytest.mark.parametrize(
    ("zone", "weekday", "at", "moments"),
    [
        pytest.param(
            "Europe/Berlin", FRIDAY, "19:30", ["03-29 18:30", "04-05 17:30"], id="clocks go forward"
        ),
        pytest.param("Europe/Berlin", FRIDAY, "19:30", ["10-25 17:30", "11-01 18:30"], id="clocks go back"),
        pytest.param(
            "Europe/Berlin", SUNDAY, "02:30", ["03-24 01:30", "03-31 01:30", "04-07 00:30"], id="skipped time"
        ),
        pytest.param(
            "Europe/Berlin",
            SUNDAY,
            "02:30",
            ["10-20 00:30", "10-27 00:30", "11-03 01:30"],
            id="repeated time",
        ),
        pytest.param(
            "America/Nuuk",
            SATURDAY,
            "23:30",
            ["03-24 01:30", "03-31 01:30", "04-07 00:30"],
            id="past midnight",
        ),
        pytest.param(
            "Australia/Lord_Howe", FRIDAY, "20:00", ["04-05 09:00", "04-12 09:30"], id="half an hour"
        ),
    ],
)
def test_it_comes_once_a_week_by_the_wall_clock(zone, weekday, at, moments):
    slot, moments = Slot(weekday, time.fromisoformat(at), ZoneInfo(zone)), list(map(utc, moments))
    assert [slot.next_after(moment - timedelta(seconds=1)) for moment in moments] == moments
    assert [slot.next_after(moment) for moment in moments[:-1]] == moments[1:]


def test_a_time_that_happens_twice_does_not_come_again_an_hour_later():
    slot = Slot(SUNDAY, time(2, 30), ZoneInfo("Europe/Berlin"))
    assert slot.next_after(utc("10-27 01:15")) == utc("11-03 01:30")
