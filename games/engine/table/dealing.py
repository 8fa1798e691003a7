"""Shuffling and dealing a round."""

from games.engine import turns
from games.engine.cards import Cards
from games.engine.draft import Draft
from games.engine.events import RoundDealt
from games.engine.shuffle import first_dealer, next_shuffle
from games.engine.state import State
from games.engine.table.piles import deal_out


def deal_next_round(draft: Draft) -> None:
    state = draft.state
    dealer = (state.dealer + 1) % len(state.seats) if state.round else first_dealer(state)
    deal(draft, dealer, _shuffled_deck(state))


def deal(draft: Draft, dealer: int, deck: Cards) -> None:
    state = draft.state
    dealt = state.rules.hand_size * len(state.seats)
    from_left = [(dealer + 1 + step) % len(state.seats) for step in state.seats]
    draft.emit(RoundDealt(state.round + 1, dealer, deal_out(state, from_left, deck[:dealt]), deck[dealt:]))
    turns.layout_of(state.rules).open_play(draft)


def _shuffled_deck(state: State) -> Cards:
    """Each side is shuffled by itself, or a card's face could be looked up from its back."""
    decks = state.rules.box.decks.values()
    sides = [next_shuffle(state, deck, later=index) for index, deck in enumerate(decks)]
    return tuple(map("/".join, zip(*sides, strict=True)))
