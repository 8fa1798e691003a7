from typing import Literal

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.bots.coach.report import Mistake
from games.coaching import retries, tasks
from games.coaching.comparing import Standing
from games.coaching.explanations import explain
from games.engine.commands import TurnMove
from games.matches.practice import starting


class Retry(Struct):
    """`standing` is that of the move `tried`. `explanation` says why the mistake's `better` move is."""

    standing: Literal[Standing, "not_tried", "overtaken"]
    tried: TurnMove | None
    mistake: Mistake
    explanation: str


class PlayOn(Route):
    throttle_scope = "new_matches"

    @documented("play_on", ref(wire.Match), status=201, body=ref(inputs.PlayOn))
    def post(self, request: Request, match_id: str) -> Response:
        """Of a match that has ended, take `seat` after event `seq` and play on against house bots."""
        player, source, wanted = self.user, self.viewer(match_id).match, self.body(inputs.PlayOn)
        match = starting.play_on(player, source, wanted.seq, wanted.seat)
        return Response(wire.match_for(self.viewer(match.id)), 201)


class Retries(Route):
    throttle_scope = "hints"

    @documented("compare_retry", ref(Retry))
    def post(self, request: Request, match_id: str) -> Response:
        """In practice from a position that the coach flagged, how the caller's first move compares."""
        viewer = self.viewer(match_id)
        mistake, standing, tried = retries.retry_of(viewer, delegate=tasks.compare.delay)
        return Response(Retry(standing, tried, mistake, explain(mistake.reason, viewer.match.rules)))
