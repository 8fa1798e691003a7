import pytest
from rest_framework.test import APIClient

from accounts.tokens import issue_token


@pytest.fixture
def api(db):
    """``api(user, "POST matches/", body)`` calls a route with that user's token."""

    def call(user, route, body=None, **options):
        method, path = route.split()
        client = APIClient()
        if user:
            client.credentials(HTTP_AUTHORIZATION=f"Bearer {issue_token(user)}")
        encoding = {"content_type": "application/json"} if isinstance(body, bytes) else {"format": "json"}
        return getattr(client, method.lower())(f"/api/v1/{path}", body, **encoding, **options)

    return call


def error_of(response):
    assert list(response.json()) == ["error"]
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]
