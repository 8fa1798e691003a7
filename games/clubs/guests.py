"""A guest who gets an account keeps their clubs, their points, and their removals."""

from accounts.guests import Claim, guest_claimed
from games.clubs import seasons
from games.clubs.models import Club, Placing, Removal, Score, Season


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    known = Club.objects.filter(memberships__player=account) | Club.objects.filter(removals__player=account)
    guests_to_run = guest.memberships.filter(is_admin=True).values("club")
    account.memberships.filter(club__in=guests_to_run).update(is_admin=True)
    guest.memberships.exclude(club__in=known).update(player=account)
    guest.memberships.all().delete()
    Removal.objects.filter(player=guest).exclude(club__in=known).update(player=account)

    # As with seats: where both played, the guest's stays the guest's.
    shared = Score.objects.filter(player=account).values("match")
    if Score.objects.filter(player=guest).exclude(match__in=shared).update(player=account):
        Placing.objects.filter(player=guest).exclude(season__placings__player=account).update(player=account)
        seasons.settle(Season.objects.filter(placings__player=account))
