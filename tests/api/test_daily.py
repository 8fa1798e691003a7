import json

import pytest

from accounts import guests
from games.engine.automatic import AutoMoves
from games.engine.commands import Play, Resign
from games.matches.clock import daily
from games.notifications.models import Preferences
from games.records import export
from games.records.verify import verify
from tests.api.conftest import error_of
from tests.support.factories import GuestFactory, daily_match, fresh, started_match, state_of, submit
from tests.support.records import exported
from tests.support.server import receive

NOTHING_FITS = ["R1 R2 G3", "G6 G7"]


@pytest.mark.parametrize(
    ("asked", "target", "turn_seconds"),
    [
        ({}, 0, 86_400),
        ({"rules": {"hand_size": 5}, "turn_seconds": 43_200}, 0, 43_200),
        ({"rules": {"target": 500}, "turn_seconds": 604_800}, 500, 604_800),
    ],
)
def test_over_days_the_defaults_are_one_round_and_a_day_a_move(api, ana, ben, asked, target, turn_seconds):
    made = api(ana, "POST matches/", {"pace": "daily", "opponents": [{"player": "ben"}]} | asked).json()
    table = api(ben, f"POST matches/{made['id']}/join/").json()["table"]
    assert (table["rules"]["target"], table["turn_seconds"]) == (target, turn_seconds)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"rules": {"jump_in": True}}, "Jump-in works only in live play."),
        ({"rules": None}, "`$.rules`"),
        ({"turn_seconds": 43_199}, "43200 to 604800"),
        ({"turn_seconds": 604_801}, "43200 to 604800"),
    ],
)
def test_what_cannot_be_played_over_days_is_refused_with_the_reason(api, ana, asked, reason):
    response = api(ana, "POST matches/", {"pace": "daily", "opponents": [{"open": True}]} | asked)
    assert error_of(response) == (400, "invalid")
    assert reason in response.json()["error"]["message"]


def test_an_automatic_move_is_marked_to_its_owner_alone_even_after_the_end(api, site, ana, ben):
    match = daily_match([ana, ben], NOTHING_FITS, draw="B9", public=True)
    submit(match, ana, Play("R1"))
    site.run_for(seconds=6)
    assert state_of(match).turn == 0
    events = api(ben, f"GET matches/{match.id}/events/").json()["results"]
    assert [event["type"] for event in events if event.get("automatic")] == [
        "cards_drawn",
        "passed",
        "turn_began",
    ]

    submit(match, ana, Resign())
    for route in ("events/", "timeline/", "timeline/?seat=1", "export/"):
        marked = [
            who for who in (ana, ben, None) if "automatic" in api(who, f"GET matches/{match.id}/{route}").text
        ]
        assert marked == ([] if route == "export/" else [ben])


def test_switching_automatic_moves_off_and_on_takes_effect_in_running_matches(api, site, ana, ben):
    assert api(ben, "GET me/settings/").json() == {
        "auto_moves": "forced",
        "time_zone": None,
        "language": None,
        "face": ben.face,
        "invited_by": "anyone",
        "seen_online_by": "friends",
    }
    match = daily_match([ana, ben], NOTHING_FITS, draw="B9")
    assert api(ben, "PATCH me/settings/", {"auto_moves": "off"}).json()["auto_moves"] == "off"
    submit(match, ana, Play("R1"))
    site.run_for(hours=1)
    assert state_of(match).turn == 1
    api(ben, "PATCH me/settings/", {"auto_moves": "forced"})
    site.run_for(seconds=6)
    assert state_of(match).turn == 0


def test_a_match_of_automatic_moves_and_timeouts_verifies(site, ana, ben):
    for player in (ana, ben):
        daily.set_auto_moves(player, AutoMoves.ONLY_CARD)
    match = started_match([ana, ben], {"target": 0}, pace="daily")
    while not fresh(match).is_over:
        site.run_for(days=1)
    assert len(verify(export.read(exported(match)))) == fresh(match).seq


@pytest.mark.parametrize(
    "body", [{"auto_moves": "always"}, {"time_zone": "Mars/Olympus"}, {"time_zone": "../UTC"}]
)
def test_a_bad_setting_changes_nothing(api, ana, body):
    assert error_of(api(ana, "PATCH me/settings/", {"auto_moves": "off"} | body)) == (400, "invalid")
    assert daily.auto_moves_of(ana) == "forced"


def test_a_vacation_is_started_and_ended(api, clock, ana):
    assert error_of(api(ana, "POST me/vacation/", {"days": 31})) == (400, "invalid")
    assert api(ana, "POST me/vacation/", {"days": 2}).json() == {
        "until": "2030-01-03T00:00:00Z",
        "seconds_left": 28 * 86_400,
    }
    clock.advance(60)
    assert api(ana, "DELETE me/vacation/").json() == {"until": None, "seconds_left": 30 * 86_400 - 60}


def test_an_opponents_socket_is_told_of_a_vacation_and_the_new_deadline(server):
    away, other = server.player(), server.player()
    match_id = server.backstage("daily", usernames=[away.name, other.name], hands=NOTHING_FITS)
    with other.socket(match_id) as socket:
        before = receive(socket, "update")
        receive(socket, "table")
        socket.send(json.dumps({"type": "attention", "looking": "perhaps"}))
        assert receive(socket, "refused")["error"]["code"] == "invalid"
        until = away.http.post("me/vacation/", json={"days": 3}).json()["until"]
        after = receive(socket, "update")
        assert receive(socket, "table")["table"]["seats"][0]["vacation_until"] == until
    assert (after["seq"], after["events"]) == (before["seq"], [])
    assert after["clock"]["ends_at"] > until > before["clock"]["ends_at"]


def test_a_guest_has_no_vacation_but_keeps_their_settings_on_signing_up(api, ana):
    guest = GuestFactory()
    assert error_of(api(guest, "POST me/vacation/", {"days": 1})) == (400, "invalid")
    chosen = api(
        guest, "PATCH me/settings/", {"auto_moves": "off", "time_zone": "Asia/Tokyo", "face": "pig"}
    ).json()
    Preferences.objects.create(player=guest, muted=["turn.push"])
    guest.refresh_from_db()
    guests.claim(guest, ana)
    assert (api(ana, "GET me/settings/").json(), Preferences.of(ana).muted) == (chosen, ["turn.push"])


def test_a_stand_ins_turn_does_not_wait_on_the_player(api, ana, ben, cy):
    match = daily_match([ana, ben, cy], [*NOTHING_FITS, "B1"])
    assert len(api(ana, "GET me/matches/?turn=mine").json()["results"]) == 1
    submit(match, ana, Resign())
    assert api(ana, "GET me/matches/?turn=mine").json()["results"] == []
