from typing import Literal

import msgspec
from django.db import transaction
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, replays
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.bots import coach
from games.coaching import hints, reviews, tasks
from games.coaching.explanations import explain
from games.coaching.models import Review
from games.engine.commands import TurnMove
from games.matches.queries.access import Viewer


class Hint(Struct):
    move: TurnMove
    reason: coach.Reason
    explanation: str


class ReviewStatus(Struct):
    """`explanations` has a sentence for each `reason` in the review."""

    status: Literal["not_requested", "waiting", "running", "done", "failed"]
    percent_done: int = 0
    review: coach.Review | None = None
    explanations: dict[str, str] = {}


class Hints(Route):
    throttle_scope = "hints"

    @documented("get_hint", ref(Hint))
    def post(self, request: Request, match_id: str) -> Response:
        """In practice against house bots, a good move and why."""
        viewer = self.viewer(match_id)
        hint = hints.hint_for(viewer, delegate=tasks.hint.delay)
        return Response(Hint(hint.move, hint.reason, explain(hint.reason, viewer.match.rules)))


class Reviews(Route):
    @documented("get_review", ref(ReviewStatus), query=inputs.PointOfView)
    def get(self, request: Request, match_id: str) -> Response:
        """The coach's review of a `seat`, by default the caller's, or how far it has got."""
        viewer = self.viewer(match_id)
        return Response(_status_of(reviews.of(viewer, reviews.subject_for(viewer, self._seat(viewer)))))

    @documented("ask_for_review", ref(ReviewStatus), query=inputs.PointOfView)
    def post(self, request: Request, match_id: str) -> Response:
        """Ask for one, of a match that the caller played and that has ended."""
        viewer = self.viewer(match_id)
        review = reviews.ask(viewer, self._seat(viewer))
        if review.due_at:
            transaction.on_commit(lambda: tasks.review.delay(review.pk), robust=True)
        return Response(_status_of(review))

    def _seat(self, viewer: Viewer) -> int | None:
        return replays.point_of_view(viewer, self.query(inputs.PointOfView).seat)


def _status_of(row: Review | None) -> ReviewStatus:
    if row is None:
        return ReviewStatus("not_requested")
    if row.report is None:
        return ReviewStatus(
            "failed" if row.due_at is None else "running" if row.attempts else "waiting", row.percent_done
        )
    review = msgspec.convert(row.report, coach.Review)
    explanations = {
        mistake.reason.value: explain(mistake.reason, row.match.rules) for mistake in review.mistakes
    }
    return ReviewStatus("done", row.percent_done, review, explanations)
