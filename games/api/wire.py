"""What clients receive, over REST and the socket alike."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct

from accounts.models import User
from games.chat import models as chat
from games.chat.actions import is_reactions_only
from games.engine.options import Pace, Rules
from games.engine.views import View, past_view, view_of
from games.matches import log, models
from games.matches.clock import deadline_inputs
from games.matches.clock.deadlines import clock_ends, time_limit_ends
from games.matches.clock.speeds import BotSpeed
from games.matches.log.head import Head
from games.matches.models import Status
from games.matches.queries import holders
from games.matches.queries.access import Viewer
from games.matches.queries.seat_names import face_of, seat_names
from games.records.export import SeatKind


class Seat(Struct):
    seat: int
    kind: Literal[SeatKind, "open"]
    name: str
    username: str | None
    level: str | None
    invited: bool
    face: str | None
    vacation_until: datetime | None = None
    since: int = 0
    asked_for: bool = False


class Origin(Struct):
    """The tournament or club that a match belongs to. A ``strict`` table has no rematch and no pause."""

    kind: str
    id: str
    name: str
    path: str
    strict: bool


class FormerHolder(Seat, kw_only=True):
    """Who had the seat before it changed hands, in event ``until``."""

    until: int


class Table(Struct):
    """What is known of a match outside its log. ``rules`` includes the text of custom cards."""

    seats: list[Seat]
    host: int | None
    rules: Rules
    pace: Pace
    turn_seconds: int | None
    bot_speed: BotSpeed
    ranked: bool
    public: bool
    reactions_only: bool
    rematch: str | None
    created_at: datetime
    origin: Origin | None = None
    exercise: models.Exercise | None = None


class Clock(Struct):
    seat: int
    ends_at: datetime


class TimeLimit(Struct):
    """The time left is ``ends_at`` less now or, during a pause, less ``stopped_at``."""

    ends_at: datetime
    stopped_at: datetime | None


class Match(Struct):
    id: str
    status: Status
    seq: int
    view: View
    clock: Clock | None
    table: Table
    time_limit: TimeLimit | None = None


class Summary(Struct):
    """A match in a list. ``seat`` is that of the player whose list it is."""

    id: str
    status: Status
    seq: int
    seat: int | None
    turn: int | None
    scores: list[int]
    places: list[int]
    clock: Clock | None
    updated_at: datetime
    table: Table


class Player(Struct):
    username: str
    name: str
    is_guest: bool
    is_bot: bool
    face: str


class Message(Struct):
    id: int
    at: datetime
    name: str
    username: str
    text: str | None
    reaction: chat.Reaction | None
    face: str


def match_for(viewer: Viewer, head: Head | None = None) -> Match:
    """The match as of ``head``, or as it stands."""
    match, head = viewer.match, head or log.as_recent_as(viewer.match)
    has_a_clock = head.seq and (match.turn_seconds or head.timed_since)
    given = deadline_inputs.of(match, head) if has_a_clock else deadline_inputs.Circumstances()
    return Match(
        match.id,
        status_of(match, head),
        head.seq,
        view_for(viewer, head),
        clock_of(match, head, given),
        table_of(match),
        time_limit_of(head, given),
    )


def summaries_of(matches: Sequence[models.Match], player: User | None) -> list[Summary]:
    ends = deadline_inputs.clock_ends_in(matches)
    return [_summary(match, player, ends.get(match.id)) for match in matches]


def _summary(match: models.Match, player: User | None, ends_at: datetime | None) -> Summary:
    seats, own = match.seats.all(), match.seat_of(player)
    return Summary(
        id=match.id,
        status=Status(match.status),
        seq=match.seq,
        seat=own.number if own else None,
        turn=match.turn,
        scores=[seat.score for seat in seats],
        places=[seat.place for seat in seats if seat.place],
        clock=Clock(match.turn, ends_at) if match.turn is not None and ends_at else None,
        updated_at=match.updated_at,
        table=table_of(match),
    )


def view_for(viewer: Viewer, head: Head) -> View:
    return view_of(head.state, viewer.seat_in(head)) if head.seq else past_view(head.state, viewer.seat)


def status_of(match: models.Match, head: Head) -> Status:
    return head.status if head.seq else Status(match.status)


def clock_of(match: models.Match, head: Head, given: deadline_inputs.Circumstances) -> Clock | None:
    seat, ends_at = head.state.turn, clock_ends(head, match.turn_seconds, given)
    return Clock(seat, ends_at) if seat is not None and ends_at else None


def time_limit_of(head: Head, given: deadline_inputs.Circumstances) -> TimeLimit | None:
    ends_at = time_limit_ends(head, given)
    return TimeLimit(ends_at, head.waiting_since if head.state.paused else None) if ends_at else None


def table_of(match: models.Match) -> Table:
    seats = match.seats.all()
    return Table(
        seats=[_seat(match, seat, name) for seat, name in zip(seats, seat_names(match), strict=True)],
        host=next(
            (seat.number for seat in seats if seat.player_id and seat.player_id == match.host_id), None
        ),
        rules=match.rules,
        pace=Pace(match.pace),
        turn_seconds=match.turn_seconds,
        bot_speed=match.speed,
        ranked=match.ranked,
        public=match.public,
        reactions_only=is_reactions_only(match),
        rematch=match.open_rematch.id if match.open_rematch else None,
        created_at=match.created_at,
        origin=_origin(match.origin) if match.origin else None,
        exercise=models.Exercise(match.exercise) if match.exercise else None,
    )


def former_holders_of(match: models.Match) -> list[FormerHolder]:
    return [
        FormerHolder(
            seat=holder.seat,
            kind=holders.kind_of(holder),
            name=holder.name,
            face=face_of(holder, holder.name),
            username=username_of(holder.player),
            level=holder.bot or None,
            invited=False,
            since=holder.since_seq,
            until=holder.until_seq,
        )
        for holder in holders.former_holders_of(match)
    ]


def message_of(message: chat.Message) -> Message:
    reaction = chat.Reaction(message.reaction) if message.reaction else None
    author = message.author
    return Message(
        message.pk, message.at, author.name, author.username, message.text or None, reaction, author.face
    )


def username_of(player: User | None) -> str | None:
    """A deleted player has none."""
    return player.username if player and not player.is_deleted else None


def _origin(origin: models.Origin) -> Origin:
    return Origin(origin.kind, origin.key, origin.name, origin.path, origin.strict)


def _seat(match: models.Match, seat: models.Seat, name: str) -> Seat:
    return Seat(
        seat=seat.number,
        kind="open" if seat.is_open else holders.kind_of(seat),
        name=name,
        username=username_of(seat.player),
        level=seat.bot or None,
        invited=seat.invited,
        face=face_of(seat, name),
        vacation_until=seat.vacation_until if match.is_daily and not match.is_over else None,
        since=seat.since_seq,
        asked_for=seat.asked_for and not match.is_over,
    )
