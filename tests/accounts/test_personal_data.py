import json

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry

from accounts import guests
from accounts.models import User
from accounts.tokens import issue_token
from games.chat import actions as chat
from games.matches.lobby import seating
from games.matches.queries.access import viewer_of
from games.ranking import results
from games.records import export
from games.records.verify import verify
from tests.notifications.conftest import give_address
from tests.support.factories import GuestFactory, UserFactory, fresh, started_match, state_of, waiting_match
from tests.support.ranked import beat, rating_of
from tests.support.records import exported

PASSWORD = "plum orchard 9"


@pytest.fixture
def leaver(client, duel, ben):
    """Someone who has left the word Zanzibar wherever a person can."""
    user = UserFactory(username="Zanzibar", email="zanzibar@example.org", password=PASSWORD)
    give_address(user)
    user.token = issue_token(user)
    user.presets.create(name="Zanzibar's rules", options={})
    user.running = started_match(
        [user, ben], {"custom_cards": [{"effect": "none", "text": "Sing of Zanzibar"}]}
    )
    user.finished = beat(duel, user, ben)
    chat.say(viewer_of(user.running.id, user), "Greetings from Zanzibar")
    chat.report(viewer_of(user.running.id, ben), "Zanzibar", "A secret complaint")
    ben.blocks.create(blocked=user)
    LogEntry.objects.log_actions(ben.pk, [user], action_flag=2)
    client.force_login(user)
    return user


def test_the_download_holds_a_persons_own_data_and_no_key_secret_or_complaint(client, leaver):
    text = client.get("/account/data/").text
    data = json.loads(text)
    assert data["account"]["email"] == "zanzibar@example.org"
    assert {match["id"] for match in data["matches"]} == {leaver.running.id, leaver.finished.id}
    assert [row["text"] for row in data["records"]["chat.message.author"]] == ["Greetings from Zanzibar"]
    assert len(data["rating_changes"]) == len(data["records"]["ranking.performance.player"]) == 1
    for secret in (leaver.password, leaver.token[:8], state_of(leaver.running).seed, "complaint", "blocker"):
        assert secret not in text


def test_deleting_leaves_no_trace_of_the_person_and_their_matches_still_replay(client, leaver, duel, ben, cy):
    guests.claim(GuestFactory(nickname="Zanzibar"), leaver)
    lobby = waiting_match(leaver, 2, {"custom_cards": [{"effect": "none", "text": "Dance like Zanzibar"}]})
    seating.join(lobby.id, cy)
    client.post("/account/delete/", {"proof": "a wrong one"})
    assert User.objects.named("Zanzibar")
    client.post("/account/delete/", {"proof": PASSWORD})

    rows = str([list(model.objects.values()) for model in apps.get_models()])
    assert "zanzibar" not in rows.lower()
    assert client.get("/api/v1/me/", headers={"Authorization": f"Bearer {leaver.token}"}).status_code == 401
    assert (fresh(leaver.running).status, fresh(lobby).host) == ("finished", cy)
    for match in (leaver.running, leaver.finished):
        file = export.read(exported(match))
        assert verify(file)
        assert {seat.name for seat in file.seats} == {"Deleted player", "ben"}
    assert [row["username"] for row in client.get("/api/v1/leaderboards/duel/").json()["results"]] == ["ben"]
    assert "Deleted player" in client.get("/players/ben/").text

    before = rating_of(ben, duel).mu
    results.rebuild(lambda done, total: None)
    assert rating_of(ben, duel).mu == before
    assert User.objects.claimable_name("Zanzibar")


def test_a_guest_confirms_with_their_name(client, db):
    client.force_login(guest := GuestFactory(nickname="Wren"))
    client.post("/account/delete/", {"proof": " wren"})
    assert User.objects.get(pk=guest.pk).name == "Deleted player"
