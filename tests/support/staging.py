"""Run beside a live server, on its database: answers each line of JSON with one of the functions here."""

import json
import sys

import django

django.setup()

from django.db import transaction  # noqa: E402
from django.test import Client  # noqa: E402

from accounts.models import User  # noqa: E402
from accounts.tokens import issue_token  # noqa: E402
from tests.support.factories import GuestFactory, UserFactory, daily_match, dealt_match  # noqa: E402


def account(**fields):
    return _keys(UserFactory(**fields))


def match(names, hands, top="R5", draw="", rules=None, **settings):
    """``names`` has a nickname for each guest's seat, and null for each bot's."""
    people = [name and GuestFactory(nickname=name) for name in names]
    # One transaction, or the server might deal first.
    with transaction.atomic():
        dealt = dealt_match(people, hands, top, draw, rules, **settings)
    return {"id": dealt.id, "seats": [person and _keys(person) for person in people]}


def daily(usernames, hands, **scene):
    with transaction.atomic():
        return daily_match([User.objects.named(name) for name in usernames], hands, **scene).id


def create(model, values):
    return django.apps.apps.get_model(model).objects.create(**values).pk


def update(model, where, values):
    """Change rows, as a host might in the admin."""
    return django.apps.apps.get_model(model).objects.filter(**where).update(**values)


def _keys(user):
    client = Client()
    client.force_login(user)
    return {
        "id": user.pk,
        "name": user.username,
        "session": client.cookies["sessionid"].value,
        "token": issue_token(user),
    }


if __name__ == "__main__":
    for line in sys.stdin:
        function, arguments = json.loads(line)
        print(json.dumps(globals()[function](**arguments)), flush=True)
