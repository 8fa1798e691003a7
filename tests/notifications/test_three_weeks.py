from datetime import UTC, datetime, time

import pytest

from games.engine.commands import Play
from games.engine.events import TimedOut
from games.matches import log
from games.matches.clock import daily
from games.matches.live import presence
from games.matches.lobby import creating, seating
from games.matches.queries.access import viewer_of
from games.notifications import push
from games.notifications.models import Delivery, Preferences
from tests.notifications.conftest import give_address, subject_of
from tests.support.factories import deal, state_of, submit, table_settings
from tests.support.travelling import TravellingSite

# In UTC. Berlin's clocks go forward on 03-31. A turn is two days, with a reminder 12 hours before its end.
EXPECTED = """
03-18 12:00 push cy: You are invited to play with ana, ben
03-18 12:05 mail ben: You are invited to play with ana, cy
03-18 18:00 push ana: Your turn against ben, cy
03-18 18:00 push cy: Your match against ana, ben has started
03-18 18:05 mail ana: Your turn against ben, cy
03-18 18:05 mail ben: Your match against ana, cy has started
03-19 09:05 mail ben: Your turn against ana, cy
03-20 21:05 mail ben: Time is running low against ana, cy
03-21 08:00 push cy: Your turn against ana, ben
03-23 06:00 push cy: Time is running low against ana, ben
03-23 18:00 push ana: Your turn against ben, cy
03-23 18:00 push cy: Your time ran out against ana, ben
03-23 18:05 mail ana: Your turn against ben, cy
03-24 10:05 mail ben: Your turn against ana, cy
03-29 22:05 mail ben: Time is running low against ana, cy
03-30 09:00 push cy: Your turn against ana, ben
03-31 06:00 mail ana: Your turn against ben, cy
03-31 06:00 push ana: Your turn against ben, cy
04-01 10:00 push cy: Your turn against ana, ben
04-07 22:00 push cy: Time is running low against ana, ben
04-08 09:00 push ana: Your turn against ben, cy
04-08 09:05 mail ana: Your turn against ben, cy
04-08 13:00 push cy: Your match against ana, ben has ended
04-08 13:05 mail ben: Your match against ana, cy has ended
"""


@pytest.mark.slow
def test_three_players_get_exactly_the_right_notices_over_three_eventful_weeks(
    clock, smtp, pushes, ana, ben, cy
):
    def play(moment, player, card):
        site.run_until(moment)
        return submit(match, player, Play(card, uno=True))

    clock.move_to(datetime(2030, 3, 18, 12, tzinfo=UTC))
    site = TravellingSite(clock)
    ana.time_zone = "Europe/Berlin"
    ana.save()
    Preferences.objects.create(player=ana, quiet_from=time(22), quiet_until=time(8))
    for player in (ana, ben, cy):
        give_address(player, verified=player != cy)
    for player in (ana, cy):
        push.subscribe(player, **pushes.new_browser(player.username))

    settings = table_settings({"target": 0}, pace="daily", turn_seconds=2 * 86_400)
    match = creating.create_match(ana, settings, [creating.invited_seat(ana, name) for name in ("ben", "cy")])
    site.run_until("03-18 18:00")
    for player in (ben, cy):
        seating.join(match.id, player)
    deal(match, ["R1 R2 R3 R4", "R6 R7 G1 G2", "R8 R9 G6"], draw="B0 Y0")
    play("03-19 09:00", ana, "R1")

    # The push for this turn is handed to the broker, and lost with it.
    play("03-21 08:00", ben, "R6")
    site.run_for(seconds=19)
    clock.advance(1)
    site.sweep()
    assert [message.headers["task"] for message in site.empty_broker()] == [
        "games.notifications.tasks.send_due"
    ]
    site.restart()

    # Ten hours of outage put cy's timeout off from 08:00 to 18:00.
    site.run_until("03-22 08:00")
    site.web_is_down_until("03-22 18:00")

    # A vacation that ends by itself, with a day of ben's turn left.
    play("03-24 10:00", ana, "R2")
    site.run_until("03-25 10:00")
    daily.start_vacation(ben, days=4)
    play("03-30 09:00", ben, "R7")
    site.restart()

    # At midnight in Berlin, in the night that is an hour short.
    play("03-30 23:00", cy, "R8")

    # Nothing of ben's fits, so he is not disturbed. Then cy goes away, and comes back early.
    play("04-01 10:00", ana, "R3")
    site.run_until("04-01 12:00")
    daily.start_vacation(cy, days=9)
    site.run_until("04-06 12:00")
    daily.end_vacation(cy)
    play("04-08 09:00", cy, "R9")
    last = play("04-08 13:00", ana, "R4")
    presence.note_seen(viewer_of(match.id, ana), last.seq)
    site.run_for(days=3)

    told = [f"{at:%m-%d %H:%M} push {name}: {content['title']}" for at, name, content in pushes.received]
    told += [
        f"{at:%m-%d %H:%M} mail {mail['To'].partition('@')[0]}: {subject_of(mail)}"
        for at, mail in smtp.received
    ]
    assert sorted(told) == EXPECTED.strip().splitlines()
    deadlines = [content["body"] for _, name, content in pushes.received if name == "ana"]
    assert deadlines[1:3] == ["Move by Mon 25 Mar, 19:00 CET.", "Move by Tue 2 Apr, 01:00 CEST."]

    entries = log.read(match.id)
    timeouts = [
        (f"{entry.at:%m-%d %H:%M:%S}", entry.event.seat)
        for entry in entries
        if isinstance(entry.event, TimedOut)
    ]
    assert timeouts == [("03-23 18:00:00", 2)]
    assert (state_of(match).places, state_of(match).scores) == ((1, 2, 3), (9, 0, 0))
    assert not Delivery.objects.exists()
