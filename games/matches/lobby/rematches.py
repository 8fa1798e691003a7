"""Playing again: offering a rematch, accepting it, and what it has for one person."""

from contextlib import suppress
from typing import Literal

from django.db import transaction
from msgspec import Struct

from accounts.models import Block, User
from games.matches import origins, signals
from games.matches.changes import Change
from games.matches.live import feed
from games.matches.lobby import creating, evenings, seating
from games.matches.lobby.room import changing, lock
from games.matches.models import Match, Seat, Status
from games.matches.queries.access import Viewer, viewer_of
from games.matches.queries.seat_names import keep_bot_names
from games.matches.refusals import RefusedError, TableRefusal


class RematchOffer(Struct):
    """``match`` is null unless the caller may open it."""

    status: Literal["none", "open", "joined", "watch", "closed"]
    match: str | None = None


def offer_for(viewer: Viewer) -> RematchOffer:
    """So that nobody is offered a seat that is not there."""
    if (rematch := viewer.match.open_rematch) is None:
        return RematchOffer("none")
    seat = rematch.seat_of(viewer.user)
    if seat and not seat.invited:
        return RematchOffer("joined", rematch.id)
    try:
        visible = viewer_of(rematch.id, viewer.user).match.id
    except RefusedError:
        visible = None
    if rematch.status == Status.WAITING and (seat or _has_an_open_seat_for(viewer, rematch)):
        return RematchOffer("open", visible)
    return RematchOffer("watch" if visible else "closed", visible)


def _has_an_open_seat_for(viewer: Viewer, rematch: Match) -> bool:
    if viewer.user is None or viewer.seat is None:
        return False
    return any(seat.is_open for seat in rematch.seats.all()) and seating.is_welcome(rematch, viewer.user)


@transaction.atomic
def offer_or_accept(previous_id: str, user: User, *, to_change: bool = False) -> Match:
    """Offer the same table again or, if someone already has, accept. ``to_change`` keeps it in its lobby."""
    previous = lock(previous_id)
    if not previous.has_ended:
        raise RefusedError(TableRefusal.NOT_FINISHED)
    if previous.seat_of(user) is None:
        raise RefusedError(TableRefusal.NOT_SEATED)
    if previous.is_strict:
        raise RefusedError(TableRefusal.NO_REMATCH)
    if offered := previous.open_rematch:
        # Whoever comes too late for a seat can still watch.
        with suppress(RefusedError), transaction.atomic():
            if to_change and user.pk in (previous.host_id, offered.host_id):
                _join_as_host(offered, user)
            else:
                seating.join(offered.id, user)
        return offered

    seats = list(previous.seats.select_related("player"))
    keep_bot_names(seats)
    evening, same_seats = evenings.after(previous), [_same_again(seat, user) for seat in seats]
    # The link that the group has passed round works all evening.
    code = previous.last_code if evening else ""
    previous.rematch = creating.create_with_seats(
        user, creating.TableSettings.of(previous), same_seats, waits=to_change, code=code
    )
    previous.save(update_fields=["rematch"])
    Match.objects.filter(pk=previous.rematch.pk).update(author=previous.author_id, evening=evening)
    visitors = {visit.player: visit.barred for visit in previous.admissions.select_related("player")}
    players = {seat.player: False for seat in previous.seats.select_related("player") if seat.player}
    for person, barred in (visitors | players).items():
        if barred or not (Block.stands_between(user, person) or origins.shuts_out(previous.origin, person)):
            previous.rematch.admissions.create(player=person, barred=barred)
    feed.table_changed(previous.id)
    signals.rematching.send(previous)
    return previous.rematch


def _join_as_host(offered: Match, host: User) -> None:
    """A friend who was quicker to offer the rematch must not keep the evening's host from changing it."""
    with changing(offered.id) as room:
        room.match.host_starts = True
    seating.join(offered.id, host)
    with changing(offered.id) as room:
        room.tell(
            [person for person in room.people if person == room.match.host != host], Change.REMATCH_TAKEN_OVER
        )
        room.match.host = host


def _same_again(seat: Seat, host: User) -> Seat:
    if seat.player and (not seat.player.is_active or Block.stands_between(host, seat.player)):
        return creating.open_seat()
    if seat.player and seat.player != host and origins.shuts_out(seat.match.origin, seat.player):
        return creating.open_seat()
    return Seat(
        player=seat.player, bot=seat.bot, bot_name=seat.bot_name, invited=seat.player not in (None, host)
    )
