"""Cards that move whole hands: seven-zero, Shuffle Hands and the custom swap."""

from itertools import chain

from games.engine.deck import Effect
from games.engine.draft import Draft
from games.engine.events import HandsMoved
from games.engine.rules.dealing import deal_out
from games.engine.shuffle import next_shuffle

EFFECTS = frozenset({Effect.SWAP_HANDS, Effect.ROTATE_HANDS, Effect.SHUFFLE_HANDS})


def swap(draft: Draft, seat: int, target: int) -> None:
    hands = list(draft.state.hands)
    hands[seat], hands[target] = hands[target], hands[seat]
    draft.emit(HandsMoved("swap", seat, target, tuple(hands)))


def rotate(draft: Draft, seat: int) -> None:
    state = draft.state
    hands = tuple(state.hands[state.after(receiver, -1)] for receiver in state.seats)
    draft.emit(HandsMoved("rotate", seat, None, hands))


def shuffle(draft: Draft, seat: int) -> None:
    state = draft.state
    cards = next_shuffle(state, tuple(chain.from_iterable(state.hands)))
    draft.emit(HandsMoved("shuffle", seat, None, deal_out(state, seat, cards)))
