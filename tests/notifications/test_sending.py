"""What mail servers and push services answer, and what lifts a hold."""

import json
from datetime import UTC, datetime, time

import pytest
from django.utils.http import urlsafe_base64_decode

from games.matches.clock import daily
from games.notifications.models import Delivery, Preferences
from tests.notifications.test_notices import bens_turn, on_every_channel

HELD = {"site": 1, "email": 0, "push": 0}


@pytest.fixture
def night(told, client, ana, ben):
    """It is just after midnight, and Ben's news waits until eight."""
    Preferences.objects.create(player=ben, quiet_from=time(22), quiet_until=time(8))
    bens_turn(ana, ben)
    assert told(minutes=10) == HELD
    client.force_login(ben)


def save_preferences(client, **fields):
    form = {"time_zone": "UTC", "turn.site": "on", "turn.email": "on", "turn.push": "on"} | fields
    assert client.post("/account/notifications/", form).status_code == 302


@pytest.mark.parametrize("hours", [{}, {"quiet_from": "13:00", "quiet_until": "15:00"}])
def test_what_was_held_goes_out_once_quiet_hours_are_removed_or_moved(night, told, client, hours):
    save_preferences(client, **hours)
    assert told(seconds=2) == on_every_channel(1)


def test_what_was_held_waits_just_until_the_new_end_of_quiet_hours(night, told, client):
    save_preferences(client, quiet_from="22:00", quiet_until="00:20")
    assert told(minutes=9) == HELD
    assert told(minutes=2) == on_every_channel(1)


def test_what_was_held_goes_out_on_moving_to_where_it_is_day(night, told, client):
    client.patch("/api/v1/me/settings/", {"time_zone": "Asia/Tokyo"}, "application/json")
    assert told(seconds=2) == on_every_channel(1)


def test_what_was_held_goes_out_on_coming_back_early(told, ana, ben):
    daily.start_vacation(ben, days=2)
    bens_turn(ana, ben)
    assert told(minutes=10) == HELD
    daily.end_vacation(ben)
    assert told(seconds=2) == on_every_channel(1)


@pytest.mark.slow
@pytest.mark.parametrize("step", ["sender", "recipient", "message"])
@pytest.mark.parametrize(("answer", "attempts"), [("550 No", 1), ("451 Later", 6)])
def test_mail_is_tried_again_unless_it_was_refused_for_good(told, smtp, ana, ben, step, answer, attempts):
    smtp.answer, smtp.refuses = answer, step
    bens_turn(ana, ben)
    assert (told()["email"], smtp.requests, Delivery.objects.exists()) == (0, attempts, attempts > 1)


@pytest.mark.slow
@pytest.mark.parametrize("status", [406, 429, 503])
@pytest.mark.parametrize("retry_after", ["7200", "Tue, 01 Jan 2030 02:00:20 GMT"])
def test_a_push_service_is_left_alone_for_as_long_as_it_asks(told, pushes, ana, ben, cy, status, retry_after):
    pushes.status, pushes.retry_after = status, retry_after
    bens_turn(ana, ben)
    told()
    pushes.status = 201
    bens_turn(cy, ben)
    assert (told()["push"], pushes.requests) == (0, 1)
    assert told(minutes=1)["push"] == 2


@pytest.mark.parametrize("retry_after", [None, "soon", "-5", "9" * 5000], ids=lambda text: str(text)[:5])
def test_a_throttled_push_with_no_readable_wait_is_retried_as_usual(told, pushes, ana, ben, retry_after):
    pushes.status, pushes.retry_after = 406, retry_after
    bens_turn(ana, ben)
    told(minutes=1)
    pushes.status = 201
    assert told(minutes=1)["push"] == 1


def test_a_push_token_is_reused_and_renewed_before_it_runs_out(told, pushes, ana, ben):
    for _ in range(8):
        bens_turn(ana, ben)
        told(minutes=61)
    assert [pushes.tokens.index(token) for token in pushes.tokens] == [0, 0, 0, 0, 0, 0, 6, 6]
    for (sent_at, *_), token in zip(pushes.received, pushes.tokens, strict=True):
        claims = json.loads(urlsafe_base64_decode(token.split(".")[1]))
        assert claims["aud"] == pushes.origin
        assert 6 <= (datetime.fromtimestamp(claims["exp"], UTC) - sent_at).total_seconds() / 3600 <= 12
