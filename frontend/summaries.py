"""A match in one row of a list."""

from datetime import datetime
from math import inf
from typing import NamedTuple

from accounts.models import User
from games.matches import circumstances, listings
from games.matches.access import with_seats
from games.matches.models import Match, Seat
from games.matches.naming import seat_names


class Summary(NamedTuple):
    match: Match
    seat: Seat | None
    others: list[str]
    open_seats: int
    can_be_dropped: bool
    is_my_turn: bool
    clock_ends: datetime | None = None

    @property
    def waits_on_me(self) -> bool:
        return self.is_my_turn or bool(self.seat and self.seat.invited)

    @property
    def seat_on_turn(self) -> Seat | None:
        return None if self.match.turn is None else self.match.seats.all()[self.match.turn]


def summarize(match: Match, user: User | None) -> Summary:
    seats, mine = match.seats.all(), match.seat_of(user)
    named = zip(seats, seat_names(match), strict=True)
    return Summary(
        match,
        mine,
        others=[name for seat, name in named if seat != mine and not seat.is_open],
        open_seats=sum(seat.is_open for seat in seats),
        can_be_dropped=match.is_practice,
        is_my_turn=mine is not None and match.turn == mine.number and match.clock_since is not None,
    )


def unfinished_of(user: User) -> list[Summary]:
    """Those that wait on ``user`` first, and the nearest deadline first."""
    matches = list(
        with_seats().order_by("-updated_at").filter(pk__in=listings.open_seats_of(user).values("match"))
    )
    ends = circumstances.clock_ends_in(matches)
    rows = [summarize(match, user)._replace(clock_ends=ends.get(match.id)) for match in matches]
    return sorted(
        rows, key=lambda row: (not row.waits_on_me, row.clock_ends.timestamp() if row.clock_ends else inf)
    )
