"""What a moderator can do to a match. Whatever changes its play goes through the one writer."""

import msgspec

from games.engine.commands import Abort, Annul, ExtendClock
from games.engine.decide import Decision, decide_for_server
from games.matches import signals, writer
from games.matches.head import Head, person_on_the_clock
from games.matches.lobby.room import changing
from games.matches.models import Match, Status
from games.matches.refusals import TableRefusal


def abort(match: Match) -> None:
    if match.status == Status.WAITING:
        with changing(match.id) as room:
            room.close()
            signals.closing_by_moderator.send(None, match=match, people=room.people)
    else:
        writer.submit_for_server(match, Abort("moderator"))


def extend_clock(match: Match, seconds: int) -> None:
    def decide_if_running(head: Head) -> Decision | TableRefusal:
        if not match.turn_seconds or person_on_the_clock(head.state) is None:
            return TableRefusal.NO_CLOCK
        return decide_for_server(head.state, ExtendClock(seconds))

    writer.write(match, decide_if_running)


def annul(match: Match) -> None:
    """A worker then corrects the ratings."""
    writer.submit_for_server(match, Annul())


def erase_card_text(match: Match) -> None:
    Match.objects.filter(pk=match.pk).update(options=msgspec.to_builtins(match.rules.without_text()))
    signals.announce(signals.table_changed, match_id=match.id)
