"""What bears on a match's deadlines from outside its log."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from games.engine.automatic import AutoMoves
from games.matches.clock import uptime
from games.matches.clock.stoppages import Stop, after_running
from games.matches.log.head import Head
from games.matches.models import Habits, Match, Vacation


class Circumstances(NamedTuple):
    """Left at their defaults, these give the earliest that anything could be due."""

    site: uptime.Record = uptime.Record()
    vacations: Mapping[int, Sequence[Stop]] = {}
    auto_moves: Mapping[int, AutoMoves] = {}


def of(match: Match, head: Head, site: uptime.Record | None = None) -> Circumstances:
    """Give ``site`` if it has been read already, from at least as far back as ``head`` counts."""
    since = head.counting_since
    site = site or uptime.since(since)
    if not match.is_daily:
        return Circumstances(site)
    seats = {seat.player_id: seat.number for seat in match.seats.all() if seat.player_id}
    vacations: dict[int, list[Stop]] = {seat: [] for seat in seats.values()}
    for vacation in Vacation.objects.filter(player__in=seats, end__gt=since):
        vacations[seats[vacation.player_id]].append(Stop(vacation.start, vacation.end))
    chosen = Habits.objects.in_bulk(seats)
    wishes = {seat: AutoMoves(chosen.get(player, Habits()).auto_moves) for player, seat in seats.items()}
    return Circumstances(site, vacations, wishes)


def clock_ends_in(matches: Sequence[Match]) -> dict[str, datetime]:
    """When each running clock ends, by match id. For lists: it reads no log, and makes two queries."""
    clocks = [(match, match.clock_since, match.clock_ends_at) for match in matches]
    running = [(match, since, ends) for match, since, ends in clocks if since and ends]
    if not running:
        return {}
    earliest = min(since for _match, since, _ends in running)
    on_turn = {match.id: match.seats.all()[match.turn or 0].player_id for match, *_clock in running}
    outages = uptime.since(earliest).outages
    vacations = Vacation.objects.filter(player__in=on_turn.values(), end__gt=earliest)

    def stops_of(match: Match) -> list[Stop]:
        taken = [
            vacation for vacation in vacations if match.is_daily and vacation.player_id == on_turn[match.id]
        ]
        return [*outages, *(Stop(vacation.start, vacation.end) for vacation in taken)]

    return {match.id: after_running(since, ends - since, stops_of(match)) for match, since, ends in running}
