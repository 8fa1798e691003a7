import re

import pytest
from django.contrib.auth import get_user

from accounts.bans import ban
from accounts.models import User
from games.matches.models import Match
from tests.support.factories import UserFactory, started_match

pytestmark = pytest.mark.django_db
PASSWORD = "plum orchard 9"


def sign_up(client, name, **more):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD} | more)


def log_in(client, name, password=PASSWORD):
    client.post("/accounts/login/", {"login": name, "password": password})
    return get_user(client).is_authenticated


def play_as_guest(client):
    client.post("/play/", {"bots": 1, "level": "normal", "target": 0})
    return get_user(client)


def test_signing_up_needs_no_email_and_forgives_spaces_and_case(client):
    sign_up(client, "  Émeraude   Fox ")
    assert get_user(client).username == "Émeraude Fox"
    client.post("/accounts/logout/")
    assert not log_in(client, "Émeraude Fox", "wrong")
    assert log_in(client, " éMERAUDE  fox ")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("éCLAIR ", "taken"),
        ("E\N{COMBINING ACUTE ACCENT}clair", "taken"),
        ("Guest-1", "taken"),
        ("<b>x</b>", "starts with"),
        ("a\N{RIGHT-TO-LEFT OVERRIDE}b", "only letters"),
        ("a@b.example", "only letters"),
        ("x" * 25, "at most 24"),
        ("   ", "required"),
    ],
)
def test_a_bad_or_taken_name_is_explained(client, name, reason):
    UserFactory(username="Éclair")
    assert reason in str(sign_up(client, name).context["form"].errors["username"])
    assert User.objects.count() == 1


def test_a_password_can_be_changed(client):
    sign_up(client, "fox")
    new = {"password1": "pear orchard 3", "password2": "pear orchard 3"}
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD} | new)
    client.logout()
    assert not log_in(client, "fox")
    assert log_in(client, "fox", "pear orchard 3")


def test_a_password_can_be_reset_by_email(client, mailoutbox):
    sign_up(client, "fox", email="fox@example.org")
    client.logout()
    client.post("/accounts/password/reset/", {"email": "fox@example.org"})
    form = client.get(re.search(r"/accounts/password/reset/key/\S+", mailoutbox[-1].body)[0]).url
    done = client.post(form, {"password1": "pear orchard 3", "password2": "pear orchard 3"}, follow=True)
    assert '<a class="button primary" href="/accounts/login/">' in done.text
    assert "Wildcall account fox" in mailoutbox[-1].body
    assert "no longer works" in client.get(form).text
    assert log_in(client, "fox", "pear orchard 3")


def test_an_address_is_confirmed_and_a_change_of_it_can_be_cancelled(client, mailoutbox):
    sign_up(client, "fox", email="fox@example.org")
    assert "Wildcall account fox" in mailoutbox[-1].body
    link = re.search(r"/accounts/confirm-email/\S+", mailoutbox[-1].body)[0]
    assert "Use <bdi>fox@example.org</bdi> for the account <bdi>fox</bdi>?" in client.get(link).text
    client.post(link)

    page = client.post("/accounts/email/", {"email": "new@example.org", "action_add": ""}, follow=True).text
    assert ("Confirmed" in page, "Cancel the change" in page) == (True, True)
    # The content security policy refuses inline styles.
    assert "style=" not in page
    client.post("/accounts/email/", {"email": "new@example.org", "action_remove": ""})
    assert [address.email for address in get_user(client).emailaddress_set.all()] == ["fox@example.org"]


def test_a_mistyped_address_can_be_replaced_before_it_is_confirmed(client):
    sign_up(client, "fox", email="typo@example.org")
    page = client.post("/accounts/email/", {"email": "fox@example.org", "action_add": ""}, follow=True)
    assert [address.email for address in page.context["emailaddresses"]] == ["fox@example.org"]


def test_a_guest_can_get_no_password_address_or_token(client, mailoutbox):
    play_as_guest(client)
    for path, form in [
        ("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD}),
        ("/accounts/email/", {"email": "fox@example.org", "action_add": ""}),
        ("/account/tokens/", {}),
    ]:
        assert client.post(path, form).url == "/account/"
    assert (get_user(client).has_usable_password(), mailoutbox) == (False, [])


def test_a_guest_is_warned_before_being_forgotten(client):
    play_as_guest(client)
    assert 'action="/accounts/logout/"' not in client.get("/account/").text
    assert "never get back to your matches" in client.get("/accounts/logout/").text


def test_a_ban_for_good_says_so_with_its_reason(client):
    ban(UserFactory(username="fox", password=PASSWORD), "Insults", until=None)
    page = client.post("/accounts/login/", {"login": "fox", "password": PASSWORD}).text
    assert ("“<bdi>Insults</bdi>”" in page, "no end date" in page) == (True, True)


def test_a_mail_outage_does_not_stop_a_sign_up(client, monkeypatch, caplog):
    def refuse(*args):
        raise ConnectionRefusedError

    monkeypatch.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", refuse)
    assert sign_up(client, "fox", email="fox@example.org").status_code == 302
    assert "could not be sent" in caplog.text


def test_a_guest_keeps_their_matches_presets_and_blocks_on_signing_up(client, ana):
    guest = play_as_guest(client)
    guest.presets.create(name="Ours", options={})
    ana.blocks.create(blocked=guest)
    sign_up(client, "fox")
    account = get_user(client)
    assert (guest.is_guest, account.is_guest, account.name) == (True, False, "fox")
    assert account.seats.get().match.host == account
    assert account.presets.get().name == "Ours"
    assert ana.blocks.filter(blocked=account).exists()


def test_a_guest_who_logs_in_brings_their_matches_except_one_against_that_account(client):
    account = UserFactory(username="fox", password=PASSWORD)
    guest = play_as_guest(client)
    shared = started_match([guest, account])
    log_in(client, "fox")
    assert Match.objects.filter(seats__player=account).count() == 2
    assert [seat.player for seat in Match.objects.get(pk=shared.pk).seats.all()] == [guest, account]


def test_logging_in_as_someone_else_takes_no_real_accounts_matches(client, ana):
    started_match([ana, None])
    client.force_login(ana)
    sign_up(client, "fox")
    assert ana.seats.count() == 1
