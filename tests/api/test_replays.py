import json

import pytest
from django.test import Client
from msgspec.structs import replace

from games.engine.commands import Resign
from games.matches import log
from games.matches.models import Event, Match
from games.records import export
from games.records.verify import verify
from tests.api.conftest import error_of
from tests.support.factories import started_match, submit
from tests.support.records import EXPORTS, play_on


@pytest.fixture
def running(ana, ben):
    return play_on(started_match([ana, ben, None], {"custom_cards": [{"effect": "none", "text": "hum"}]}), 8)


@pytest.fixture
def finished(ana, ben):
    return play_on(
        started_match([ana, ben, None], {"target": 0, "custom_cards": [{"effect": "none", "text": "hum"}]})
    )


def test_any_position_of_a_finished_match_shows_every_hand(api, finished, ana):
    for seq in (0, 1, 2, 17, finished.seq):
        match = api(ana, f"GET matches/{finished.id}/replay/?seq={seq}&seat=2").json()
        hands = log.head_at(finished.id, seq).state.hands or [()] * 3
        assert (match["seq"], match["view"]["seat"], match["view"]["legal"]) == (seq, 2, [])
        assert [sorted(hand) for hand in match["view"]["hands"]] == [sorted(hand) for hand in hands]
    assert (match["status"], match["view"]["seed"]) == ("finished", log.latest(finished).state.seed)


def test_a_position_that_does_not_exist_is_refused(api, finished, ana):
    for query in ("seq=-1", "seq=100000", "seq=x", "seat=3", "seat=-1"):
        assert error_of(api(ana, f"GET matches/{finished.id}/replay/?{query}")) == (400, "invalid"), query


def test_a_running_match_replays_only_from_ones_own_seat_and_cannot_be_exported(api, running, ben):
    view = api(ben, f"GET matches/{running.id}/replay/?seq=2").json()["view"]
    assert (view["seat"], len(view["hand"]), "hands" in view) == (1, 7, False)
    for route in ("replay/?seat=0", "timeline/?seat=0", "export/"):
        assert error_of(api(ben, f"GET matches/{running.id}/{route}")) == (409, "not_finished")


def test_a_timelines_changes_add_up_to_each_position(api, finished, ben):
    view = {}
    frames = api(ben, f"GET matches/{finished.id}/timeline/").json()["frames"]
    for frame in frames:
        view |= frame["changes"]
        assert [event["type"] for event in frame["events"]].count("card_played") <= 1
        if frame in (frames[0], frames[5], frames[-1]):
            assert view == api(ben, f"GET matches/{finished.id}/replay/?seq={frame['seq']}").json()["view"]


def test_an_export_verifies_and_replays_as_a_file_without_being_stored(api, finished, ana):
    response = api(ana, f"GET matches/{finished.id}/export/")
    assert response["Content-Disposition"] == f'attachment; filename="wildcall-{finished.id}.json"'
    unmarked = [replace(entry, automatic_for=None) for entry in log.read(finished.id)]
    assert verify(export.read(response.content)) == unmarked

    stored = Match.objects.count(), Event.objects.count()
    from_file = api(None, "POST replays/?seat=1", response.content.decode().encode("utf-16")).json()
    from_log = api(ana, f"GET matches/{finished.id}/timeline/?seat=1").json()
    assert (from_file["frames"], from_file["rule_lines"]) == (from_log["frames"], from_log["rule_lines"])
    assert from_file["rule_lines"][-1]["detail"] == "hum"
    assert (Match.objects.count(), Event.objects.count()) == stored


def test_a_file_that_does_not_verify_is_not_replayed(api, finished, ana):
    document = api(ana, f"GET matches/{finished.id}/export/").json()
    del document["events"][4]
    for raw, reason in [(json.dumps(document).encode(), "Fault at seq 5"), (b"", "empty")]:
        response = api(None, "POST replays/", raw)
        assert error_of(response) == (400, "invalid")
        assert reason in response.json()["error"]["message"]


@pytest.mark.parametrize("route", ["", "events/", "replay/?seq=3", "timeline/", "export/"])
def test_only_a_finished_match_has_an_etag(api, running, ana, ben, route):
    address = f"GET matches/{running.id}/{route}"
    assert "ETag" not in api(ana, address)
    submit(running, ana, Resign())
    submit(running, ben, Resign())
    tag = api(ana, address, HTTP_ACCEPT_ENCODING="gzip")["ETag"]
    again = api(ana, address, HTTP_IF_NONE_MATCH=tag)
    assert (again.status_code, again.content) == (304, b"")
    assert "private" in again["Cache-Control"]
    assert api(ben, address, HTTP_IF_NONE_MATCH=tag).status_code == (304 if route == "export/" else 200)


def test_someone_who_is_logged_in_can_replay_a_file(ana):
    browser = Client(enforce_csrf_checks=True, headers={"X-CSRFToken": "a" * 32})
    browser.cookies["csrftoken"] = "a" * 32
    browser.force_login(ana)
    file = (EXPORTS / "official.json").read_bytes()
    assert browser.post("/api/v1/replays/", file, "application/json").json()["frames"]
