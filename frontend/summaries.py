"""A match in one row of a list."""

from typing import NamedTuple

from accounts.models import User
from games.matches.models import Match, Seat
from games.matches.naming import seat_names


class Summary(NamedTuple):
    match: Match
    seat: Seat | None
    others: list[str]
    open_seats: int
    can_be_dropped: bool
    is_my_turn: bool


def summarize(match: Match, user: User | None) -> Summary:
    seats, mine = match.seats.all(), match.seat_of(user)
    named = zip(seats, seat_names(match), strict=True)
    return Summary(
        match,
        mine,
        others=[name for seat, name in named if seat != mine and not seat.is_open],
        open_seats=sum(seat.is_open for seat in seats),
        can_be_dropped=not match.ranked and all(seat.bot for seat in seats if seat != mine),
        is_my_turn=mine is not None and match.turn == mine.number,
    )
