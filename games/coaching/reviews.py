"""Asking for a review, and working one out."""

import logging
from datetime import timedelta
from functools import partial

import msgspec
from django.db.models import F, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games.bots import coach
from games.coaching.models import Review
from games.matches import log
from games.matches.queries.access import Viewer
from games.matches.queries.holders import Part, last_seat_of, parts_of
from games.matches.refusals import RefusedError, TableRefusal
from games.online import sending
from groundwork.due import claim_due
from groundwork.thinking import NoAnswerError, Thinkers

logger = logging.getLogger(__name__)

MOST_WAITING = 3
_MOST_ATTEMPTS = 3
_LEASE = timedelta(seconds=60)

_thinkers = Thinkers(1)


def subject_for(viewer: Viewer, seat: int | None) -> Part:
    """The viewer's own part, at ``seat`` if given. At a seat that they never held, its last holder's."""
    parts = [part for part in parts_of(viewer.match.id) if seat in (None, part.seat)]
    own = [part for part in parts if viewer.user and part.player_id == viewer.user.pk]
    if seat is None and not own:
        raise RefusedError(TableRefusal.NOT_SEATED)
    return (own or parts)[-1]


def of(viewer: Viewer, part: Part) -> Review | None:
    return viewer.match.reviews.filter(seat=part.seat, since_seq=part.since).first()


def ask(viewer: Viewer, seat: int | None) -> Review:
    """Anyone who played may ask about any seat, since every hand is open by then."""
    if last_seat_of(viewer) is None:
        raise RefusedError(TableRefusal.NOT_SEATED)
    if not viewer.match.has_ended:
        raise RefusedError(TableRefusal.NOT_FINISHED)
    existing = of(viewer, part := subject_for(viewer, seat))
    if existing and (existing.report or existing.due_at):
        return existing
    if Review.objects.filter(asked_by=viewer.user, due_at__isnull=False).count() >= MOST_WAITING:
        raise RefusedError(TableRefusal.TOO_MANY_REVIEWS)
    afresh = {"asked_by": viewer.user, "due_at": timezone.now(), "attempts": 0, "percent_done": 0}
    return viewer.match.reviews.update_or_create(seat=part.seat, since_seq=part.since, defaults=afresh)[0]


def work_on_next(reviews: QuerySet[Review]) -> bool:
    """Whether any was due."""
    claimed = claim_due(reviews, _LEASE, limit=1)
    for review in claimed:
        row = Review.objects.filter(pk=review.pk)
        if review.attempts >= _MOST_ATTEMPTS:
            row.update(due_at=None)
        else:
            row.update(attempts=F("attempts") + 1)
            _work_on(review, row)
        _announce(review)
    return bool(claimed)


def _work_on(review: Review, row: QuerySet[Review]) -> None:
    events = [entry.event for entry in log.read(review.match_id)]
    # Practice from a position is judged with what had been seen of that round.
    lead_in = log.lead_in(review.match_id)
    before = [events[0], *lead_in] if lead_in else []

    def on_progress(done: int, total: int) -> None:
        if (percent := 100 * done // total) != review.percent_done:
            review.percent_done = percent
            row.update(percent_done=percent, due_at=timezone.now() + _LEASE)
            _announce(review)

    try:
        work = partial(coach.review_match, before + events, review.seat, since=len(before) + review.since_seq)
        report = _thinkers.run(work, patience=_LEASE.total_seconds(), on_progress=on_progress)
    except NoAnswerError as problem:
        logger.warning("The review of %s was cut short. %s", review, problem)
        row.update(due_at=timezone.now())
    else:
        row.update(
            report=msgspec.to_builtins(_renumbered(report, -len(before))), percent_done=100, due_at=None
        )


def _renumbered(report: coach.Review, by: int) -> coach.Review:
    return replace(
        report,
        chances=[replace(chance, seq=chance.seq + by) for chance in report.chances],
        mistakes=[
            replace(mistake, seq=mistake.seq + by, position_seq=mistake.position_seq + by)
            for mistake in report.mistakes
        ],
    )


def _announce(review: Review) -> None:
    sending.announce(f"review.{review.match_id}")
