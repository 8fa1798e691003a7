"""Weekly game nights, as clients send and receive them."""

import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts import links
from accounts.models import User, is_time_zone
from games.engine.options import MIN_SEATS
from games.game_nights import arranging, models
from games.game_nights.slots import Slot
from games.matches.refusals import invalid
from games.tournaments import creating
from games.tournaments.models import Tournament


class Repeating(Struct, forbid_unknown_fields=True):
    """``weekday`` is 0 for Monday. What is left out stays, or at first follows from ``starts_at``."""

    weekday: Annotated[int, Meta(ge=0, le=6)] | None = None
    time: Annotated[datetime.time, Meta(tz=False)] | None = None
    time_zone: str | None = None
    name: str | None = None
    table_size: Annotated[int, Meta(ge=MIN_SEATS, le=creating.MAX_TABLE_SIZE)] | None = None
    rounds: Annotated[int, Meta(ge=1, le=creating.MAX_ROUNDS)] | None = None

    def apply(self, tournament: Tournament, user: User) -> models.GameNight:
        if self.time_zone is not None and not is_time_zone(self.time_zone):
            raise invalid(_("That is not a time zone. Name one like Europe/Paris."))
        zone = ZoneInfo(self.time_zone) if self.time_zone else None
        known = arranging.slot_of(tournament, zone or user.zone)
        weekday, at, known_zone = known or (None, None, user.zone)
        weekday, at = weekday if self.weekday is None else self.weekday, self.time or at
        if weekday is None or at is None:
            raise invalid(_("To repeat, it needs a `starts_at`, or a `weekday` and a `time`."))
        given = {
            name: value for name in arranging.Format._fields if (value := getattr(self, name)) is not None
        }
        wanted = arranging.Format.of(arranging.latest_of(tournament))._replace(**given)
        return arranging.repeat(tournament, user, Slot(weekday, at, zone or known_zone), wanted)


class GameNight(Struct):
    """``tournament`` is the id of this week's or the next, and ``calendar`` the address of its file."""

    weekday: int
    time: datetime.time
    time_zone: str
    tournament: str
    starts_at: datetime.datetime | None
    calendar: str


def night_of(night: models.GameNight, request: HttpRequest) -> GameNight:
    calendar = links.absolute(reverse("tournament_calendar", args=[night.latest_id]), request)
    return GameNight(
        night.weekday, night.at, night.time_zone, night.latest_id, night.latest.starts_at, calendar
    )
