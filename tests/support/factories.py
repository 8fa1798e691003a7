from uuid import uuid4

import factory
import msgspec

from accounts.models import User
from games.engine import events as ev
from games.engine.options import Rules
from games.matches import log
from games.matches.lobby import creating, seating
from games.matches.log import writer
from games.matches.models import Match, Seat
from games.matches.queries.access import viewer_of, with_seats
from games.ranking.models import Pool
from tests.engine.kit import SPARE_CARDS, cards


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"user{number}")
    password = factory.django.Password(None)


class GuestFactory(UserFactory):
    username = factory.LazyFunction(lambda: f"guest-{uuid4().hex[:16]}")
    is_guest = True
    nickname = "Guest"


class PoolFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Pool

    slug = name = factory.Sequence(lambda number: f"pool{number}")
    options = {"target": 0, "hand_size": 3}


def fresh(match):
    return with_seats().get(pk=match.pk)


def table_settings(rules=None, **settings):
    return creating.TableSettings(msgspec.convert(rules or {}, Rules), **settings)


def waiting_match(host, open_seats=1, rules=None, **settings):
    seats = [creating.open_seat() for _ in range(open_seats)]
    return fresh(creating.create_match(host, table_settings(rules, **settings), seats))


def started_match(people, rules=None, **settings):
    """``people`` has a user for each person's seat, the host first, and None for each bot's."""
    seats = [Seat(player=user, invited=True) if user else creating.bot_seat("normal") for user in people[1:]]
    match = creating.create_match(people[0], table_settings(rules, **settings), seats)
    for user in filter(None, people[1:]):
        seating.join(match.id, user)
    return fresh(match)


def dealt_match(people, hands, top="R5", draw="", rules=None, **settings):
    """A match whose first deal came out as given, with seat 0 on turn."""
    return deal(started_match(people, rules, **settings), hands, top, draw)


def daily_match(people, hands, **scene):
    return dealt_match(people, hands, **{"rules": {"target": 0}, "pace": "daily"} | scene)


def deal(match, hands, top="R5", draw=""):
    """Where the edition has a row, ``top`` is that."""
    box = match.rules.box
    whole_cards = map("/".join, zip(*box.decks.values(), strict=True))
    spare = SPARE_CARDS if box.slug == "classic" else " ".join(whole_cards)
    dealt = ev.RoundDealt(1, len(hands) - 1, tuple(map(cards, hands)), cards(f"{top} {draw} {spare}"))
    shown = ev.RowFilled(cards(top)) if box.layout == "row" else ev.CardTurnedUp(top)
    writer.write(fresh(match), lambda head: [dealt, shown, ev.TurnBegan(0)])
    return fresh(match)


def submit(match, user, command, command_id=None, seen=None):
    return writer.submit(
        writer.Submission(viewer_of(match.id, user), command, command_id or uuid4().hex, seen)
    )


def state_of(match):
    return log.latest(Match.objects.get(pk=match.pk)).state
