"""What the personal socket sends, and the one thing that it takes."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from games.api import ranked_wire, wire
from games.api.sockets.messages import Refused
from games.engine.options import Pace
from games.engine.tagged import Tagged
from games.friends.telling import Friend
from games.matches.models import Status
from games.notifications.unread import Notices
from games.tournaments.live import TournamentNews


class Invitation(Tagged, frozen=True):
    match: str
    table: wire.Table


class InvitationClosed(Tagged, frozen=True):
    """It was answered or withdrawn."""

    match: str


class MatchStarted(Tagged, frozen=True):
    """``awaited``: they were seated while elsewhere, and have not looked at it yet."""

    match: str
    pace: Pace
    awaited: bool


class YourTurn(Tagged, frozen=True):
    match: str
    pace: Pace
    seq: int


class TurnOver(Tagged, frozen=True):
    match: str


class MatchEnded(Tagged, frozen=True):
    match: str
    status: Status


class Ticket(Tagged, frozen=True):
    """``ticket`` is null for someone who is not in that queue."""

    pool: str
    ticket: ranked_wire.Ticket | None


class Changed(Tagged, frozen=True):
    topic: str


class Ready(Tagged, frozen=True):
    """All that was waiting on connecting has been sent."""


class Heartbeat(Tagged, frozen=True):
    pass


PersonalMessage: TypeAlias = (
    Invitation
    | InvitationClosed
    | MatchStarted
    | YourTurn
    | TurnOver
    | MatchEnded
    | Friend
    | TournamentNews
    | Notices
    | Ticket
    | Changed
    | Ready
    | Heartbeat
    | Refused
)


class KeepTicket(Struct):
    type: Literal["keep_ticket"]
    pool: Annotated[str, Meta(pattern=r"\A[-a-zA-Z0-9_]{1,50}\Z")]
