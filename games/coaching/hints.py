"""Hints, which are for practice: never where another person, or a rating, would be up against them."""

from functools import partial
from random import Random

from games.bots import coach
from games.bots.reading import turn_moves
from games.engine.views import view_of
from games.matches import log
from games.matches.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal
from games.thinking import NoAnswerError, Thinkers

_PATIENCE_SECONDS = 10

_thinkers = Thinkers(2)


def hint_for(viewer: Viewer) -> coach.Hint:
    match, seat = viewer.match, viewer.require_seat()
    if not match.is_practice:
        raise RefusedError(TableRefusal.NO_HINTS)
    head = log.latest(match)
    view = view_of(head.state, seat)
    if not turn_moves(view):
        raise RefusedError(TableRefusal.NOTHING_TO_HINT)
    # Seeded, so that asking again gives the same answer.
    work = partial(coach.hint, view, log.round_as_seen(match.id, head, seat), Random(head.seq))
    try:
        hint = _thinkers.run(work, patience=_PATIENCE_SECONDS)
    except NoAnswerError as problem:
        raise RefusedError(TableRefusal.COACH_BUSY) from problem
    assert hint is not None
    return hint
