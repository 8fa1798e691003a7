"""The few things worth retelling about a finished match. They use only what everybody at the table saw."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from games.engine import events as ev
from games.engine.evolve import UNSTARTED, evolve
from games.engine.state import Phase, State

MOST = 3
# Below these, a thing is too usual to tell.
_BIG_PENALTY = 4
_LONG_RUN = 4
_BURIED_BY = 4  # cards more than were dealt
_FAR_BEHIND = 100  # points
_FULL_HAND = 5

Kind = Literal["turnaround", "comeback", "bluff_caught", "penalty", "clean_round", "run", "catch", "so_close"]


class Highlight(Struct, frozen=True):
    """``seq`` is the event at which it happened. What ``count`` and ``other`` are depends on the kind."""

    kind: Kind
    seq: int
    seat: int
    count: int | None = None
    other: int | None = None


class _Step(NamedTuple):
    seq: int
    event: ev.Event
    after: State


_Steps = Sequence[_Step]


def highlights_of(events: Iterable[ev.Event]) -> list[Highlight]:
    """The best of each kind, the rarest kinds first. Each is about whoever holds its seats at the end."""
    steps, state = [], UNSTARTED
    for seq, event in enumerate(events, 1):
        state = evolve(state, event)
        steps.append(_Step(seq, event, state))
    if state.phase != Phase.FINISHED or state.annulled:
        return []

    handed_over: dict[int | None, int] = {
        event.seat: seq for seq, event, _after in steps if isinstance(event, ev.SeatChangedHands)
    }

    def is_their_own(found: Highlight) -> bool:
        seats, then = {found.seat, found.other}, steps[found.seq - 1].after
        return seats.isdisjoint(then.stand_ins) and all(
            handed_over.get(seat, 0) < found.seq for seat in seats
        )

    best = [
        max(filter(is_their_own, search(steps)), key=lambda one: (one.count or 0, one.seq), default=None)
        for search in (
            _turnarounds,
            _comebacks,
            _bluffs,
            _penalties,
            _clean_rounds,
            _runs,
            _catches,
            _so_close,
        )
    ]
    return [found for found in best if found][:MOST]


def _turnarounds(steps: _Steps) -> Iterator[Highlight]:
    """A winner who was far behind after some round, and not because the leader then left."""
    end = steps[-1].after
    if end.forfeits:
        return
    sign = -1 if end.rules.scoring == "lowest_wins" else 1
    for seq, event, _after in steps:
        if isinstance(event, ev.RoundEnded):
            for seat in end.winners:
                gap = max(sign * (score - event.scores[seat]) for score in event.scores)
                if gap >= _FAR_BEHIND and _played_throughout(seat, steps[seq - 1 :]):
                    yield Highlight("turnaround", seq, seat, gap)


def _comebacks(steps: _Steps) -> Iterator[Highlight]:
    for seat, played in _hands_played_out(steps):
        worst = max(played, key=lambda step: len(step.after.hands[seat]))
        if (held := len(worst.after.hands[seat])) >= worst.after.rules.hand_size + _BURIED_BY:
            yield Highlight("comeback", worst.seq, seat, held)


def _clean_rounds(steps: _Steps) -> Iterator[Highlight]:
    for seat, played in _hands_played_out(steps):
        deal = played[0].event
        drew = any(isinstance(event, ev.CardsDrawn) and event.seat == seat for _seq, event, _after in played)
        if isinstance(deal, ev.RoundDealt) and len(deal.hands[seat]) >= _FULL_HAND and not drew:
            yield Highlight("clean_round", played[-1].seq, seat)


def _bluffs(steps: _Steps) -> Iterator[Highlight]:
    for seq, event, _after in steps:
        if isinstance(event, ev.Challenged) and event.bluff:
            yield Highlight("bluff_caught", seq, event.seat, other=event.target)


def _catches(steps: _Steps) -> Iterator[Highlight]:
    for seq, event, _after in steps:
        if isinstance(event, ev.UnoCaught):
            yield Highlight("catch", seq, event.seat, other=event.target)


def _penalties(steps: _Steps) -> Iterator[Highlight]:
    """One penalty can be several draws, with a shuffle or a press of the launcher between them."""
    unbroken = (step for step in steps if not isinstance(step.event, ev.PileShuffled | ev.LauncherPressed))
    for victim, group in groupby(unbroken, key=lambda step: _forced_on(step.event)):
        draws = [(seq, len(event.cards)) for seq, event, _after in group if isinstance(event, ev.CardsDrawn)]
        if victim and (count := sum(cards for _seq, cards in draws)) >= _BIG_PENALTY:
            yield Highlight("penalty", draws[-1][0], victim[0], count)


def _forced_on(event: ev.Event) -> tuple[int, ev.DrawReason] | None:
    if isinstance(event, ev.CardsDrawn) and event.reason != ev.DrawReason.TURN:
        return event.seat, event.reason
    return None


def _runs(steps: _Steps) -> Iterator[Highlight]:
    """Cards that a seat got rid of before any other had a turn."""
    runner, count = None, 0
    for seq, event, after in steps:
        match event:
            case ev.CardPlayed(seat=seat) | ev.CardPlaced(seat=seat):
                shed = 1
            case ev.RowMatched(seat=seat, cards=cards) | ev.CardsDiscarded(seat=seat, cards=cards):
                shed = len(cards)
            case ev.TurnBegan(seat=seat):
                shed = 0
            case ev.RoundDealt() | ev.SeatChangedHands():
                runner = None
                continue
            case _:
                continue
        count = count + shed if seat == runner else shed
        runner = None if seat in after.stand_ins else seat
        if shed and count >= _LONG_RUN:
            yield Highlight("run", seq, seat, count)


def _so_close(steps: _Steps) -> Iterator[Highlight]:
    """The only loser who was left with one card, in a match that was played to its end."""
    end = steps[-1].after
    close = [seat for seat in end.seats if len(end.hands[seat]) == 1 and seat not in end.winners]
    if len(close) == 1 and end.round_result and end.rules.hand_size >= _FULL_HAND:
        yield Highlight("so_close", steps[-1].seq, close[0], 1)


def _hands_played_out(steps: _Steps) -> Iterator[tuple[int, _Steps]]:
    """Each round's winner who went out, with the round from when they got the hand that they did it with."""
    start = 0
    for at, (_seq, event, after) in enumerate(steps):
        if isinstance(event, ev.RoundDealt | ev.HandsMoved):
            start = at
        elif isinstance(event, ev.RoundEnded):
            played = steps[start : at + 1]
            if not after.hands[event.winner] and _played_throughout(event.winner, played):
                yield event.winner, played


def _played_throughout(seat: int, steps: _Steps) -> bool:
    """Whether one holder did, with no stand-in."""
    return not any(
        seat in after.stand_ins or (isinstance(event, ev.SeatChangedHands) and event.seat == seat)
        for _seq, event, after in steps
    )
