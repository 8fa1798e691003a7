"""Run beside a live server: starts a match from a chosen deal and prints its id and each person's keys."""

import json
import sys

import django


def stage(names, hands, top="R5", draw="", rules=None, **settings):
    """``names`` has a nickname for each guest's seat, and null for each bot's."""
    from django.db import transaction
    from django.test import Client

    from accounts.tokens import issue_token
    from tests.support.factories import GuestFactory, dealt_match

    people = [name and GuestFactory(nickname=name) for name in names]
    # One transaction, or the server might deal first.
    with transaction.atomic():
        match = dealt_match(people, hands, top, draw, rules, **settings)

    def keys(user):
        client = Client()
        client.force_login(user)
        return {"session": client.cookies["sessionid"].value, "token": issue_token(user)}

    return {"id": match.id, "seats": [person and keys(person) for person in people]}


if __name__ == "__main__":
    django.setup()
    print(json.dumps(stage(**json.loads(sys.argv[1]))))
