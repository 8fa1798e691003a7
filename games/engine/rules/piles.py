"""Taking cards from the draw pile, and rebuilding it from the discards."""

from games.engine.draft import Draft
from games.engine.events import CardsDrawn, DrawReason, PileShuffled
from games.engine.shuffle import next_shuffle


def draw_cards(draft: Draft, seat: int, count: int, reason: DrawReason) -> None:
    """Give ``seat`` ``count`` cards, or as many as there are."""
    if len(draft.state.draw_pile) < count:
        refill(draft)
    draft.emit(CardsDrawn(seat, draft.state.draw_pile[:count], reason))


def refill(draft: Draft) -> None:
    """Shuffle the discards under the top card and put them beneath what is left to draw."""
    state = draft.state
    if spare := state.discard[:-1]:
        draft.emit(PileShuffled(state.draw_pile + next_shuffle(state, spare)))
