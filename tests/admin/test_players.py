import html
import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.test import Client

from accounts import guests, tasks
from accounts.models import SiteSettings, User
from accounts.tokens import issue_token, tokens_of
from games.chat import actions as chat
from games.chat.models import Message
from games.matches.queries.access import viewer_of
from tests.admin.conftest import history_of
from tests.notifications.conftest import give_address
from tests.support.factories import GuestFactory, UserFactory, started_match
from tests.support.refusals import refused
from wildcall.admin import moderators
from wildcall.admin.base import ActionsAdmin

PASSWORD = "plum orchard 9"


def log_in(name, password=PASSWORD, client=None):
    return (client or Client()).post("/accounts/login/", {"login": name, "password": password})


def test_every_permission_that_moderators_need_exists_and_none_lets_them_become_someone_else(moderator, ana):
    granted = Group.objects.get(name="Moderators").permissions.values_list("codename", flat=True)
    assert sorted(granted) == sorted(moderators.PERMISSIONS)
    assert "login-link" not in moderator.act("make_login_link", ana)
    assert (
        moderator.post(
            f"/admin/accounts/user/{moderator.user.pk}/change/", {"is_superuser": "on"}
        ).status_code
        == 403
    )


def test_players_are_found_by_name_nickname_or_address(moderator):
    wanted = [
        UserFactory(username="Éclair"),
        GuestFactory(nickname="Clairette"),
        UserFactory(email="clair@example.org"),
    ]
    assert set(moderator.get("/admin/accounts/user/?q=CLAIR").context["cl"].result_list) == set(wanted)


def test_a_rude_name_is_replaced_in_search_and_at_logging_in(moderator, client, ana):
    player, guest = UserFactory(username="Rudeness", password=PASSWORD), GuestFactory(nickname="Ruder")
    assert "That name is taken" in moderator.act("rename", player, name="ANA")
    assert "cannot do that to yourself" in moderator.act("rename", moderator.user, name="Boss")
    for one in (player, guest):
        moderator.act("rename", one, name=" Émile ")
        assert User.objects.get(pk=one.pk).name == "Émile"
    found = [client.get("/api/v1/players/", {"search": text}).json()["results"] for text in ("rude", "emil")]
    assert [[row["username"] for row in rows] for rows in found] == [[], ["Émile"]]
    assert (log_in("Rudeness").status_code, log_in("émile").status_code) == (200, 302)


def test_a_mute_stops_chat_until_it_ends_and_signing_up_is_no_way_out(moderator, clock, ana):
    guest = GuestFactory()
    match = started_match([guest, None])
    assert "Muted until 2030-01-01 01:00 UTC. Because." in moderator.act("mute", guest, hours=1)
    guests.claim(User.objects.get(pk=guest.pk), ana)
    with refused("muted"):
        chat.say(viewer_of(match.id, ana), "Hello")
    clock.advance(3600)
    assert chat.say(viewer_of(match.id, ana), "Hello").text == "Hello"


def test_a_ban_ends_sessions_and_tokens_gives_its_reason_and_expires(moderator, client, clock):
    player = UserFactory(password=PASSWORD)
    issue_token(player)
    client.force_login(player)
    moderator.act("ban", player, hours=24, reason="<b>Rude</b>")
    assert (client.get("/api/v1/me/").status_code, tokens_of(player).count()) == (401, 0)
    assert "&lt;b&gt;Rude" in log_in(player.username).text
    assert "Rude" not in log_in(player.username, "a wrong one").text
    assert history_of(player) == ["Banned until 2030-01-02 00:00 UTC. <b>Rude</b>"]

    for seconds, status in [(24 * 3600 - 1, 403), (1, 302)]:
        clock.advance(seconds)
        tasks.lift_expired_bans()
        assert log_in(player.username).status_code == status


def test_a_ban_for_good_lasts_until_it_is_lifted(moderator, clock, ana):
    moderator.act("ban", ana, hours=0)
    clock.advance(99 * 24 * 3600)
    tasks.lift_expired_bans()
    assert not User.objects.get(pk=ana.pk).is_active
    moderator.act("lift_ban", ana)
    assert User.objects.get(pk=ana.pk).is_active


def test_nothing_is_done_without_a_reason_or_to_other_staff(moderator, host, ana):
    moderator.act("ban", ana, hours=1, reason=" ")
    for actor, target in [(moderator, host), (host, host)]:
        assert "You cannot do that" in actor.act("ban", target.user, hours=1)
    assert not User.objects.filter(is_active=False).exists()


