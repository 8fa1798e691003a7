import pytest
from django.test import Client

from tests.accounts.test_accounts import PASSWORD
from tests.support.factories import GuestFactory


@pytest.mark.parametrize("path", ["/", "/api/v1/me/"])
def test_a_late_request_of_the_guest_does_not_undo_their_sign_up(client, db, path):
    client.force_login(GuestFactory())
    late = Client()
    late.cookies["sessionid"] = client.cookies["sessionid"].value
    client.post("/accounts/signup/", {"username": "fox", "password1": PASSWORD})
    assert client.cookies["sessionid"].value != late.cookies["sessionid"].value

    answer = late.get(path)
    assert answer.wsgi_request.user.is_anonymous
    assert "sessionid" not in answer.cookies


def test_logging_out_removes_the_cookie(client, ana):
    client.force_login(ana)
    assert client.post("/accounts/logout/").cookies["sessionid"]["max-age"] == 0
