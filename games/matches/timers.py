"""Acting on a running match's deadline once it has come."""

from datetime import datetime

from django.db.models import F

from games import bots
from games.engine.commands import Abort, TimeOut
from games.engine.decide import Decision, decide, decide_for_server
from games.engine.views import view_of
from games.matches import writer
from games.matches.deadlines import BotTurn, MoveFor, chance, next_deadline
from games.matches.head import Head
from games.matches.models import Match


def fire(match: Match, now: datetime) -> None:
    """Do what is due at ``now``, if anything still is. Safe to run twice, or late."""

    def decide_if_due(head: Head) -> Decision:
        deadline = next_deadline(head, match.turn_seconds)
        if deadline is None or deadline.at > now:
            return []
        match deadline.action:
            case BotTurn(seat):
                level = match.seats.get(number=seat).bot or bots.DEFAULT_LEVEL
                move = bots.choose_move(level, view_of(head.state, seat, own=False), chance(head, "move"))
                return decide(head.state, seat, move, own=False)
            case MoveFor(seat, forced):
                return decide(head.state, seat, forced, own=False)
            case TimeOut() if match.seats.filter(number=F("match__turn"), awaited=True).exists():
                return decide_for_server(head.state, Abort("no_show"))
            case command:
                return decide_for_server(head.state, command)

    writer.write(match, decide_if_due)
