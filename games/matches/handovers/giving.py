"""Handing a seat over: one event in the log, and beside it who sat there before."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.engine.commands import HandOver
from games.engine.decide import Decision, decide_for_server
from games.engine.refusals import Refusal
from games.matches import signals
from games.matches.changes import Change, settle, tell
from games.matches.handovers import asking, vacancies
from games.matches.lobby import creating
from games.matches.log import writer
from games.matches.log.head import Head
from games.matches.models import Match, Seat
from games.matches.queries.access import Viewer, with_seats
from games.matches.queries.seat_names import keep_bot_names
from games.matches.refusals import RefusedError, TableRefusal

# Far above real use. It keeps the list of names within what a file may hold.
MOST_HANDOVERS = 30


@transaction.atomic
def to_asker(viewer: Viewer, number: int, asker: User) -> Head:
    """Whoever else had asked for that seat is told that it has gone."""
    match, head = _write(viewer, number, asker)
    # They may have withdrawn in this instant, and then all of it is undone.
    if not match.seat_requests.filter(player=asker, seat=number, declined_at=None).delete()[0]:
        raise RefusedError(TableRefusal.NOT_ASKED)
    rivals = match.seat_requests.filter(seat=number, declined_at=None)
    tell([rival.player for rival in rivals], Change.SEAT_WENT_TO_ANOTHER, match)
    rivals.delete()
    _reseat(match, match.seats.all()[number], Seat(player=asker), head.seq, by=viewer.require_user())
    tell([asker], Change.SEAT_GIVEN, match)
    return head


@transaction.atomic
def to_bot(viewer: Viewer, number: int, level: str) -> Head:
    bot = creating.bot_seat(level)
    match, head = _write(viewer, number, None)
    _reseat(match, match.seats.all()[number], bot, head.seq, by=viewer.require_user())
    return head


def _write(viewer: Viewer, number: int, asker: User | None) -> tuple[Match, Head]:
    """The event comes before any row is touched: its seq settles races, and a move takes no other order."""
    own = viewer.require_seat()

    def decide_if_allowed(head: Head) -> Decision | TableRefusal:
        match = with_seats().get(pk=viewer.match.pk)
        vacancies.require_seats_can_change(match, head.state)
        free, deciders = vacancies.at(match, head.state, here=own)
        if all(decider.player != viewer.user for decider in deciders):
            return TableRefusal.NOT_HOST
        if number not in free:
            return Refusal.SEAT_NOT_FREE
        if asker and all(request.player != asker for request in asking.waiting_at(match, [number])):
            return TableRefusal.NOT_ASKED
        if len(head.handovers) >= MOST_HANDOVERS:
            return TableRefusal.TOO_MANY_HANDOVERS
        return decide_for_server(head.state, HandOver(number, bot=asker is None))

    head = writer.write(viewer.match, decide_if_allowed)
    return with_seats().get(pk=viewer.match.pk), head


def _reseat(match: Match, seat: Seat, newcomer: Seat, seq: int, by: User) -> None:
    seats, former = list(match.seats.all()), seat.player
    keep_bot_names(seats)
    match.former_holders.create(
        seat=seat.number,
        player=former,
        bot=seat.bot,
        bot_name=seat.bot_name,
        since_seq=seat.since_seq,
        until_seq=seq,
    )
    seat.player, seat.bot, seat.bot_name = newcomer.player, newcomer.bot, ""
    keep_bot_names(seats)
    Seat.objects.bulk_update(seats, ["player", "bot", "bot_name"])
    match.seats.filter(pk=seat.pk).update(since_seq=seq, seen_seq=seq, here_at=timezone.now())
    if former:
        match.admissions.update_or_create(player=former, defaults={"barred": False})
        settle([former], [Change.SEAT_ASKED_FOR], match)
        tell([former], Change.REPLACED_BY_A_BOT if seat.bot else Change.REPLACED_BY_A_PERSON, match)
    if former and former.pk == match.host_id:
        Match.objects.filter(pk=match.pk).update(host=by)
    asking.note_requests(match)
    signals.reseating.send(signals.Reseating(match, seats))
