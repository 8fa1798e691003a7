"""The past of a match, stored or from a file, as one viewer may see it."""

from collections.abc import Callable
from typing import cast

from django.utils.translation import gettext as _
from msgspec import Raw, Struct, structs

from accounts import faces
from games.api import uploads, wire
from games.engine.events import CardPlaced, CardPlayed, CardsDrawn, LauncherPressed, RowMatched
from games.engine.options import CustomCard
from games.engine.views import View, past_view
from games.matches import log
from games.matches.clock.speeds import BotSpeed
from games.matches.descriptions import option_texts
from games.matches.queries.access import Viewer
from games.matches.queries.seat_names import BOT_NAMES
from games.matches.refusals import RefusedError, TableRefusal, invalid, no_such_event, no_such_seat
from games.records import timeline
from games.records.export import ExportedSeat

_RECAP_EVENTS = 30
_WORTH_A_RECAP = (CardPlayed, CardsDrawn, LauncherPressed, RowMatched, CardPlaced)


class Timeline(Struct):
    """A whole match, move by move. ``rule_lines`` is its rules in words."""

    id: str
    table: wire.Table
    rule_lines: list[option_texts.RuleLine]
    frames: list[timeline.Frame]
    former_holders: list[wire.FormerHolder]


class Recap(Struct):
    view: View
    frames: list[timeline.Frame]


def recap(viewer: Viewer, upto: int) -> Recap | None:
    """The latest of the moves that a player over days has not seen, and the view from before them."""
    match, seat = viewer.match, viewer.match.seat_of(viewer.user)
    if seat is None or not match.is_daily:
        return None
    # The head may be newer than the viewer, and the seat someone else's by then.
    upto = min(upto, match.seq)
    since = max(1, viewer.since, seat.seen_seq, upto - _RECAP_EVENTS)
    entries = log.read(match.id, since, upto)
    if not any(isinstance(entry.event, _WORTH_A_RECAP) for entry in entries):
        return None
    state = log.head_at(match.id, since).state
    frames = timeline.frames(entries, seat.number, hands_open=False, state=state)
    return Recap(past_view(state, seat.number), frames)


def position(viewer: Viewer, seq: int | None, seat: int | None) -> wire.Match:
    match, seat = viewer.match, point_of_view(viewer, seat)
    if seq is not None and seq > match.seq:
        raise no_such_event(match.seq)
    head = log.head_at(match.id, match.seq if seq is None else seq) if seq != 0 else log.before_start(match)
    view = past_view(
        head.state, seat if match.has_ended else viewer.seat_in(head), hands_open=match.has_ended
    )
    return wire.Match(match.id, head.status, head.seq, view, clock=None, table=wire.table_of(match))


def timeline_of(viewer: Viewer, seat: int | None) -> Timeline:
    match, seat = viewer.match, point_of_view(viewer, seat)
    entries = [
        entry if seat == viewer.seat_at(entry.seq) else structs.replace(entry, automatic_for=None)
        for entry in log.read(match.id, upto=match.seq)
    ]
    since = 0 if match.has_ended else viewer.since
    frames = timeline.frames(entries, seat, hands_open=match.has_ended, since=since)
    rule_lines = option_texts.describe(match.rules)
    return Timeline(match.id, wire.table_of(match), rule_lines, frames, wire.former_holders_of(match))


def timeline_of_file(read: Callable[[], bytes], seat: int | None) -> Timeline:
    replay = uploads.replay(read, seat)
    if isinstance(replay, str):
        raise invalid(_("This file cannot be replayed. %(reason)s") % {"reason": replay})
    exported, start = replay.without_events, replay.start
    _require_seat_exists(seat, len(exported.seats))
    cards = zip(start.rules.custom_cards, exported.card_texts, strict=True)
    table = wire.Table(
        seats=[_seat_in_file(number, who) for number, who in enumerate(exported.seats)],
        host=None,
        rules=structs.replace(
            start.rules, custom_cards=tuple(CustomCard(card.effect, text) for card, text in cards)
        ),
        pace=start.pace,
        turn_seconds=exported.turn_seconds,
        ranked=start.ranked,
        public=False,
        reactions_only=False,
        bot_speed=BotSpeed.RELAXED,
        rematch=None,
        created_at=exported.created_at,
    )
    frames = cast(list[timeline.Frame], Raw(replay.frames_json))
    former_holders = [
        wire.FormerHolder(**structs.asdict(_seat_in_file(each.seat, each)), until=each.until)
        for each in exported.former_holders
    ]
    return Timeline(exported.id, table, option_texts.describe(table.rules), frames, former_holders)


def _seat_in_file(number: int, who: ExportedSeat) -> wire.Seat:
    """A file holds no faces."""
    face = who.name.lower() if who.kind == "bot" and who.name in BOT_NAMES else faces.default_for(number)
    return wire.Seat(number, who.kind, who.name, username=None, level=who.level, invited=False, face=face)


def point_of_view(viewer: Viewer, wanted: int | None) -> int | None:
    """Another seat's point of view opens only when the match has ended."""
    if not viewer.match.seq:
        raise RefusedError(TableRefusal.NOT_STARTED)
    if wanted in (None, viewer.seat):
        return viewer.seat
    if not viewer.match.has_ended:
        raise RefusedError(TableRefusal.NOT_FINISHED)
    _require_seat_exists(wanted, len(viewer.match.seats.all()))
    return wanted


def _require_seat_exists(seat: int | None, seats: int) -> None:
    if seat is not None and seat >= seats:
        raise no_such_seat(seats)
