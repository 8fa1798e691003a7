import re

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.core.management.sql import emit_post_migrate_signal
from django.db.migrations.loader import MigrationLoader
from django.test import Client

from accounts.models import SiteSettings, User
from tests.accounts.test_accounts import PASSWORD, log_in
from tests.support.factories import UserFactory

ADD = "/admin/accounts/user/add/"


def test_with_sign_up_closed_an_admin_adds_a_player_who_chooses_a_password(host, client):
    SiteSettings.objects.create(signup_open=False)
    assert ADD in host.get("/admin/accounts/user/").text
    page = host.post(ADD, {"username": " Red  Fox"}, follow=True).text
    link = re.search(r"Send Red Fox this: http://testserver(/login-link/[\w/-]+)", page)[1]
    assert "required" in client.post(link).text
    client.post(link, {"password": PASSWORD})
    assert (get_user(client).name, get_user(client).is_staff) == ("Red Fox", False)
    assert log_in(Client(), "red fox")


def test_an_admin_can_give_a_new_player_a_password(host, client):
    page = host.post(ADD, {"username": "fox", "first_password": PASSWORD}, follow=True).text
    assert ("/login-link/" in page, log_in(client, "fox")) == (False, True)


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"username": "ANA\N{HANGUL FILLER}"}, "taken"),
        ({"username": "<b>"}, "starts with"),
        ({"username": ""}, "required"),
        ({"username": "fox", "first_password": "short"}, "too short"),
    ],
)
def test_a_new_player_is_held_to_the_rules_of_signing_up(host, ana, form, reason):
    assert reason in str(host.post(ADD, form).context["errors"])
    assert User.objects.count() == 2


def test_a_moderator_cannot_add_players(moderator):
    assert moderator.post(ADD, {"username": "fox"}).status_code == 403


@pytest.mark.parametrize("kept_role", ["is_staff", "is_superuser", None])
def test_the_last_admin_can_neither_step_down_nor_delete_their_account(host, kept_role):
    def leave():
        if kept_role is None:
            return host.post("/account/delete/", {"proof": host.user.name})
        return host.post(f"/admin/accounts/user/{host.user.pk}/change/", {kept_role: "on"})

    still_admin = User.objects.filter(pk=host.user.pk, is_staff=True, is_superuser=True)
    # Neither of these can get into the admin.
    UserFactory(is_staff=True, is_superuser=True, is_active=False)
    UserFactory(is_superuser=True)
    assert ("last admin" in leave().text, still_admin.exists()) == (True, True)
    UserFactory(is_staff=True, is_superuser=True)
    assert (leave().status_code, still_admin.exists()) == (302, False)


def test_an_upgrade_gives_moderators_what_a_new_app_brings_and_nothing_that_was_taken_away(db):
    group = Group.objects.get(name="Moderators")
    group.permissions.clear()
    emit_post_migrate_signal(
        0, False, "default", plan=[(MigrationLoader(None).graph.nodes["clubs", "0001_initial"], False)]
    )
    assert set(group.permissions.values_list("content_type__app_label", flat=True)) == {"clubs"}
