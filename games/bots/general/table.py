"""A state of the real engine that was made up from a view, to be played on."""

from collections import Counter
from itertools import cycle
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.bots.search.deals import Deal, Dealer
from games.bots.search.memory import Memory
from games.engine import turns
from games.engine.cards import Card, Cards, other_side
from games.engine.commands import Challenge, TurnMove
from games.engine.draft import Draft
from games.engine.event_views import view_event
from games.engine.events import PenaltyRaised
from games.engine.state import Phase, State
from games.engine.views import View


class Table(NamedTuple):
    state: State
    memory: Memory

    @property
    def is_between_turns(self) -> bool:
        """Whether the seat on turn has nothing half done, and nothing to answer."""
        state = self.state
        return not (state.penalty or state.is_mid_turn or (state.top and state.colors and not state.color))

    def after(self, seat: int, move: TurnMove) -> "Table":
        """``move`` must be legal, and is made with the call."""
        draft, memory = Draft(self.state), self.memory.copy()
        turns.take(draft, seat, turns.with_call(self.state.rules, move))
        for event in draft.events:
            memory.note(view_event(event, None))
        return Table(draft.state, memory)


def known_table(view: View, memory: Memory) -> Table:
    """Quick, and enough to score moves by: every hidden face is the deck's first, and the piles are bare."""
    blank = view.rules.box.decks[view.side or "light"][0]
    hands = [
        list(view.hand) if seat == view.seat else [blank] * size for seat, size in enumerate(view.hand_sizes)
    ]
    deal = Deal(hands, [blank] * min(view.draw_count, 1), [view.top] if view.top else [])
    if view.side:
        deal = _with_backs(view, deal, [None], [view.rules.box.decks[other_side(view.side)][0]])
    return Table(_state(view, deal), memory)


def imagined_table(dealer: Dealer) -> Table:
    """With the whole deck dealt, in one of the ways that fit what the seat has seen."""
    view, deal = dealer.view, dealer.deal()
    faces = deal.hands
    if view.side:
        back = other_side(view.side)
        of_discards = [each.get(back) for each in dealer.memory.discard]
        deal = _with_backs(view, deal, of_discards, _unseen_backs(view, of_discards, dealer.rng))
    state = replace(_state(view, deal), seed=dealer.rng.randbytes(8).hex())
    if state.penalty and (suspect := state.penalty.suspect) is not None:
        state = replace(state, penalty=replace(state.penalty, bluff=dealer.is_bluff(faces[suspect])))
    return Table(state, dealer.memory)


def _unseen_backs(view: View, of_discards: list[Card | None], rng: Random) -> list[Card]:
    assert view.side is not None
    seen = [view.draw_back, *of_discards, *(back for hand in view.backs or () for back in hand)]
    deck = view.rules.box.decks[other_side(view.side)]
    unseen = list((Counter(deck) - Counter(filter(None, seen))).elements())
    rng.shuffle(unseen)
    return unseen


def _with_backs(view: View, deal: Deal, of_discards: list[Card | None], unseen: list[Card]) -> Deal:
    """The sides are paired at random, so a back that has not been seen may be any of ``unseen``."""
    assert view.backs is not None
    spare = cycle(unseen)

    def whole(faces: list[Card], backs: Cards | list[Card | None]) -> list[Card]:
        padded = [*backs, *[None] * (len(faces) - len(backs))]
        pairs = ((face, back or next(spare)) for face, back in zip(faces, padded, strict=False))
        return ["/".join(pair if view.side == "light" else pair[::-1]) for pair in pairs]

    return Deal(
        list(map(whole, deal.hands, view.backs)),
        whole(deal.draw_pile, [view.draw_back]),
        whole(deal.discard[::-1], of_discards[::-1])[::-1],
    )


def _state(view: View, deal: Deal) -> State:
    assert view.turn is not None
    state = replace(
        State.empty(view.rules, len(deal.hands)),
        phase=Phase.PLAYING,
        round=view.round,
        dealer=view.dealer,
        hands=tuple(map(tuple, deal.hands)),
        draw_pile=tuple(deal.draw_pile),
        discard=tuple(deal.discard),
        row=view.row,
        side=view.side or "light",
        color=view.color,
        direction=view.direction,
        turn=view.turn,
        progress=view.progress,
        out=view.out,
        knocked_out=() if view.rules.play_on else view.out,
        last_turns=view.last_turns,
        scores=view.scores,
    )
    drawn = state.hands[view.turn][state.hand_of(view.turn).index(view.drawn)] if view.drawn else None
    return replace(state, drawn=drawn, penalty=_penalty(view, state, view.turn))


def _penalty(view: View, state: State, turn: int) -> PenaltyRaised | None:
    if view.penalty_kind is None:
        return None
    victim = state.after(turn) if view.progress.in_run else turn
    suspect = state.after(turn, -1) if Challenge() in view.legal else None
    return PenaltyRaised(victim, view.penalty, view.penalty_kind, suspect, bluff=False, suspect_hand=())
