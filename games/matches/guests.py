"""The end of a guest: their matches go to an account, or they never had any."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from accounts.guests import Claim, guest_claimed
from accounts.models import User
from games.matches.live import feed
from games.matches.lobby import seating
from games.matches.models import UNFINISHED, Admission, Habits, Match, SeatRequest, Status
from games.matches.queries import listings


def forget_those_who_never_played() -> None:
    long_ago = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    old_guests = User.objects.filter(is_guest=True, date_joined__lt=long_ago)
    old_guests.filter(seats=None, former_seats=None, puzzle_attempts=None).delete()


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    # Locked, or somebody else's change to one of these tables could write the guest back.
    waiting = Match.objects.filter(seats__player=guest, status=Status.WAITING).order_by("pk")
    for match in waiting.select_for_update(of=["self"]):
        if match.seats.filter(player=account, invited=True).exists():
            seating.leave(match.id, account)
    # Nobody holds two seats at a table, so where both played, the guest's seat stays the guest's.
    shared = listings.matches_of(account).filter(pk__in=listings.matches_of(guest).values("pk"))
    both_played = list(shared.filter(status=Status.FINISHED).values_list("pk", flat=True))
    seats = guest.seats.exclude(match__seats__player=account).exclude(match__in=both_played)
    guest.former_seats.exclude(match__in=both_played).update(player=account)
    SeatRequest.objects.filter(player=guest).exclude(match__seat_requests__player=account).update(
        player=account
    )
    for match_id in seats.filter(match__status__in=UNFINISHED).values_list("match", flat=True):
        feed.table_changed(match_id)
    Match.objects.filter(host=guest, seats__in=seats).update(host=account)
    Match.objects.filter(author=guest).update(author=account)
    seats.update(player=account)
    Admission.objects.filter(player=guest).exclude(match__admissions__player=account).update(player=account)
    if not Habits.objects.filter(player=account).exists():
        Habits.objects.filter(player=guest).update(player=account)
