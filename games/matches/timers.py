"""Acting on a running match's deadline once it has come."""

from collections.abc import Callable
from datetime import datetime

from games import bots
from games.engine.commands import Abort, ServerCommand, TimeOut
from games.engine.decide import Decision, decide, decide_for_server
from games.matches import bot_turns, circumstances, log, signals, writer
from games.matches.deadlines import BotTurn, MoveFor, next_deadline
from games.matches.head import Head
from games.matches.models import Match

# Given a match's id, the seq at which it stands and a seat, it has `think` called elsewhere.
Delegate = Callable[[str, int, int], object]


def fire(match: Match, now: datetime, delegate: Delegate | None = None) -> None:
    """Do what is due at ``now``, if anything still is. Safe to run twice, or late."""
    head = log.as_recent_as(match)
    given = circumstances.of(match, head)
    deadline = next_deadline(head, match.turn_seconds, given)
    if deadline is None or deadline.at > now:
        _put_off(match, head, deadline.at if deadline else None)
        return
    at, action = deadline
    # An outage shows only some seconds after it began, so a timeout waits for proof that there was none.
    if given.site.is_down or (isinstance(action, TimeOut) and not given.site.was_up_at(at)):
        return
    signals.announce(signals.timed, what="lateness", seconds=max(0, (now - at).total_seconds()))

    if not isinstance(action, BotTurn):
        is_for_a_person = isinstance(action, MoveFor) and action.seat not in head.state.bots
        _write(match, head, _decide(match, head, action), head.state.turn if is_for_a_person else None)
    elif (level := bot_turns.level_at(match, action.seat)) not in bots.SLOW_LEVELS:
        _write(match, head, bot_turns.decide_turn(match, head, action.seat, level))
    elif delegate is None or now >= at + bot_turns.PATIENCE:
        _write(match, head, bot_turns.decide_turn(match, head, action.seat, bot_turns.UNDERSTUDY))
    elif _put_off(match, head, at + bot_turns.PATIENCE):
        delegate(match.id, head.seq, action.seat)


def think(match: Match, seq: int, seat: int) -> None:
    """Make a slow bot's move, unless the match has gone on without it."""
    if (head := log.latest(match)).seq == seq:
        _write(match, head, bot_turns.decide_turn(match, head, seat, bot_turns.level_at(match, seat)))


def _put_off(match: Match, head: Head, until: datetime | None) -> bool:
    """False if another worker has, or if somebody has asked for another look meanwhile."""
    return bool(Match.objects.filter(pk=match.pk, seq=head.seq, due_at=match.due_at).update(due_at=until))


def _write(match: Match, head: Head, decision: Decision, automatic_for: int | None = None) -> None:
    # Whoever has written in the meantime has also set the next deadline.
    writer.write(
        match, lambda latest: decision if latest.seq == head.seq else [], automatic_for=automatic_for
    )


def _decide(match: Match, head: Head, action: ServerCommand | MoveFor) -> Decision:
    state = head.state
    if isinstance(action, MoveFor):
        return decide(state, action.seat, action.move, own=False)
    # Once someone has forfeited, calling the match off would spare them their loss.
    may_be_no_show = isinstance(action, TimeOut) and match.ranked and not state.forfeits
    if may_be_no_show and any(seat.awaited and seat.number == state.turn for seat in match.seats.all()):
        return decide_for_server(state, Abort("no_show"))
    return decide_for_server(state, action)
