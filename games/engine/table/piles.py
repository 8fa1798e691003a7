"""Taking cards from the draw pile, by hand or by launcher, and rebuilding it from the discards."""

from collections.abc import Callable, Sequence

from games.engine.cards import Card, Cards
from games.engine.draft import Draft
from games.engine.events import CardsDrawn, DrawReason, LauncherPressed, PileShuffled, SeatKnockedOut
from games.engine.shuffle import next_shot, next_shuffle
from games.engine.state import State


def draw_cards(draft: Draft, seat: int, count: int, reason: DrawReason) -> None:
    """Have ``seat`` draw ``count`` cards, or press the launcher as many times."""
    if not draft.state.rules.box.launcher:
        _give(draft, seat, count, reason)
        return
    for _ in range(count):
        if seat not in draft.state.out:
            _press_launcher(draft, seat, reason)


def count_until(draft: Draft, seat: int, is_wanted: Callable[[Card], bool]) -> int:
    """How many cards ``seat`` must draw to reach a wanted one, or else all that it can."""

    def depth() -> int | None:
        return next((depth for depth, card in enumerate(draft.state.draw_pile, 1) if is_wanted(card)), None)

    in_pile = len(draft.state.draw_pile)
    if depth() is None and _within_limit(draft.state, seat, in_pile + 1) > in_pile:
        refill(draft)
    return depth() or len(draft.state.draw_pile)


def count_until_color(draft: Draft, seat: int) -> int:
    """How many cards ``seat`` must draw to reach one of the color in force."""
    state = draft.state
    return count_until(draft, seat, lambda card: state.faces[card].color == state.color)


def next_cards(draft: Draft, count: int) -> Cards:
    """The top ``count`` cards of the draw pile, or as many as there are after a refill."""
    if len(draft.state.draw_pile) < count:
        refill(draft)
    return draft.state.draw_pile[:count]


def refill(draft: Draft) -> None:
    """Shuffle the spare discards and put them beneath what is left to draw."""
    state = draft.state
    if state.spare_discards:
        draft.emit(PileShuffled(state.draw_pile + next_shuffle(state, state.spare_discards)))


def deal_out(state: State, order: Sequence[int], cards: Cards) -> tuple[Cards, ...]:
    """The hands that result from giving ``cards`` out one at a time, to the seats in ``order``."""
    return tuple(cards[order.index(seat) :: len(order)] if seat in order else () for seat in state.seats)


def _give(draft: Draft, seat: int, count: int, reason: DrawReason) -> None:
    cards = next_cards(draft, _within_limit(draft.state, seat, count))
    draft.emit(CardsDrawn(seat, cards, reason, draft.state.side))
    if len(draft.state.hands[seat]) == draft.state.rules.box.hand_limit:
        draft.emit(SeatKnockedOut(seat))


def _within_limit(state: State, seat: int, count: int) -> int:
    limit = state.rules.box.hand_limit
    return count if limit is None else min(count, limit - len(state.hands[seat]))


def _press_launcher(draft: Draft, seat: int, reason: DrawReason) -> None:
    state = draft.state
    shot = next_shot(state)
    draft.emit(LauncherPressed(seat, shot, reason))
    # A draw of nothing counts toward a blocked round, so a mere miss must not be one.
    if shot or not (state.draw_pile or state.spare_discards):
        _give(draft, seat, shot, reason)
