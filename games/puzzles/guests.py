"""A guest who gets an account keeps their streak and their level."""

from django.db.models import Exists, OuterRef

from accounts.guests import Claim, guest_claimed


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    # Where both had a go, the guest may have known the answer.
    same = account.puzzle_attempts.filter(puzzle=OuterRef("puzzle"), day=OuterRef("day"))
    guest.puzzle_attempts.exclude(Exists(same)).update(player=account)
    guest.puzzle_attempts.all().delete()
