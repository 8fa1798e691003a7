"""What a person can arrange for all their matches over days: automatic moves, and vacations."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.automatic import AutoMoves
from games.engine.options import Pace
from games.matches.live import feed
from games.matches.models import Habits, Match, Status
from games.matches.queries import listings
from games.matches.refusals import invalid

YEARLY_VACATION = timedelta(days=30)


def auto_moves_of(player: User) -> AutoMoves:
    return AutoMoves((Habits.objects.filter(player=player).first() or Habits()).auto_moves)


@transaction.atomic
def set_auto_moves(player: User, wish: AutoMoves) -> None:
    Habits.objects.update_or_create(player=player, defaults={"auto_moves": wish})
    # The tables are not told: that the setting changed is itself a tell.
    _look_again(player)


def vacation_until(player: User) -> datetime | None:
    return (
        player.vacations.filter(end__gt=timezone.now()).order_by("end").values_list("end", flat=True).last()
    )


def vacation_left(player: User) -> timedelta:
    """A vacation counts in the calendar year in which it began."""
    taken = player.vacations.filter(start__year=timezone.now().year)
    used = sum((vacation.end - vacation.start for vacation in taken), timedelta())
    return max(timedelta(), YEARLY_VACATION - used)


@transaction.atomic
def start_vacation(player: User, days: int) -> None:
    """A last part of a day may be taken as well, by asking for the whole day."""
    if player.is_guest:
        # Each new guest would bring a new allowance.
        raise invalid(_("A vacation needs an account."))
    # Two requests at once must not spend the allowance twice.
    User.objects.lock(player)
    left, now = vacation_left(player), timezone.now()
    if vacation_until(player):
        raise invalid(_("You are already on vacation."))
    if not 1 <= days <= whole_days(left):
        raise invalid(
            _("Days of vacation that you have left this year: %(days)d.") % {"days": whole_days(left)}
        )
    player.vacations.create(start=now, end=now + min(timedelta(days=days), left))
    _tell_tables(player)


@transaction.atomic
def end_vacation(player: User) -> None:
    """Come back early. The rest goes back into the allowance."""
    now = timezone.now()
    for vacation in player.vacations.filter(end__gt=now):
        vacation.end = now
        vacation.save(update_fields=["end"])
        _tell_tables(player)


def whole_days(span: timedelta) -> int:
    """Rounded up."""
    return -(-span // timedelta(days=1))


def _tell_tables(player: User) -> None:
    for match_id in _look_again(player):
        feed.table_changed(match_id)


def _look_again(player: User) -> list[str]:
    """Have a worker work out each running match's deadline afresh."""
    running = listings.open_seats_of(player).filter(match__status=Status.PLAYING, match__pace=Pace.DAILY)
    match_ids = list(running.values_list("match", flat=True))
    Match.objects.filter(pk__in=match_ids, status=Status.PLAYING).update(due_at=timezone.now())
    return match_ids
