"""Who hears of a game night, and the reminder before each."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Block, User
from games.clubs import access as clubs
from games.game_nights.models import GameNight, Week
from games.matches.changes import Change, tell
from games.matches.models import Status
from games.tournaments.models import Entrant, Presence, Tournament

AHEAD = timedelta(hours=1)
# This week's, and those before it.
_RECENT_WEEKS = 3


def schedule(night: GameNight) -> None:
    """For its latest tournament, unless that is too near to need one."""
    starts_at = night.latest.starts_at
    due_at = starts_at - AHEAD if starts_at and starts_at - AHEAD > timezone.now() else None
    Week.objects.update_or_create(night=night, tournament=night.latest, defaults={"due_at": due_at})


@transaction.atomic
def send(claimed: Week) -> None:
    """Once, and not if it has been moved, has begun, or was missed while the site was down."""
    if not Week.objects.filter(pk=claimed.pk, due_at=claimed.due_at).update(due_at=None):
        return
    tournament = Tournament.objects.get(pk=claimed.tournament_id)
    if tournament.status == Status.WAITING and tournament.starts_at and tournament.starts_at > timezone.now():
        people = regulars(claimed.night, tournament)
        tell(people, Change.GAME_NIGHT_SOON, origin=tournament.origin, until=tournament.starts_at)


def regulars(night: GameNight, tournament: Tournament) -> QuerySet[User]:
    """Its host, its club, and whoever entered lately, but nobody who was sent away or could not join."""
    recent = list(night.weeks.order_by("-pk").values_list("tournament", flat=True)[:_RECENT_WEEKS])
    entries = Entrant.objects.filter(tournament__in=recent, player__isnull=False)
    wanted = Q(pk=tournament.host_id) | Q(pk__in=entries.values("player"))
    if club := tournament.club:
        members = Q(pk__in=clubs.members_of(club))
        wanted = members if club.is_private else members | wanted
    if tournament.host:
        wanted &= ~Block.keeps_from(tournament.host)
    removed = entries.filter(presence=Presence.REMOVED).values("player")
    return User.objects.filter(wanted, is_active=True).exclude(pk__in=removed)
