"""A match in one row of a list."""

from datetime import datetime
from math import inf
from typing import NamedTuple

from accounts.models import User
from games.matches.clock import deadline_inputs
from games.matches.models import Event, Match, Seat
from games.matches.queries import listings
from games.matches.queries.access import with_seats
from games.matches.queries.teams import line_up
from games.ranking.models import Pairing, RatingChange


class Summary(NamedTuple):
    match: Match
    seat: Seat | None
    partner: str | None
    opponents: list[str]
    open_seats: int
    can_be_dropped: bool
    is_my_turn: bool
    clock_ends: datetime | None = None
    has_forfeited: bool = False  # of a match that others play on
    rating_gain: int | None = None
    is_annulled: bool = False

    @property
    def shares_place(self) -> bool:
        """With an opponent. Partners usually share one."""
        mine, step = self.seat, 2 if self.match.rules.teams else len(self.match.seats.all())
        return mine is not None and any(
            seat.place == mine.place for seat in self.match.seats.all() if (seat.number - mine.number) % step
        )

    @property
    def waits_on_me(self) -> bool:
        return self.is_my_turn or bool(self.seat and self.seat.invited)

    @property
    def seat_on_turn(self) -> Seat | None:
        return None if self.match.turn is None else self.match.seats.all()[self.match.turn]


def summarize(match: Match, user: User | None) -> Summary:
    seats, mine = match.seats.all(), match.seat_of(user)
    return Summary(
        match,
        mine,
        *line_up(match, mine),
        open_seats=sum(seat.is_open for seat in seats),
        can_be_dropped=match.is_practice,
        is_my_turn=mine is not None and match.turn == mine.number and match.clock_since is not None,
    )


def summarize_played(matches: list[Match], player: User) -> list[Summary]:
    """With what each did to ``player``'s rating."""
    changes = RatingChange.objects.filter(result__match__in=matches, rating__player=player)
    gains = {change.result.match_id: change.gain for change in changes.select_related("result")}
    annulled = set(Pairing.objects.filter(match__in=matches, annulled=True).values_list("match", flat=True))
    return [
        summarize(match, player)._replace(rating_gain=gains.get(match.id), is_annulled=match.id in annulled)
        for match in matches
    ]


def unfinished_of(user: User) -> list[Summary]:
    """Those that wait on ``user`` first, and the nearest deadline first."""
    matches = list(
        with_seats().order_by("-updated_at").filter(pk__in=listings.open_seats_of(user).values("match"))
    )
    ends = deadline_inputs.clock_ends_in(matches)
    forfeits = _forfeits_in(matches)
    rows = [
        row._replace(
            clock_ends=ends.get(row.match.id),
            has_forfeited=row.seat is not None and (row.match.id, row.seat.number) in forfeits,
        )
        for row in (summarize(match, user) for match in matches)
    ]
    return sorted(
        rows, key=lambda row: (not row.waits_on_me, row.clock_ends.timestamp() if row.clock_ends else inf)
    )


def _forfeits_in(matches: list[Match]) -> set[tuple[str, int]]:
    """As (match, seat). Any other match would have ended with its first."""
    shared = [
        match for match in matches if match.seq and len(match.seats.all()) > 2 and not match.is_practice
    ]
    return set(Event.objects.filter(match__in=shared, type="forfeited").values_list("match", "data__seat"))
