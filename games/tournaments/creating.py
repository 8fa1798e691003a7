"""Making a tournament. Whatever could stop a round from being seated is refused here."""

from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import names
from accounts.models import User
from games.clubs import access as clubs
from games.clubs.models import Club
from games.engine.options import MIN_SEATS, Pace, Rules
from games.matches.codes import new_id
from games.matches.lobby.creating import TURN_SECONDS_RANGE, TableSettings
from games.matches.lobby.room import DEFAULT_TURN_SECONDS
from games.matches.models import UNFINISHED, Origin
from games.matches.queries import who_may_write
from games.matches.refusals import RefusedError, TableRefusal, invalid
from games.tournaments import changing
from games.tournaments.models import MAX_NAME_LENGTH, ORIGIN_KIND, Tournament, new_code
from groundwork.text import one_line

MAX_TABLE_SIZE = 4
MAX_ROUNDS = 12
MAX_BREAK_SECONDS = 3600
MOST_HOSTED = 30
DEFAULT_MINUTES = 10
DEFAULT_RULES = Rules(target=0, minutes=DEFAULT_MINUTES)
_FURTHEST_AHEAD = timedelta(days=366)
# Whoever picks the present minute has not picked the past.
_SLACK = timedelta(minutes=1)


class Plan(NamedTuple):
    name: str
    rules: Rules = DEFAULT_RULES
    table_size: int = MAX_TABLE_SIZE
    rounds: int = 3
    turn_seconds: int | None = None
    break_seconds: int = 30
    starts_at: datetime | None = None
    public: bool = False
    club: Club | None = None
    bot_accounts: bool = False


def plan_of(tournament: Tournament) -> Plan:
    return Plan(*(getattr(tournament, field) for field in Plan._fields))


@transaction.atomic
def create(host: User, plan: Plan) -> Tournament:
    """``host`` plays only by joining."""
    check(plan)
    _require_may_host(host, plan)
    name, tournament_id, club = tidy_name(plan.name), new_id(), plan.club
    is_private = club is not None and club.is_private
    tournament = Tournament(
        id=tournament_id,
        name=name,
        code=_unused_code(),
        host=host,
        author=host,
        club=club,
        origin=Origin.objects.create(
            kind=ORIGIN_KIND,
            key=tournament_id,
            name=name,
            parent=club.origin if club else None,
            is_private=is_private,
            strict=True,
        ),
        options=msgspec.to_builtins(plan.rules),
        table_size=plan.table_size,
        rounds=plan.rounds,
        turn_seconds=plan.turn_seconds or DEFAULT_TURN_SECONDS[Pace.LIVE],
        break_seconds=plan.break_seconds,
        starts_at=plan.starts_at,
        public=plan.public,
        bot_accounts=plan.bot_accounts,
    )
    changing.save(tournament)
    return tournament


def tidy_name(typed: str) -> str:
    name = one_line(typed)
    if len(name) > MAX_NAME_LENGTH or not names.key_of(name):
        raise invalid(
            ngettext(
                "A tournament needs a name, of at most %(most)d character.",
                "A tournament needs a name, of at most %(most)d characters.",
                MAX_NAME_LENGTH,
            )
            % {"most": MAX_NAME_LENGTH}
        )
    return name


def check(plan: Plan) -> None:
    tidy_name(plan.name)
    least, most = TURN_SECONDS_RANGE[Pace.LIVE]
    if plan.turn_seconds is not None and not least <= plan.turn_seconds <= most:
        reason = ngettext(
            "A turn lasts %(least)d to %(most)d second. With no clock, one player could hold up everybody.",
            "A turn lasts %(least)d to %(most)d seconds. With no clock, one player could hold up everybody.",
            most,
        )
        raise invalid(reason % {"least": least, "most": most})
    if plan.starts_at and not -_SLACK <= plan.starts_at - timezone.now() <= _FURTHEST_AHEAD:
        raise invalid(_("The start has to be in the future, and within a year."))
    if plan.public and plan.club and plan.club.is_private:
        raise invalid(_("A private club's tournament cannot be public."))
    for seats in _possible_tables(plan):
        TableSettings(plan.rules).check(seats)


def _possible_tables(plan: Plan) -> list[int]:
    """House bots make up the four that partners need. At size two, an odd field has a table of three."""
    return [plan.table_size] if plan.rules.teams else [MIN_SEATS, max(plan.table_size, MIN_SEATS + 1)]


def _require_may_host(host: User, plan: Plan) -> None:
    who_may_write.require_unmuted(host)
    if any(one_line(card.text) for card in plan.rules.custom_cards):
        who_may_write.require_may_write_on_cards(host)
    if plan.club:
        clubs.require_member(plan.club, host)
    if Tournament.objects.filter(host=host, status__in=UNFINISHED).count() >= MOST_HOSTED:
        reason = ngettext(
            "You are hosting %(most)d tournament. Finish one, or call one off.",
            "You are hosting %(most)d tournaments. Finish one, or call one off.",
            MOST_HOSTED,
        )
        raise RefusedError(TableRefusal.TOO_MANY_MATCHES, reason % {"most": MOST_HOSTED})


def _unused_code() -> str:
    while Tournament.objects.filter(code=(code := new_code())).exists():
        pass
    return code
