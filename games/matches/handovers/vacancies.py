"""Which seats of a running match could go to someone else, and who has the say."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from games.engine.refusals import Refusal
from games.engine.state import State
from games.matches.clock import uptime
from games.matches.clock.stoppages import after_running
from games.matches.models import Match, Seat
from games.matches.refusals import RefusedError, TableRefusal

# Long enough to reload the page.
ABSENT_AFTER = timedelta(seconds=10)


class Vacancies(NamedTuple):
    """``deciders`` is the host or, while the host is away or has resigned, every person who is not."""

    free: list[int]
    deciders: list[Seat]


def at(match: Match, state: State, *, here: int | None = None) -> Vacancies:
    """``here`` is the seat of whoever wants to know, who is plainly not gone."""
    if not match.seats_can_change or not match.seq or state.is_over:
        return Vacancies([], [])
    seats = [seat for seat in match.seats.all() if seat.number not in state.forfeits]
    # Over days, being elsewhere is the normal thing.
    gone = set() if match.is_daily else (_gone_from(match) | _idle_among(seats, match, state)) - {here}
    free = [seat.number for seat in seats if state.is_played_by_bot(seat.number) or seat.number in gone]
    present = [seat for seat in seats if seat.number not in free]
    return Vacancies(free, [seat for seat in present if seat.player_id == match.host_id] or present)


def require_seats_can_change(match: Match, state: State) -> None:
    if not match.seats_can_change:
        raise RefusedError(TableRefusal.SEATS_ARE_FIXED)
    if not match.seq:
        raise RefusedError(TableRefusal.NOT_STARTED)
    if state.is_over:
        raise RefusedError(Refusal.MATCH_OVER)


def _idle_among(seats: list[Seat], match: Match, state: State) -> set[int]:
    """A phone that was put down stays connected. But one missed turn must not let others unseat the host."""
    return {seat.number for seat in seats if state.timeouts[seat.number] and seat.player_id != match.host_id}


def _gone_from(match: Match) -> set[int]:
    """An open socket counts as here, even in a hidden tab. Nobody is blamed for an outage."""
    connected_until = dict(match.connections.values_list("player").annotate(Max("expires_at")))
    last_here = {
        seat.number: max(filter(None, [match.created_at, seat.here_at, connected_until.get(seat.player_id)]))
        for seat in match.seats.all()
        if seat.player_id
    }
    now, outages = timezone.now(), uptime.since(match.created_at).outages
    return {seat for seat, since in last_here.items() if after_running(since, ABSENT_AFTER, outages) <= now}
