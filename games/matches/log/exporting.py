"""A finished match as one self-contained document."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from games.matches import log
from games.matches.models import Match
from games.matches.queries.holders import former_holders_of, kind_of
from games.matches.queries.seat_names import seat_names
from games.matches.refusals import RefusedError, TableRefusal
from games.records.entries import in_full
from games.records.export import FORMAT, VERSION, Export, ExportedHolder, ExportedSeat

_MATCHES_A_QUERY = 100


def exports_of(matches: QuerySet[Match]) -> Iterator[Export]:
    """Newest first. No query stays open between two of them, so the caller may take its time."""
    rest = matches = matches.order_by("-created_at", "-pk")
    while batch := list(rest[:_MATCHES_A_QUERY]):
        yield from map(export_of, batch)
        last = batch[-1]
        rest = matches.filter(
            Q(created_at__lt=last.created_at) | Q(created_at=last.created_at, pk__lt=last.pk)
        )


def export_of(match: Match) -> Export:
    if not match.has_ended:
        raise RefusedError(TableRefusal.NOT_FINISHED)
    seats = zip(match.seats.all(), seat_names(match), strict=True)
    return Export(
        format=FORMAT,
        version=VERSION,
        id=match.id,
        created_at=match.created_at,
        turn_seconds=match.turn_seconds,
        seats=[ExportedSeat(name, kind_of(seat), seat.bot or None) for seat, name in seats],
        former_holders=[
            ExportedHolder(each.name, kind_of(each), each.bot or None, each.seat, each.until_seq)
            for each in former_holders_of(match)
        ],
        card_texts=[card.text for card in match.rules.custom_cards],
        seq=match.seq,
        events=[in_full(entry) for entry in log.read(match.id)],
    )
