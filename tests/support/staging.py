"""Run beside a live server, on its database: answers each line of JSON with one of the functions here."""

import json
import sys
from datetime import timedelta

import django
import time_machine

django.setup()

from django.db import close_old_connections, transaction  # noqa: E402
from django.test import Client  # noqa: E402
from django.utils import timezone  # noqa: E402

from accounts import faces  # noqa: E402
from accounts.models import User  # noqa: E402
from accounts.tokens import issue_token  # noqa: E402
from games.engine.commands import Pause, SeatStandIn, TimeOut  # noqa: E402
from games.matches.log import writer  # noqa: E402
from games.matches.models import Match, Uptime  # noqa: E402
from tests.support.busy_site import fill_site  # noqa: E402, F401
from tests.support.factories import (  # noqa: E402
    GuestFactory,
    UserFactory,
    daily_match,
    dealt_match,
    submit,
)
from tests.support.tournaments import enter_guests, finish_round, miss_table, undealt_tables  # noqa: E402, F401


def account(**fields):
    return _keys(UserFactory(**fields))


def match(names, hands, top="R5", draw="", rules=None, **settings):
    """``names`` has a nickname for each guest's seat, and null for each bot's."""
    # By default a face goes by the account's number, and so by the tests that came before.
    people = [
        name and GuestFactory(nickname=name, chosen_face=faces.default_for(seat))
        for seat, name in enumerate(names)
    ]
    # One transaction, or the server might deal first.
    with transaction.atomic():
        dealt = dealt_match(people, hands, top, draw, rules, **settings)
    return {"id": dealt.id, "seats": [person and _keys(person) for person in people]}


@transaction.atomic
def paused_after(seconds, **scene):
    """A match that was dealt so long ago, on a site that was up, and that its first seat has just paused."""
    now = timezone.now()
    Uptime.objects.create(start=now - timedelta(seconds=seconds), end=now)
    with time_machine.travel(now - timedelta(seconds=seconds), tick=False) as traveller:
        staged = match(**scene)
        traveller.move_to(now)
        submit(Match.objects.get(pk=staged["id"]), User.objects.get(pk=staged["seats"][0]["id"]), Pause())
    return staged


def time_out(match_id):
    """The server's sockets hear of it with the next move."""
    writer.submit_for_server(Match.objects.get(pk=match_id), TimeOut())


@transaction.atomic
def with_stand_in(usernames, hands):
    """A match at which a stand-in plays for the first of them."""
    dealt = dealt_match([User.objects.named(name) for name in usernames], hands, turn_seconds=0)
    writer.submit_for_server(dealt, SeatStandIn(0))
    return dealt.id


def daily(usernames, hands, **scene):
    with transaction.atomic():
        return daily_match([User.objects.named(name) for name in usernames], hands, **scene).id


def create(model, values):
    return django.apps.apps.get_model(model).objects.create(**values).pk


def update(model, where, values):
    """Change rows, as a host might in the admin."""
    return django.apps.apps.get_model(model).objects.filter(**where).update(**values)


def values(model, where, field):
    """As text."""
    return list(
        map(str, django.apps.apps.get_model(model).objects.filter(**where).values_list(field, flat=True))
    )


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
        # The test may have killed the database since.
        close_old_connections()
        print(json.dumps(globals()[function](**arguments)), flush=True)
