"""Each folder in killed/ holds a site of a release, as `kill -9` left it. Never edit one."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest

from games.records import export
from games.records.verify import verify
from tests.releases import databases
from tests.releases.record import KILLED
from tests.releases.test_upgrading import only_the_fields_of
from tests.releases.under_way import play_out_together, seat_from_queue
from tests.support.receivers import MailServer
from tests.support.server import Player, Server, wait_for

DAY = re.compile(r"\d{4}-\d\d-\d\d(?=[ T]\d\d:)")


def as_of_two_days_ago(sql, facts):
    """Or its invitation would expire as the recording grows old."""
    recorded = date.fromisoformat(DAY.search(facts)[0])
    shift = datetime.now(UTC).date() - timedelta(days=2) - recorded
    return [DAY.sub(lambda day: str(date.fromisoformat(day[0]) + shift), text) for text in (sql, facts)]


@pytest.mark.parametrize("release", sorted(folder.name for folder in KILLED.iterdir()))
@pytest.mark.parametrize("kind", databases.KINDS)
@pytest.mark.end_to_end
def test_matches_play_on_and_notices_go_out_after_an_upgrade(release, kind, tmp_path):
    sql, facts = as_of_two_days_ago(
        *((KILLED / release / f"{kind}.{suffix}").read_text("utf-8") for suffix in ("sql", "json"))
    )
    with MailServer() as smtp, databases.empty(kind, tmp_path) as database:
        database.load(sql)
        settings = {"EMAIL_URL": f"smtp://127.0.0.1:{smtp.port}", "WILDCALL_PAUSE_SCALE": "0"}
        with Server(tmp_path, **settings, **database.settings) as site:
            carry_on(site, smtp, **json.loads(facts))
            assert " ERROR " not in site.output()


def carry_on(site, smtp, *, keys, logs, ranked, daily, bots, invitation, reviewed):
    first, second, third = (Player(site, **each) for each in keys)

    def has_had_mail_about(match_id):
        return any(f"/m/{match_id}/" in mail.get_content() for _, mail in smtp.received)

    wait_for(lambda: has_had_mail_about(invitation), "the e-mail that was waiting")
    wait_for(lambda: has_had_mail_about(daily), "the notice that was not yet due")
    wait_for(lambda: first.http.get(f"matches/{reviewed}/review/").json()["review"], "the review")
    for match_id, log in logs.items():
        assert only_the_fields_of(log, first.events(match_id)[: len(log)]) == log

    for players, match_id in [([first, second], ranked), ([first, second], daily), ([first], bots)]:
        play_out_together(players, match_id)
        assert verify(export.read(players[0].http.get(f"matches/{match_id}/export/").content))
        assert "timed_out" not in {event["type"] for event in players[0].events(match_id)}
    wait_for(lambda: first.http.get(f"matches/{ranked}/ratings/").json()["status"] == "rated", "ratings")

    assert second.http.post(f"matches/{invitation}/join/").json()["status"] == "playing"
    assert third.http.get("pools/short-daily/ticket/").is_success
    assert third.match(seat_from_queue([first], "short-daily"))["view"]["seat"] is not None
