"""How the first move of a practice compares, where the coach flagged the move that was made there."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, NamedTuple

import msgspec

from games.bots import coach
from games.bots.coach import moments
from games.bots.coach.report import Mistake
from games.coaching import asking, reviews
from games.coaching.comparing import Standing, compare
from games.engine import events as ev
from games.engine.commands import TurnMove
from games.matches import log
from games.matches.models import Branch
from games.matches.queries.access import Viewer, viewers_of, with_seats
from games.matches.refusals import RefusedError, TableRefusal

# These can come before the try, and leave the position as it was.
_ASIDES = (ev.MatchPaused, ev.MatchResumed, ev.UnoGraceEnded, ev.UnoWindowClosed, ev.UnoCalled)
_OPENING_EVENTS = 2


class Retry(NamedTuple):
    mistake: Mistake
    standing: Standing | Literal["not_tried", "overtaken"]
    tried: TurnMove | None = None


def source_for(viewer: Viewer) -> Viewer | None:
    """The match that this one was taken from, if they can open it. A shared replay's link does not."""
    source = with_seats().filter(branches__match=viewer.match).first()
    return viewers_of([(source, viewer.user)])[0] if source else None


def mistake_behind(viewer: Viewer, source: Viewer) -> Mistake | None:
    """From the review that ``source`` is shown."""
    review = reviews.of(source, reviews.subject_for(source, viewer.require_seat()))
    mistakes = msgspec.convert(review.report, coach.Review).mistakes if review and review.report else []
    seq = Branch.objects.values_list("seq", flat=True).get(match=viewer.match)
    return next((mistake for mistake in mistakes if mistake.position_seq == seq), None)


def retry_of(viewer: Viewer, delegate: Callable[[str, int, object], object]) -> Retry:
    """``delegate`` has ``work_out`` called elsewhere."""
    match, seat, source = viewer.match, viewer.require_seat(), source_for(viewer)
    if not (source and (mistake := mistake_behind(viewer, source))):
        raise RefusedError(TableRefusal.NOTHING_TO_COMPARE)
    events = [entry.event for entry in log.read(match.id)]
    if (decision := _try_in(events, seat)) is None:
        is_untouched = all(isinstance(event, _ASIDES) for event in events[_OPENING_EVENTS:])
        return Retry(mistake, "not_tried" if is_untouched else "overtaken")
    if decision.played in (mistake.better, mistake.played):
        return Retry(mistake, "best" if decision.played == mistake.better else "same", decision.played)
    ask = partial(delegate, match.id, seat, msgspec.to_builtins(mistake))
    return Retry(mistake, asking.wait_for(_key_of(match.id), ask), decision.played)


def work_out(match_id: str, seat: int, flagged: object) -> None:
    mistake = msgspec.convert(flagged, Mistake)
    decision = _try_in([entry.event for entry in log.read(match_id)], seat)
    assert decision is not None
    history = log.round_as_seen(match_id, log.head_at(match_id, decision.position_seq), seat)
    # Seeded, so that the same try is always told the same.
    work = partial(compare, decision.view, history, decision.played, mistake, Random(mistake.seq))
    asking.answer(_key_of(match_id), work)


def _try_in(events: list[ev.Event], seat: int) -> moments.Decision | None:
    """The seat's first choice, unless a jump-in or a catch changed the position before it."""
    first = next(moments.decisions(events, seat), None)
    before = events[_OPENING_EVENTS : first.position_seq] if first else []
    return first if all(isinstance(event, _ASIDES) for event in before) else None


def _key_of(match_id: str) -> str:
    return f"retry:{match_id}"
