"""Celery tasks. The database is the clock: each task is safe to run twice, late or never."""

from collections import defaultdict
from datetime import timedelta

from celery import shared_task
from django.db import transaction

from games.matches import signals
from games.matches.clock import uptime
from games.tournaments import changing, rounds, scoring
from games.tournaments.models import ORIGIN_KIND, PendingResult, Tournament
from groundwork.due import claim_due, sparing_the_others

_LEASE = timedelta(seconds=10)
# Few, since on SQLite every move waits while their logs are read.
_BATCH = 25


@shared_task(queue="chores")
def sweep() -> None:
    """Score the matches that have ended, and then seat the rounds whose time has come."""
    pending = claim_due(PendingResult.objects.select_related("match__origin"), _LEASE, _BATCH)
    by_tournament = defaultdict(list)
    for result in pending:
        assert result.match.origin is not None
        by_tournament[result.match.origin.key].append(result)
    for tournament_id, results in by_tournament.items():
        with sparing_the_others(f"Scoring tournament {tournament_id}"):
            scoring.record(tournament_id, results)

    # While the site is down, nobody could come to their table.
    due = claim_due(Tournament.objects.all(), _LEASE, _BATCH, unless=uptime.is_down)
    for claimed in due:
        with sparing_the_others(f"Tournament {claimed.pk}"), changing.locked(claimed.pk) as tournament:
            rounds.advance(tournament)
    if _BATCH in (len(pending), len(due)):
        sweep.delay()


@signals.concluded.listen
def _note_result(conclusion: signals.Conclusion) -> None:
    match = conclusion.match
    if match.origin and match.origin.kind == ORIGIN_KIND:
        PendingResult.objects.create(match=match)
        transaction.on_commit(lambda: changing.wakeups.start(match.id, 0))
