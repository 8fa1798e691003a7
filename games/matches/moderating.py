"""What a moderator can do to a match. Whatever changes its play goes through the one writer."""

import msgspec
from django.db import transaction

from games.engine.commands import Abort, Annul, ExtendClock
from games.engine.decide import Decision, decide_for_server
from games.matches.changes import Change, tell, tell_table
from games.matches.live import feed
from games.matches.lobby.room import changing
from games.matches.log import writer
from games.matches.log.head import Head, person_on_the_clock
from games.matches.models import Match, Status
from games.matches.refusals import TableRefusal


@transaction.atomic
def abort(match: Match, reason: str = "") -> None:
    if match.status == Status.WAITING:
        with changing(match.id) as room:
            room.close(Change.TABLE_CLOSED, reason)
    else:
        writer.submit_for_server(match, Abort("moderator"))
        tell_table(match, Change.MATCH_STOPPED, reason=reason)


@transaction.atomic
def extend_clock(match: Match, seconds: int, reason: str = "") -> None:
    def decide_if_running(head: Head) -> Decision | TableRefusal:
        if not match.turn_seconds or person_on_the_clock(head.state) is None:
            return TableRefusal.NO_CLOCK
        return decide_for_server(head.state, ExtendClock(seconds))

    writer.write(match, decide_if_running)
    tell_table(match, Change.CLOCK_EXTENDED, reason=reason)


@transaction.atomic
def annul(match: Match, reason: str = "") -> None:
    """A worker then corrects the ratings, or the standings."""
    writer.submit_for_server(match, Annul())
    tell_table(match, Change.RESULT_ANNULLED if match.ranked else Change.POINTS_ANNULLED, reason=reason)


@transaction.atomic
def censor_cards(match: Match, reason: str) -> None:
    # A rematch has the same author, and its own copy of the words.
    for other in Match.objects.filter(author=match.author_id).exclude(options__custom_cards=[]):
        if other.rules.custom_cards == match.rules.custom_cards:
            erase_card_text(other)
    # Whoever wrote them may since have left the table.
    people = [match.author, *(seat.player for seat in match.seats.all())]
    tell(people, Change.CARD_TEXT_ERASED, match, reason=reason)


def erase_card_text(match: Match) -> None:
    Match.objects.filter(pk=match.pk).update(options=msgspec.to_builtins(match.rules.without_text()))
    feed.table_changed(match.id)
