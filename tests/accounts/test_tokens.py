from knox.models import AuthToken

from accounts.tokens import MAX_TOKENS, tokens_of
from tests.support.factories import GuestFactory


def works(client, token):
    return client.get("/api/v1/me/", HTTP_AUTHORIZATION=f"Bearer {token}").status_code == 200


def test_a_token_is_shown_once_stored_hashed_and_revoked_only_by_its_owner(client, ana, ben):
    client.force_login(ana)
    token = client.post("/account/tokens/").context["new_token"]
    assert token not in client.get("/account/tokens/").text + str(list(AuthToken.objects.values()))
    revoke = f"/account/tokens/{tokens_of(ana).get().token_key}/revoke/"
    for user, still_works in [(ben, True), (ana, False)]:
        client.force_login(user)
        client.post(revoke)
        assert works(client, token) == still_works


def test_guests_get_no_tokens_and_accounts_a_limited_number(client, ana):
    for user, most in [(GuestFactory(), 0), (ana, MAX_TOKENS)]:
        client.force_login(user)
        for _ in range(MAX_TOKENS + 1):
            client.post("/account/tokens/")
        assert tokens_of(user).count() == most
