"""Starting practice at a position of a finished match, or at the tutorial's."""

import secrets
from contextlib import suppress
from itertools import takewhile

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games.engine import events as ev
from games.engine.commands import Abort
from games.engine.decide import start_match
from games.engine.state import Phase
from games.engine.taking_up import position_of
from games.matches import log
from games.matches.clock.deadline_inputs import Circumstances
from games.matches.clock.deadlines import next_deadline
from games.matches.clock.speeds import BotSpeed
from games.matches.lobby.creating import TableSettings
from games.matches.log import writer
from games.matches.log.head import Head
from games.matches.models import Branch, Exercise, Match, Seat, Status
from games.matches.practice import script
from games.matches.queries import limits
from games.matches.queries.access import Viewer
from games.matches.queries.seat_names import seat_names
from games.matches.refusals import RefusedError, TableRefusal, invalid, no_such_event, no_such_seat
from games.records.entries import Entry, as_stored

LEVEL_IN_PLACE_OF_PEOPLE = "hard"
# They can open a command, and leave the table ready for its move.
_PREAMBLE = (ev.PlayerReturned, ev.UnoWindowClosed)


def tutorial(learner: User) -> Match:
    seats = [Seat(player=learner), Seat(bot="easy")]
    return _start(learner, Exercise.TUTORIAL, TableSettings(script.RULES), seats, script.opening())


def require_position(source: Match, seq: int, seat: int) -> Head:
    """Where ``seat`` would play on from. Every hand is open to whoever can see a match that has ended."""
    if not source.has_ended:
        raise RefusedError(TableRefusal.NOT_FINISHED)
    if seat >= (seats := len(source.seats.all())):
        raise no_such_seat(seats)
    if seq > source.seq:
        raise no_such_event(source.seq)
    head = _between_moves(source, seq)
    if head.state.phase != Phase.PLAYING:
        raise invalid(_("Choose a moment at which a round is being played."))
    if seat in head.state.out:
        raise invalid(_("That seat is out of the round by then. Choose an earlier moment, or another seat."))
    return head


@transaction.atomic
def play_on(player: User, source: Match, seq: int, seat: int) -> Match:
    """``player`` takes ``seat`` after event ``seq``, and house bots the others."""
    head = require_position(source, seq, seat)
    seats = [
        Seat(player=player)
        if each.number == seat
        else Seat(bot=each.bot or LEVEL_IN_PLACE_OF_PEOPLE, bot_name=name if each.bot else "")
        for each, name in zip(source.seats.all(), seat_names(source), strict=True)
    ]
    # Without the words on custom cards, which a moderator could not follow from copy to copy.
    settings = TableSettings(source.rules.without_text(), bot_speed=BotSpeed(source.bot_speed))
    match = _start(player, Exercise.POSITION, settings, seats, position_of(head.state))
    so_far = log.with_lead_in(source.id, log.read(source.id, head.round_seq - 1, head.seq))
    lead_in = [as_stored(event) for event in so_far if not isinstance(event, ev.PositionSet)]
    Branch.objects.create(match=match, source=source, seq=head.seq, lead_in=lead_in)
    return match


def again(viewer: Viewer) -> Match:
    """The viewer's own tutorial or practice, from its start."""
    match, player, seat = viewer.match, viewer.require_user(), viewer.require_seat()
    if match.exercise == Exercise.TUTORIAL:
        return tutorial(player)
    if not match.exercise:
        raise invalid(_("Only a match that began at a given position can be started again."))
    return play_on(player, match.branch.source, match.branch.seq, seat)


def drop_unfinished(player: User, kind: Exercise) -> None:
    for match in Match.objects.filter(seats__player=player, exercise=kind, status=Status.PLAYING):
        # It may have ended in this instant.
        with suppress(RefusedError):
            writer.submit_for_server(match, Abort("dropped"))


def _between_moves(source: Match, seq: int) -> Head:
    """The events of a command share their time. In the midst of them, the move is taken back."""
    head = log.head_at(source.id, seq)
    if not (following := log.read(source.id, seq, seq + 1)):
        return head
    earlier = log.read(source.id, max(head.round_seq - 1, 0), seq)
    begun = list(takewhile(lambda entry: entry.at == following[0].at, reversed(earlier)))[::-1]
    undone = [entry.seq for entry in begun if not isinstance(entry.event, _PREAMBLE)]
    return log.head_at(source.id, undone[0] - 1) if undone else head


@transaction.atomic
def _start(
    player: User, kind: Exercise, settings: TableSettings, seats: list[Seat], position: ev.PositionSet
) -> Match:
    # One of a kind at a time, or every try would be left waiting on its player.
    drop_unfinished(player, kind)
    limits.require_room_for_a_match(player)
    match = settings._replace(turn_seconds=0).new_match(host=player, exercise=kind)
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    bots = [seat.number for seat in seats if seat.bot]
    started = start_match(match.rules, len(seats), secrets.token_hex(32), bots=bots)
    events: list[ev.Event] = [replace(started, tutorial=kind == Exercise.TUTORIAL), position]
    head = Head().after(Entry(seq, match.created_at, event) for seq, event in enumerate(events, 1))
    # Nothing may happen before the player has had a look.
    if next_deadline(head, match.turn_seconds, Circumstances()):
        events += [ev.MatchPaused(seat.number) for seat in seats if seat.player]
    writer.open_with(match, events)
    return match
