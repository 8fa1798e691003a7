from datetime import timedelta

from django.utils import timezone

from games.matches.models import Match
from groundwork.due import claim_due

LEASE = timedelta(seconds=5)


def test_rows_are_claimed_oldest_first_and_once_until_their_lease_runs_out(db, clock):
    for name, seconds in {"late": -1, "later": -2, "latest": -3, "early": 60}.items():
        Match.objects.create(id=name, due_at=timezone.now() + timedelta(seconds=seconds))
    Match.objects.create(id="never")

    def claimed():
        return [match.id for match in claim_due(Match.objects.all(), LEASE, limit=2)]

    assert [claimed(), claimed(), claimed()] == [["latest", "later"], ["late"], []]
    Match.objects.filter(id__in=["latest", "late"]).update(due_at=None)
    clock.advance(5)
    assert claimed() == ["later"]
