"""Acting on a running match's deadline once it has come."""

from datetime import datetime

from games import bots
from games.engine.commands import Abort, TimeOut
from games.engine.decide import Decision, decide, decide_for_server
from games.engine.views import view_of
from games.matches import circumstances, log, signals, writer
from games.matches.deadlines import Action, BotTurn, MoveFor, chance, next_deadline
from games.matches.head import Head
from games.matches.models import Match


def fire(match: Match, now: datetime) -> None:
    """Do what is due at ``now``, if anything still is. Safe to run twice, or late."""
    head = log.latest(match)
    given = circumstances.of(match, head)
    deadline = next_deadline(head, match.turn_seconds, given)
    if deadline is None or deadline.at > now:
        # Only if nobody has asked for another look meanwhile.
        unchanged = Match.objects.filter(pk=match.pk, seq=head.seq, due_at=match.due_at)
        unchanged.update(due_at=deadline.at if deadline else None)
        return
    action = deadline.action
    # An outage shows only some seconds after it began, so a timeout waits for proof that there was none.
    if given.site.is_down or (isinstance(action, TimeOut) and not given.site.was_up_at(deadline.at)):
        return
    signals.announce(signals.timed, what="lateness", seconds=max(0, (now - deadline.at).total_seconds()))
    decision = _decide(match, head, action)
    is_for_a_person = isinstance(action, MoveFor) and action.seat not in head.state.bots
    # Whoever has written in the meantime has also set the next deadline.
    writer.write(
        match,
        lambda latest: decision if latest.seq == head.seq else [],
        automatic_for=head.state.turn if is_for_a_person else None,
    )


def _decide(match: Match, head: Head, action: Action) -> Decision:
    state = head.state
    match action:
        case BotTurn(seat):
            level = match.seats.get(number=seat).bot or bots.DEFAULT_LEVEL
            move = bots.choose_move(level, view_of(state, seat, own=False), chance(head, "move"))
            return decide(state, seat, move, own=False)
        case MoveFor(seat, forced):
            return decide(state, seat, forced, own=False)
        # Once someone has forfeited, calling the match off would spare them their loss.
        case TimeOut() if not state.forfeits and any(
            seat.awaited and seat.number == state.turn for seat in match.seats.all()
        ):
            return decide_for_server(state, Abort("no_show"))
        case command:
            return decide_for_server(state, command)
