"""The deal, and what the card turned up does."""

from games.engine.cards import WILD_DRAW_FOUR, Cards
from games.engine.deck import Effect, deck_for, effect_of
from games.engine.draft import Draft
from games.engine.events import (
    CardTurnedUp,
    DirectionChanged,
    DrawReason,
    PileShuffled,
    RoundDealt,
    SeatSkipped,
    TurnBegan,
)
from games.engine.rules.piles import draw_cards
from games.engine.shuffle import first_dealer, next_shuffle
from games.engine.state import State


def deal_next_round(draft: Draft) -> None:
    state = draft.state
    dealer = state.from_left_of(state.dealer)[0] if state.round else first_dealer(state)
    deal(draft, dealer, next_shuffle(state, deck_for(state.rules)))


def deal(draft: Draft, dealer: int, deck: Cards) -> None:
    state = draft.state
    dealt = state.rules.hand_size * len(state.seats)
    draft.emit(RoundDealt(state.round + 1, dealer, deal_out(state, dealer, deck[:dealt]), deck[dealt:]))
    _turn_up(draft)
    _open_play(draft)


def deal_out(state: State, dealer: int, cards: Cards) -> tuple[Cards, ...]:
    """The hands that result from giving ``cards`` out one at a time, from the dealer's left."""
    order = state.from_left_of(dealer)
    return tuple(cards[order.index(seat) :: len(order)] for seat in state.seats)


def _turn_up(draft: Draft) -> None:
    while draft.state.top in (None, WILD_DRAW_FOUR):
        draft.emit(CardTurnedUp(draft.state.draw_pile[0]))
    state = draft.state
    if draw_fours := state.discard[:-1]:
        draft.emit(PileShuffled(next_shuffle(state, state.draw_pile + draw_fours)))


def _open_play(draft: Draft) -> None:
    state = draft.state
    left = state.after(state.dealer)
    match effect_of(state.discard[-1], state.rules):
        case Effect.SKIP:
            draft.emit(SeatSkipped(left))
            draft.give_turn_after(left)
        case Effect.DRAW_TWO:
            draw_cards(draft, left, 2, DrawReason.PENALTY)
            draft.give_turn_after(left)
        case Effect.REVERSE:
            draft.emit(DirectionChanged(-1))
            draft.emit(TurnBegan(state.dealer))
        case _:
            draft.emit(TurnBegan(left))
