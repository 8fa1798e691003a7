"""Acting on deadlines once they have come, at many matches together."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone

from games.engine.commands import Abort, CallTime, ServerCommand, TimeOut
from games.engine.decide import Decision, decide, decide_for_server
from games.matches import log, signals
from games.matches.clock import bot_turns, deadline_inputs, uptime, wakeups
from games.matches.clock.deadline_inputs import Circumstances
from games.matches.clock.deadlines import BotTurn, MoveFor, next_deadline
from games.matches.lobby import upkeep
from games.matches.log import writer
from games.matches.log.head import Head
from games.matches.log.storing import Append
from games.matches.models import Match, Status

logger = logging.getLogger(__name__)

# Given a match's id, the seq at which it stands and a seat, it has `think` called elsewhere.
Delegate = Callable[[str, int, int], object]

_RETRY_AFTER_FAULT = timedelta(seconds=15)
_PROOF_OF_UPTIME_WITHIN = timedelta(seconds=uptime.PULSE_SECONDS / 2)


def fire(matches: Sequence[Match], now: datetime, delegate: Delegate | None = None) -> None:
    """Do what is due at ``now``, if anything still is. Safe to run twice, or late."""
    started = time.perf_counter()
    heads = _heads_of([match for match in matches if match.status != Status.WAITING], now)
    site = uptime.since(min((head.counting_since for head in heads.values()), default=now))
    if site.is_down:
        return
    appends = []
    for match in matches:
        with _stepping_aside(match, now):
            if match.status == Status.WAITING:
                upkeep.tend(match)
            elif match.id in heads and (append := _act(match, heads[match.id], site, now, delegate)):
                appends.append(append)
    _store(appends, now)
    if appends:
        signals.timed.send(signals.Timing("server_move", time.perf_counter() - started, len(appends)))


def think(match: Match, seq: int, seat: int) -> None:
    """Make a slow bot's move, or keep it until its pause is over. The match may have gone on without it."""
    if (head := log.latest(match)).seq != seq:
        return
    decision = bot_turns.decide_turn(match, head, seat, bot_turns.level_at(match, head, seat))
    deadline = next_deadline(head, match.turn_seconds, Circumstances(), match.speed)
    if deadline and deadline.at > timezone.now():
        bot_turns.keep_ready(match, head, decision)
        _put_off(match, deadline.at)
    else:
        writer.write_together([_append(match, head, decision)])


def _heads_of(matches: Sequence[Match], now: datetime) -> dict[str, Head]:
    """One that cannot be read is left out."""
    try:
        return log.each_as_recent_as(matches)
    except Exception:
        heads: dict[str, Head] = {}
        for match in matches:
            with _stepping_aside(match, now):
                heads |= log.each_as_recent_as([match])
        return heads


def _store(appends: Sequence[Append], now: datetime) -> None:
    """Whoever has written to one of these matches in the meantime has also set its next deadline."""
    try:
        writer.write_together(appends)
    except Exception:
        for append in appends:
            with _stepping_aside(append.match, now):
                writer.write_together([append])


@contextmanager
def _stepping_aside(match: Match, now: datetime) -> Iterator[None]:
    """So that one broken match neither holds up the others nor floods the log."""
    try:
        yield
    except Exception:
        logger.exception("The deadline of match %s failed.", match.id)
        _put_off(match, now + _RETRY_AFTER_FAULT)


def _act(
    match: Match, head: Head, site: uptime.Record, now: datetime, delegate: Delegate | None
) -> Append | None:
    deadline = next_deadline(head, match.turn_seconds, deadline_inputs.of(match, head, site), match.speed)
    if deadline is None:
        _put_off(match, None)
        return None
    at, action = deadline
    is_slow = bot_turns.is_slow(match, head, action)
    ready = bot_turns.kept_ready(match, head) if is_slow else None
    if isinstance(action, BotTurn) and is_slow and not ready and delegate and now < at + bot_turns.PATIENCE:
        if _put_off(match, at + bot_turns.PATIENCE):
            delegate(match.id, head.seq, action.seat)
        return None
    if at > now:
        _put_off(match, at)
        return None
    # An outage shows only some seconds after it began, so a clock waits for proof that there was none.
    if isinstance(action, TimeOut | CallTime) and not site.was_up_at(at):
        _put_off(match, now + _PROOF_OF_UPTIME_WITHIN)
        return None
    signals.timed.send(signals.Timing("lateness", (now - at).total_seconds()))

    if not isinstance(action, BotTurn):
        is_for_a_person = isinstance(action, MoveFor) and action.seat not in head.state.bots
        return _append(
            match, head, _decide(match, head, action), head.state.turn if is_for_a_person else None
        )
    level = bot_turns.UNDERSTUDY if is_slow else bot_turns.level_at(match, head, action.seat)
    return _append(match, head, ready or bot_turns.decide_turn(match, head, action.seat, level))


def _put_off(match: Match, until: datetime | None) -> bool:
    """False if the match has moved on, or if somebody has asked for another look meanwhile."""
    unchanged = Match.objects.filter(pk=match.pk, seq=match.seq, due_at=match.due_at)
    if is_put_off := bool(unchanged.update(due_at=until)):
        wakeups.set_for(match.id, until)
    return is_put_off


def _append(match: Match, head: Head, decision: Decision, automatic_for: int | None = None) -> Append:
    assert isinstance(decision, list), f"The server's own command was refused: {decision}"
    return Append.after(match, head, decision, automatic_for=automatic_for)


def _decide(match: Match, head: Head, action: ServerCommand | MoveFor) -> Decision:
    state = head.state
    if isinstance(action, MoveFor):
        return decide(state, action.seat, action.move, own=False)
    # Once someone has forfeited, calling the match off would spare them their loss.
    may_be_no_show = isinstance(action, TimeOut) and match.ranked and not state.forfeits
    if may_be_no_show and any(seat.awaited and seat.number == state.turn for seat in match.seats.all()):
        return decide_for_server(state, Abort("no_show"))
    return decide_for_server(state, action)
