"""Proving that a seat can go out before any rival plays a card, whatever the hidden cards are.

The search runs on the real engine, and lets each rival hold every card that the solver has not been shown.
A line ends as soon as the solver would be handed a face that it has not seen, so no hidden card decides one.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from msgspec.structs import replace

from games.engine import events as ev
from games.engine import turns
from games.engine.cards import in_order
from games.engine.commands import Challenge, MatchRow, Pass, Place, Play, TurnMove
from games.engine.draft import Draft
from games.engine.shedding import naming_colors
from games.engine.state import State
from games.puzzles.bank.puzzle import Point, Step, idea_of


class Slip(StrEnum):
    """Why a move is not sure to go out."""

    DRAWS = "draws"
    HIDES_HAND = "hides_hand"
    GIVES_TURN = "gives_turn"
    CAN_BE_ANSWERED = "can_be_answered"
    BLUFF = "bluff"
    JUMP_IN = "jump_in"
    DEAD_END = "dead_end"
    MISSED_CALL = "missed_call"


class UnclearError(Exception):
    """The position has two answers, or a line that wins by a knockout, which may hang on hidden cards."""


def after(state: State, seat: int, move: TurnMove) -> Draft:
    """``move`` must be legal, and is made with the call."""
    draft = Draft(state)
    turns.take(draft, seat, turns.with_call(state.rules, move))
    return draft


class Proof:
    """For the seat on turn at ``start``, and for whatever its moves lead to."""

    def __init__(self, start: State) -> None:
        assert start.turn is not None
        self.seat = start.turn
        shown = Counter([*start.hand_of(self.seat), *start.row, *filter(None, [start.top])])
        unseen = Counter(start.rules.box.decks[start.side]) - shown
        # No line outlasts a Flip, so nothing reads the other side.
        self._unseen = tuple(f"{face}/{face}" if start.rules.box.is_two_sided else face for face in unseen)
        self._sure: dict[object, list[TurnMove]] = {}

    def sure_moves(self, state: State) -> list[TurnMove]:
        """Of the solver, who is on turn."""
        hand, sizes = in_order(state.hands[self.seat]), tuple(map(len, state.hands))
        key = (hand, sizes, state.top, state.color, state.direction, state.row, state.progress, state.penalty)
        if key not in self._sure:
            moves = [] if self._can_be_jumped(state) else turns.allowed(state, self.seat)
            self._sure[key] = [move for move in moves if self.slip_of(state, move) is None]
        return self._sure[key]

    def slip_of(self, state: State, move: TurnMove) -> Slip | None:
        return self._slip_after(after(state, self.seat, move))

    def only_line(self, state: State) -> tuple[Step, ...]:
        """The one way out, if there is any. At no point in it may another card do as well."""
        moves = self.sure_moves(state)
        if len(set(map(idea_of, moves))) > 1:
            raise UnclearError
        lines = [
            (self._step(state, move), *(() if later.is_over else self.only_line(later)))
            for move in moves
            for later in self.outcomes(after(state, self.seat, move).state)
        ]
        if len({tuple(idea_of(step.move) for step in line) for line in lines}) > 1:
            raise UnclearError
        return lines[0] if lines else ()

    def outcomes(self, state: State) -> Iterator[State]:
        """After a sure move: each way in which the turn can come back, the plainest first."""
        if state.turn is None or state.turn == self.seat:
            yield state
            return
        for reply in self._open_to(state, state.turn):
            yield from self.outcomes(after(state, state.turn, reply).state)

    def _slip_after(self, draft: Draft) -> Slip | None:
        state = draft.state
        if not state.hands[self.seat] and self.seat not in state.knocked_out:
            return None
        if slip := next(filter(None, map(self._slip_in, draft.events)), None):
            return slip
        if state.turn is None:
            raise UnclearError
        if self._can_be_jumped(state):
            return Slip.JUMP_IN
        if state.turn == self.seat:
            return None if self.sure_moves(state) else Slip.DEAD_END
        return self._slip_to(state, state.turn)

    def _slip_to(self, state: State, rival: int) -> Slip | None:
        if not (state.penalty or (state.top and naming_colors.is_awaited(state))):
            return Slip.GIVES_TURN
        replies = self._open_to(state, rival)
        if any(isinstance(reply, Play) for reply in replies):
            return Slip.CAN_BE_ANSWERED
        # The challenge first, since a bluff is the plainer fault.
        replies.sort(key=lambda reply: reply != Challenge())
        return next(filter(None, (self._slip_after(after(state, rival, reply)) for reply in replies)), None)

    def _slip_in(self, event: ev.Event) -> Slip | None:
        match event:
            case ev.Challenged(bluff=True):
                return Slip.BLUFF
            case ev.CardsDrawn(seat=self.seat) | ev.LauncherPressed(seat=self.seat):
                return Slip.DRAWS
            case ev.HandsMoved() | ev.TableFlipped():
                return Slip.HIDES_HAND
        return None

    def _can_be_jumped(self, state: State) -> bool:
        others = (seat for seat in state.seats_in if seat not in (self.seat, state.turn))
        return state.rules.jump_in and any(self._open_to(state, seat) for seat in others)

    def _open_to(self, state: State, rival: int) -> list[TurnMove]:
        hands = tuple(self._unseen if seat == rival else hand for seat, hand in enumerate(state.hands))
        return turns.allowed(replace(state, hands=hands), rival)

    def _step(self, state: State, move: TurnMove) -> Step:
        draft = after(state, self.seat, move)
        is_called = any(isinstance(event, ev.UnoCalled) for event in draft.events)
        return Step(turns.with_call(state.rules, move) if is_called else move, _point(state, move, draft))


def _point(before: State, move: TurnMove, draft: Draft) -> Point:
    state = draft.state
    if state.is_over:
        return Point.GOES_OUT
    match move:
        case MatchRow():
            return Point.EARNS_BONUS if state.progress.bonuses > before.progress.bonuses else Point.MATCHES
        case Pass():
            return Point.TO_BONUS
        case Place():
            return Point.SPENDS_BONUS
        case Play(more=True):
            return Point.RUN
    if state.penalty and state.penalty.suspect is not None:
        return Point.IS_HONEST
    if state.turn != before.turn:
        return Point.RIVAL_PAYS
    return Point.COMES_BACK if state.penalty else Point.KEEPS_TURN
