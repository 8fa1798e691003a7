"""Hints, which are for practice: never where another person, or a rating, would be up against them."""

from collections.abc import Callable
from functools import partial
from random import Random

from games.bots import coach
from games.bots.reading import turn_moves
from games.coaching import asking
from games.engine.views import view_of
from games.matches import log
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal


def hint_for(viewer: Viewer, delegate: Callable[[str, int, int], object]) -> coach.Hint:
    """``delegate`` has ``work_out`` called elsewhere."""
    match, seat = viewer.match, viewer.require_seat()
    if not match.is_practice:
        raise RefusedError(TableRefusal.NO_HINTS)
    head = log.latest(match)
    if not turn_moves(view_of(head.state, seat)):
        raise RefusedError(TableRefusal.NOTHING_TO_HINT)
    ask = partial(delegate, match.id, head.seq, seat)
    hint: coach.Hint = asking.wait_for(_key_of(match.id, head.seq, seat), ask)
    return hint


def work_out(match_id: str, seq: int, seat: int) -> None:
    head = log.head_at(match_id, seq)
    # Seeded, so that asking again gives the same answer.
    work = partial(
        coach.hint, view_of(head.state, seat), log.round_as_seen(match_id, head, seat), Random(seq)
    )
    asking.answer(_key_of(match_id, seq, seat), work)


def _key_of(match_id: str, seq: int, seat: int) -> str:
    return f"hint:{match_id}:{seq}:{seat}"
