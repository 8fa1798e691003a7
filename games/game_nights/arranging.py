"""What its host, or an admin of its club, does about a game night: begin it, change it, stop it."""

from datetime import timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.clubs import access as clubs
from games.game_nights import reminders, repeating
from games.game_nights.models import GameNight
from games.game_nights.slots import Slot
from games.matches.changes import Change, tell
from games.matches.models import Status
from games.matches.queries import who_may_write
from games.matches.refusals import RefusedError, TableRefusal, invalid
from games.tournaments import changing, creating, moderating
from games.tournaments.models import Tournament

_HALF_A_WEEK = timedelta(days=3.5)


class Format(NamedTuple):
    name: str
    table_size: int
    rounds: int

    @classmethod
    def of(cls, tournament: Tournament) -> "Format":
        return cls(tournament.name, tournament.table_size, tournament.rounds)


def night_of(tournament: Tournament) -> GameNight | None:
    """From any of its weeks, so that one link serves for ever."""
    return GameNight.objects.filter(weeks__tournament=tournament).select_related("latest").first()


def is_weekly(tournament: Tournament) -> bool:
    return GameNight.objects.filter(weeks__tournament=tournament).exclude(due_at=None).exists()


def latest_of(tournament: Tournament) -> Tournament:
    night = night_of(tournament)
    return night.latest if night else tournament


def slot_of(tournament: Tournament, zone: ZoneInfo) -> Slot | None:
    """The one that it has or had, or else that of its start in ``zone``."""
    if night := night_of(tournament):
        return night.slot
    return Slot.of(tournament.starts_at, zone) if tournament.starts_at else None


def may_arrange(latest: Tournament, user: User | None) -> bool:
    return user is not None and (
        latest.host_id == user.pk or (latest.club is not None and clubs.is_admin(latest.club, user))
    )


@transaction.atomic
def create(host: User, plan: creating.Plan, zone: ZoneInfo) -> Tournament:
    """The first of a game night, which keeps to that day and time in ``zone``."""
    if plan.starts_at is None:
        raise invalid(_("To repeat it every week, say when the first one starts."))
    return repeat(creating.create(host, plan), host, Slot.of(plan.starts_at, zone)).latest


def repeat(tournament: Tournament, user: User, slot: Slot, wanted: Format | None = None) -> GameNight:
    """Every week at ``slot``, beginning with the waiting tournament or a new one. Twice is harmless."""
    with changing.locked(latest_of(tournament).pk) as latest:
        _require_may_arrange(latest, user)
        night = _locked_night(latest) or GameNight(latest=latest)
        was = slot_of(latest, slot.zone)
        night.latest, night.empty_weeks, night.revision = latest, 0, night.revision + 1
        night.weekday, night.at, night.time_zone = slot.weekday, slot.at, slot.zone.key
        is_moving = slot != was and latest.status == Status.WAITING
        if is_moving:
            _move(latest, slot)
        repeating.schedule(night)
        reminders.schedule(night)
        if is_moving:
            others = reminders.regulars(night, latest).exclude(pk=user.pk)
            tell(others, Change.GAME_NIGHT_MOVED, origin=latest.origin, until=latest.starts_at)
        if latest.is_over:
            repeating.hold_next(night, user)
        if wanted and wanted != Format.of(night.latest):
            _reformat(night.latest, user, wanted)
        return night


def stop(tournament: Tournament, user: User) -> None:
    """Twice is harmless."""
    with changing.locked(latest_of(tournament).pk) as latest:
        _require_may_arrange(latest, user)
        if night := _locked_night(latest):
            repeating.stop(night, Change.GAME_NIGHT_STOPPED, by=user)


def _locked_night(latest: Tournament) -> GameNight | None:
    night = repeating.locked().filter(pk__in=GameNight.objects.filter(weeks__tournament=latest)).first()
    if night and night.latest_id != latest.pk:
        raise RefusedError(TableRefusal.STALE, _("Next week's tournament has just been made. Try again."))
    return night


def _require_may_arrange(latest: Tournament, user: User) -> None:
    if not may_arrange(latest, user):
        raise RefusedError(TableRefusal.NOT_HOST, _("Only its host, or an admin of its club, can do that."))


def _move(tournament: Tournament, slot: Slot) -> None:
    """To the nearest such time, so that a change of hour neither adds a week nor drops one."""
    now = timezone.now()
    tournament.starts_at = slot.next_after(max(now, (tournament.starts_at or now) - _HALF_A_WEEK))
    tournament.next_round_at, tournament.is_delayed = None, False


def _reformat(tournament: Tournament, user: User, wanted: Format) -> None:
    if tournament.status != Status.WAITING:
        raise invalid(_("This week's is being played. Change its name, rounds or tables once it is over."))
    creating.check(creating.plan_of(tournament)._replace(starts_at=None, **wanted._asdict()))
    if wanted.name != tournament.name:
        who_may_write.require_unmuted(user)
        moderating.set_name(tournament, creating.tidy_name(wanted.name))
    tournament.table_size, tournament.rounds = wanted.table_size, wanted.rounds
    changing.save(tournament)
