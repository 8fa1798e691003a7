"""Making each week's tournament, exactly once, for as long as somebody comes."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.clubs import access as clubs
from games.clubs import live as club_pages
from games.clubs import signals as club_signals
from games.clubs.models import Club
from games.game_nights import reminders
from games.game_nights.models import GameNight
from games.matches.changes import Change, tell
from games.matches.refusals import RefusedError
from games.online import sending
from games.tournaments import creating, signals
from games.tournaments.models import Ending, Sitting, Tournament

MOST_EMPTY_WEEKS = 3
# The next is made when one ends, or this long after its start if it goes on and on.
_LONGEST_EVENING = timedelta(hours=12)
# For a host who is muted, or has too many tournaments.
_PATIENCE = timedelta(weeks=4)


def locked() -> QuerySet[GameNight]:
    """Whoever also locks one of its tournaments does that first."""
    return GameNight.objects.select_for_update(no_key=True)


def topic_of(tournament: Tournament) -> str:
    """What its open pages follow, to learn of a new time or of next week's."""
    return f"game-night.{tournament.pk}"


def schedule(night: GameNight) -> None:
    latest = night.latest
    night.due_at = latest.ended_at or (latest.starts_at or timezone.now()) + _LONGEST_EVENING
    night.save()
    _announce(latest)


@transaction.atomic
def make_next(claimed: GameNight) -> None:
    """Not if it was changed or stopped since it was claimed, nor if this has already run."""
    if (night := locked().filter(pk=claimed.pk, due_at=claimed.due_at).first()) is None:
        return
    hosts, last_host = _possible_hosts(night.latest), night.latest.host
    for host in hosts:
        with suppress(RefusedError):
            hold_next(night, host)
            if host != last_host:
                tell([host], Change.GAME_NIGHT_INHERITED, origin=night.latest.origin)
            return
    # Otherwise it is tried again when its lease runs out.
    if not hosts or timezone.now() - (night.latest.starts_at or night.latest.created_at) > _PATIENCE:
        stop(night, Change.GAME_NIGHT_HOSTLESS)


def hold_next(night: GameNight, host: User) -> None:
    """From now, so that weeks which were missed are not made up for."""
    previous, now = night.latest, timezone.now()
    after = max(now, previous.starts_at + _LONGEST_EVENING) if previous.starts_at else now
    plan = creating.plan_of(previous)._replace(starts_at=night.slot.next_after(after))
    night.latest = creating.create(host, plan)
    schedule(night)
    reminders.schedule(night)
    _announce(previous)


def stop(night: GameNight, why: Change, *, by: User | None = None, reason: str = "") -> None:
    """A tournament that has been made still takes place."""
    if night.is_running:
        night.due_at, night.revision = None, night.revision + 1
        night.save()
        _announce(night.latest)
        people = [person for person in reminders.regulars(night, night.latest) if person != by]
        tell(people, why, origin=night.latest.origin, reason=reason)


@signals.ended.listen
def _move_on(tournament: Tournament) -> None:
    night = locked().filter(latest=tournament).exclude(due_at=None).first()
    if night is None:
        return
    night.latest = tournament
    if _somebody_came(tournament):
        night.empty_weeks = 0
    # A week that its host called off is a holiday.
    elif tournament.ending != Ending.HOST:
        night.empty_weeks += 1
    if tournament.ending == Ending.MODERATOR:
        stop(night, Change.GAME_NIGHT_STOPPED)
    elif night.empty_weeks >= MOST_EMPTY_WEEKS:
        stop(night, Change.GAME_NIGHT_DESERTED)
    else:
        schedule(night)


@club_signals.closing.listen
def _stop_with_the_club(club: Club) -> None:
    GameNight.objects.filter(latest__club=club).update(due_at=None)


def _announce(tournament: Tournament) -> None:
    sending.announce(topic_of(tournament))
    if tournament.origin.parent_id:
        club_pages.changed(tournament.origin.parent_id)


def _somebody_came(tournament: Tournament) -> bool:
    return Sitting.objects.filter(table__tournament=tournament, entrant__bot="", was_absent=False).exists()


def _possible_hosts(previous: Tournament) -> list[User]:
    """Its own first. A club's night is the club's, and falls to an admin."""
    people = User.objects.filter(pk=previous.host_id or 0)
    if club := previous.club:
        people = clubs.members_of(club).filter(Q(pk__in=people) | Q(pk__in=clubs.admins_of(club)))
    return sorted(people.filter(is_active=True), key=lambda person: (person != previous.host, person.pk))
