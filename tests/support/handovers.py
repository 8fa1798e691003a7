"""Seats that change hands, for tests that are about what follows."""

from games.matches.handovers import asking, giving
from games.matches.lobby import seating
from games.matches.queries.access import viewer_of
from tests.support.factories import fresh


def ask(match, user, seat=None):
    seating.admit(fresh(match), user)
    asking.ask(fresh(match), user, seat)


def hand_over(match, seat, *, to, by):
    """``to`` is a person or a bot's level. Returns the seq of the handover."""
    if isinstance(to, str):
        return giving.to_bot(viewer_of(match.id, by), seat, to).seq
    ask(match, to, seat)
    return giving.to_asker(viewer_of(match.id, by), seat, to).seq
