from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from tests.api.conftest import error_of
from tests.support.clubs import club_of, played_at
from tests.support.factories import GuestFactory


def test_a_name_is_enough_to_start_a_club_that_anyone_can_join(api, ana, ben):
    made = api(ana, "POST clubs/", {"name": "Lunch League"})
    club = made.json()
    assert (made.status_code, club["name"], club["role"], club["standings"]) == (
        201,
        "Lunch League",
        "admin",
        [],
    )
    route = f"clubs/{club['slug']}/"
    assert api(None, f"GET {route}").json()["role"] is None
    assert api(ben, f"POST {route}join/").json()["members"] == 2
    assert [one["slug"] for one in api(ben, "GET me/clubs/").json()["results"]] == [club["slug"]]
    assert api(ben, f"POST {route}leave/").status_code == 204
    assert error_of(api(ben, f"POST {route}leave/")) == (403, "not_member")
    assert error_of(api(None, f"POST {route}join/")) == (401, "not_authenticated")


@pytest.mark.parametrize(
    "name", ["麻将之家", "نادي العائلة", "परिवार", "Клуб", "🎉", "---", "new", "ß" * 60, "<b>&"]
)
def test_a_name_in_any_script_has_a_working_address_and_can_be_found(api, client, ana, name):
    slug = api(ana, "POST clubs/", {"name": name}).json()["slug"]
    assert api(None, f"GET clubs/{slug}/").json()["name"] == name
    assert client.get(f"/clubs/{slug}/").context["club"].name == name
    found = api(None, "GET clubs/", {"search": name[:2].upper()}).json()["results"]
    assert [club["slug"] for club in found] == [slug]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"name": " \u200b\0"},
        {"name": "x" * 61},
        {"name": "x", "about": "x" * 301},
        {"name": "x", "season_length": 3},
    ],
)
def test_a_bad_club_is_refused(api, ana, body):
    assert error_of(api(ana, "POST clubs/", body)) == (400, "invalid")


def test_guests_and_the_muted_start_no_club(api, ana):
    assert error_of(api(GuestFactory(), "POST clubs/", {"name": "Ours"})) == (403, "not_eligible")
    club = club_of(ana)
    User.objects.update(muted_until=timezone.now() + timedelta(days=1))
    assert error_of(api(ana, "POST clubs/", {"name": "Ours"})) == (403, "muted")
    assert error_of(api(ana, f"PATCH clubs/{club.slug}/", {"about": "Ours"})) == (403, "muted")
    assert api(ana, f"PATCH clubs/{club.slug}/", {"private": True}).json()["private"]


def test_a_private_club_is_joined_by_the_link_that_its_admins_hold(api, ana, ben, cy):
    route = f"clubs/{club_of(ana, private=True).slug}/"
    key = api(ana, f"GET {route}").json()["invitation"].split("/")[-2]
    assert api(ben, f"POST {route}join/", {"key": key}).json()["invitation"] is None
    assert error_of(api(ben, f"POST {route}invitation/")) == (403, "not_admin")
    renewed = api(ana, f"POST {route}invitation/").json()["invitation"].split("/")[-2]
    assert error_of(api(cy, f"POST {route}join/", {"key": key})) == (404, "not_found")
    assert api(cy, f"POST {route}join/", {"key": renewed}).json()["role"] == "member"


def test_a_table_has_the_house_rules_and_members_can_join_it(api, ana, ben, cy):
    route = f"clubs/{club_of(ana, ben).slug}/"
    wanted = {"rules": {"edition": "flip", "target": 0}, "seats": 3, "turn_seconds": 15}
    assert error_of(api(ben, f"PUT {route}house-rules/", wanted)) == (403, "not_admin")
    impossible = {"rules": {"teams": True}, "seats": 3}
    assert error_of(api(ana, f"PUT {route}house-rules/", impossible)) == (400, "invalid")
    assert api(ana, f"PUT {route}house-rules/", wanted).json()["house_rules"]["seats"] == 3

    match = api(ben, f"POST {route}matches/").json()
    table = match["table"]
    assert (table["rules"]["edition"], len(table["seats"]), table["turn_seconds"]) == ("flip", 3, 15)
    assert [row["id"] for row in api(ana, f"GET {route}matches/").json()["results"]] == [match["id"]]
    assert api(ana, f"POST matches/{match['id']}/join/").status_code == 200
    assert api(cy, f"GET {route}matches/").json()["results"] == []
    assert error_of(api(cy, f"POST {route}matches/")) == (403, "not_member")


def test_admins_manage_members(api, ana, ben, cy):
    route = f"clubs/{club_of(ana, ben, cy).slug}/"

    def listed(what):
        return [
            (row["username"], row.get("role")) for row in api(ana, f"GET {route}{what}/").json()["results"]
        ]

    assert error_of(api(ben, f"DELETE {route}members/cy/")) == (403, "not_admin")
    assert error_of(api(ben, f"GET {route}removals/")) == (403, "not_admin")
    api(ana, f"PATCH {route}members/ben/", {"role": "admin"})
    api(ben, f"DELETE {route}members/cy/")
    assert (listed("members"), listed("removals")) == ([("ana", "admin"), ("ben", "admin")], [("cy", None)])
    assert error_of(api(cy, f"POST {route}join/")) == (403, "not_welcome")
    api(ana, f"DELETE {route}removals/cy/")
    assert api(cy, f"POST {route}join/").status_code == 200
    assert api(ana, f"DELETE {route}").status_code == 204
    assert error_of(api(ana, f"GET {route}")) == (404, "not_found")


def test_seasons(api, ana, ben, clock):
    club = club_of(ana, ben)
    route = f"clubs/{club.slug}/"
    played_at(club, ben, ana)
    table = api(None, f"GET {route}").json()["standings"]
    assert [(row["username"], row["place"], row["points"]) for row in table] == [
        ("ben", 1, 12),
        ("ana", 2, 0),
    ]
    clock.advance(1)
    assert api(ana, f"POST {route}seasons/").json()["season"]["number"] == 2
    assert error_of(api(ana, f"POST {route}seasons/")) == (409, "season_empty")
    [past] = api(None, f"GET {route}seasons/").json()["results"]
    assert [champion["username"] for champion in past["champions"]] == ["ben"]
    assert api(None, f"GET {route}seasons/1/").json()["standings"] == table
    assert error_of(api(None, f"GET {route}seasons/{10**30}/")) == (404, "not_found")