@pytest.mark.parametrize("factory", [UserFactory, GuestFactory])
def test_a_login_link_works_once_and_is_not_used_up_by_a_preview(host, client, factory):
    player = factory()
    [path] = re.findall(r"/login-link/\S+", host.act("make_login_link", player))
    assert path.split("/")[-2] not in str(history_of(player))
    assert client.get(path).status_code == 200
    client.post(path, {"password": PASSWORD})
    assert client.get("/api/v1/me/").json()["username"] == player.username
    assert Client().post(path).status_code == 404
    assert User.objects.get(pk=player.pk).check_password(PASSWORD) == (not player.is_guest)


def test_a_login_link_expires_and_is_not_for_someone_who_can_be_mailed(host, client, clock, settings, ana):
    [path] = re.findall(r"/login-link/\S+", host.act("make_login_link", ana))
    clock.advance(3 * 24 * 3600 + 1)
    assert client.post(path).status_code == 404
    settings.EMAIL_IS_SET_UP = True
    give_address(ana)
    assert "by e-mail" in host.act("make_login_link", ana)


def test_a_report_shows_its_chat_as_text_and_a_message_can_be_removed_without_trace(moderator, ana, ben):
    match = started_match([ana, ben])
    message = chat.say(viewer_of(match.id, ben), "<i>An insult</i>")
    report = chat.report(viewer_of(match.id, ana), "ben", "See chat")
    assert moderator.get("/admin/").context["open_reports"] == 1
    assert "&lt;i&gt;An insult" in moderator.get(f"/admin/chat/report/{report.pk}/change/").text
    moderator.post(f"/admin/chat/message/{message.pk}/delete/", {"post": "yes"}, follow=True)
    moderator.act("mark_handled", report)
    front_page = moderator.get("/admin/")
    assert (Message.objects.count(), front_page.context["open_reports"]) == (0, 0)
    assert "insult" not in front_page.text


def test_the_host_announces_and_closes_sign_up_and_guests(host, client):
    form = host.get("/admin/accounts/sitesettings/", follow=True).redirect_chain[-1][0]
    host.post(form, {"announcement": "Back <soon>"})
    assert not SiteSettings.current().signup_open
    assert "Back &lt;soon&gt;" in client.get("/").text
    client.post("/accounts/signup/", {"username": "newcomer", "password1": PASSWORD})
    turned_away = client.post("/play/", {"bots": 1, "level": "normal", "target": 0}, follow=True)
    assert "takes no guests" in turned_away.text
    assert list(User.objects.all()) == [host.user]


def test_the_admins_login_works_and_counts_wrong_passwords(db):
    def attempt(password):
        return Client().post("/admin/login/", {"username": "BOSS", "password": password})

    UserFactory(username="boss", password=PASSWORD, is_staff=True)
    assert attempt(PASSWORD).status_code == 302
    for _ in range(10):
        attempt("a wrong one")
    assert "Too many failed login attempts" in attempt(PASSWORD).text


@pytest.mark.slow
@pytest.mark.parametrize(
    "model", [model for model, page in admin.site._registry.items() if isinstance(page, ActionsAdmin)]
)
def test_a_list_can_be_filtered_by_the_fields_that_it_offers_and_by_no_other(host, model):
    path, offered = (
        f"/admin/{model._meta.app_label}/{model._meta.model_name}/",
        admin.site.get_model_admin(model).list_filter,
    )
    for field in model._meta.concrete_fields:
        if field.name not in offered:
            assert host.get(f"{path}?{field.name}__gte=1").status_code == 400, field
    links = set(re.findall(r'href="(\?\w+__[^"]+)"', host.get(path).text))
    assert bool(links) == bool(offered)
    assert all(host.get(path + html.unescape(link)).status_code == 200 for link in links)


def test_a_name_with_a_space_and_an_accent_is_found_in_every_list(moderator, ana):
    player = UserFactory(username="Été Indien")
    match = started_match([ana, player])
    chat.say(viewer_of(match.id, player), "Hello")
    chat.report(viewer_of(match.id, ana), "été indien", "")
    for page in ("accounts/user", "chat/message", "chat/report", "matches/match"):
        assert moderator.get(f"/admin/{page}/", {"q": "Été Indien"}).context["cl"].result_count == 1
