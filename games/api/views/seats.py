"""Seats that change hands during a match."""

from typing import Annotated, Literal

from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.engine.options import MAX_SEATS
from games.matches import log
from games.matches.handovers import asking, giving, vacancies
from games.matches.lobby import seating
from games.matches.queries.access import Viewer
from games.matches.refusals import invalid

SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


class NewSeatRequest(Struct, forbid_unknown_fields=True):
    """With no `seat`, the first that is free. The table's `code` lets in someone who is not there yet."""

    seat: SeatNumber | None = None
    code: Annotated[str, Meta(max_length=20)] = ""


class NewHandover(Struct, forbid_unknown_fields=True):
    """Exactly one of the name of a `player` who has asked for the seat, or a `bot`'s level."""

    seat: SeatNumber
    player: str | None = None
    bot: str | None = None


class Asker(Struct, forbid_unknown_fields=True):
    player: str


class WaitingRequest(Struct):
    seat: int
    name: str
    username: str
    face: str


class OwnRequest(Struct):
    """It is `dormant` while the seat's player is back, and has `lapsed` if the match ended first."""

    seat: int
    status: Literal["waiting", "dormant", "declined", "lapsed"]


class Seating(Struct):
    """`requests` is empty unless the caller `may_decide`. `code` is only for those who were invited."""

    free: list[int]
    may_ask: bool
    may_decide: bool
    requests: list[WaitingRequest]
    mine: OwnRequest | None
    former_holders: list[wire.FormerHolder]
    code: str | None


class Seats(Route):
    @documented("get_seating", ref(Seating))
    def get(self, request: Request, match_id: str) -> Response:
        """Which seats could change hands now, who has asked for one, and who sat there before."""
        return Response(_seating_for(self.viewer(match_id)))


class SeatRequests(Route):
    throttle_scope = "chat"

    @documented("ask_for_seat", ref(Seating), body=ref(NewSeatRequest))
    def put(self, request: Request, match_id: str) -> Response:
        """At a casual match under way, ask for a house bot's or an absent player's seat."""
        wanted = self.body(NewSeatRequest)
        invited_to = seating.find_by_code(wanted.code)
        if invited_to and invited_to.id == match_id and not invited_to.is_over:
            seating.admit(invited_to, self.user)
        asking.ask(self.viewer(match_id).match, self.user, wanted.seat)
        return Response(_seating_for(self.viewer(match_id)))

    @documented("withdraw_seat_request", ref(Seating))
    def delete(self, request: Request, match_id: str) -> Response:
        """Take that request back."""
        asking.withdraw(self.viewer(match_id).match, self.user)
        return Response(_seating_for(self.viewer(match_id)))


class Decline(Route):
    @documented("decline_seat_request", ref(Seating), body=ref(Asker))
    def post(self, request: Request, match_id: str) -> Response:
        """As the host, or for an absent one, say no to a request."""
        asking.decline(self.viewer(match_id), self.player(self.body(Asker).player))
        return Response(_seating_for(self.viewer(match_id)))


class Handovers(Route):
    @documented("hand_over_seat", ref(wire.Match), body=ref(NewHandover))
    def post(self, request: Request, match_id: str) -> Response:
        """As the host, or for an absent one, agree to a request or give an absent player's seat to a bot."""
        viewer = self.viewer(match_id)
        match self.body(NewHandover):
            case NewHandover(seat, player=str(name), bot=None):
                giving.to_asker(viewer, seat, self.player(name))
            case NewHandover(seat, player=None, bot=str(level)):
                giving.to_bot(viewer, seat, level)
            case _:
                raise invalid(_("A seat goes to exactly one of `player` and `bot`."))
        return Response(wire.match_for(self.viewer(match_id)))


def _seating_for(viewer: Viewer) -> Seating:
    match, user = viewer.match, viewer.user
    free, deciders = vacancies.at(match, log.as_recent_as(match).state, here=viewer.seat)
    may_decide = any(decider.number == viewer.seat for decider in deciders)
    requests = asking.waiting_at(match, free) if may_decide else []
    may_ask = user is not None and viewer.seat is None and seating.is_welcome(match, user)
    return Seating(
        free=free,
        may_ask=may_ask and bool(free),
        may_decide=may_decide,
        requests=[
            WaitingRequest(each.seat, each.player.name, each.player.username, each.player.face)
            for each in requests
        ],
        mine=_own_request(viewer, free, is_welcome=may_ask),
        former_holders=wire.former_holders_of(match),
        code=match.code if viewer.is_member else None,
    )


def _own_request(viewer: Viewer, free: list[int], *, is_welcome: bool) -> OwnRequest | None:
    request = viewer.user and viewer.match.seat_requests.filter(player=viewer.user).first()
    if not request:
        return None
    if request.declined_at or not is_welcome:
        return OwnRequest(request.seat, "declined")
    if viewer.match.is_over:
        return OwnRequest(request.seat, "lapsed")
    return OwnRequest(request.seat, "waiting" if request.seat in free else "dormant")
