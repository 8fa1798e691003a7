"""Cards that move whole hands: a swap, a rotation and Shuffle Hands."""

from itertools import chain

from games.engine.cards import Effect
from games.engine.draft import Draft
from games.engine.events import HandsMoved
from games.engine.shuffle import next_shuffle
from games.engine.table.piles import deal_out

EFFECTS = frozenset({Effect.SWAP_HANDS, Effect.ROTATE_HANDS, Effect.SHUFFLE_HANDS})


def swap(draft: Draft, seat: int, target: int) -> None:
    hands = list(draft.state.hands)
    hands[seat], hands[target] = hands[target], hands[seat]
    draft.emit(HandsMoved("swap", seat, target, tuple(hands), draft.state.side))


def rotate(draft: Draft, seat: int) -> None:
    state = draft.state
    hands = tuple(() if each in state.out else state.hands[state.after(each, -1)] for each in state.seats)
    draft.emit(HandsMoved("rotate", seat, None, hands, state.side))


def shuffle(draft: Draft, seat: int) -> None:
    state = draft.state
    cards = next_shuffle(state, tuple(chain.from_iterable(state.hands)))
    draft.emit(
        HandsMoved("shuffle", seat, None, deal_out(state, state.from_left_of(seat), cards), state.side)
    )
