"""Where no clock would ever replace someone who has gone, the rest of the table can ask for a stand-in."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Max
from django.utils import timezone

from games.engine.commands import SeatStandIn
from games.engine.decide import Decision, decide_for_server
from games.matches import log
from games.matches.clock import deadline_inputs
from games.matches.clock.stoppages import after_running
from games.matches.log import writer
from games.matches.log.head import Head, person_on_the_clock
from games.matches.models import Match
from games.matches.queries.access import Viewer
from games.matches.refusals import TableRefusal

_LIVE_WAIT = timedelta(minutes=1)
# However short the site's pauses are, reloading the page must be safe.
_SHORTEST_WAIT = timedelta(seconds=5)
_DAILY_WAIT = timedelta(days=3)


class Absence(NamedTuple):
    seat: int
    replaceable_at: datetime


def absence_for(viewer: Viewer) -> Absence | None:
    """Who the table waits for in vain, if ``viewer`` is someone who could ask for their stand-in."""
    return _absence(viewer, log.latest(viewer.match)) if viewer.match.seq else None


def ask_for(viewer: Viewer, seat: int) -> Head:
    """Asking twice, or at the same moment as someone else, is harmless."""
    viewer.require_seat()

    def decide_if_absent(head: Head) -> Decision | TableRefusal:
        if seat in head.state.stand_ins:
            return []
        absence = _absence(viewer, head)
        if absence is None or absence.seat != seat or absence.replaceable_at > timezone.now():
            return TableRefusal.NOT_ABSENT
        return decide_for_server(head.state, SeatStandIn(seat))

    return writer.write(viewer.match, decide_if_absent)


def _absence(viewer: Viewer, head: Head) -> Absence | None:
    match, seat = viewer.match, person_on_the_clock(head.state)
    is_kept_waiting = viewer.seat not in (None, seat, *head.state.stand_ins)
    if match.turn_seconds or match.ranked or seat is None or not is_kept_waiting:
        return None
    since = max(head.clock_since, _last_here(match, seat))
    if since > timezone.now():
        return None
    given = deadline_inputs.of(match, head)
    stops = [*head.pauses, *given.site.outages, *given.vacations.get(seat, ())]
    wait = _DAILY_WAIT if match.is_daily else max(_SHORTEST_WAIT, _LIVE_WAIT * settings.PAUSE_SCALE)
    return Absence(seat, after_running(since, wait, stops))


def _last_here(match: Match, number: int) -> datetime:
    """In the future while they have a socket open, even in a hidden tab."""
    seat = match.seats.get(number=number)
    connected_until = match.connections.filter(player=seat.player_id).aggregate(at=Max("expires_at"))["at"]
    return max(filter(None, [match.created_at, seat.here_at, connected_until]))
