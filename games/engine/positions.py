"""Setting up a state from a description of the table, for the referee and for tests."""

from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from games.engine.cards import FACES, WILD_DRAW_FOUR, Card, Cards, Color
from games.engine.decide import start_match
from games.engine.draft import Draft
from games.engine.events import Direction
from games.engine.evolve import fold
from games.engine.options import Pace, Rules, conflicts
from games.engine.rules.dealing import deal
from games.engine.state import Phase, State

# Fixed, so that a position that needs a shuffle plays out alike every time.
_SEED = "00" * 32


class ImpossibleStartError(ValueError):
    pass


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """A round in progress. It need not be a whole or a real deck."""

    hands: tuple[Cards, ...]
    discard: Cards
    draw: Cards
    color: Color | None = None
    turn: int = 0
    direction: Direction = 1
    dealer: int | None = None
    scores: tuple[int, ...] | None = None

    def set_up(self, rules: Rules, pace: Pace = Pace.LIVE) -> State:
        state = _started(rules, len(self.hands), pace)
        dealer = state.seats[-1] if self.dealer is None else self.dealer
        scores = state.scores if self.scores is None else self.scores
        _require_cards(*chain(*self.hands), *self.discard, *self.draw)
        _require(all(self.hands), "Every hand needs a card.")
        _require(bool(self.discard), "`discard` needs a top card.")
        _require(self.turn in state.seats, "`turn` is not a seat.")
        _require(dealer in state.seats, "`dealer` is not a seat.")
        _require(len(scores) == len(self.hands), "`scores` needs one number for each seat.")
        return replace(
            state,
            phase=Phase.PLAYING,
            round=1,
            dealer=dealer,
            hands=self.hands,
            discard=self.discard,
            draw_pile=self.draw,
            color=self.color or FACES[self.discard[-1]].color,
            turn=self.turn,
            direction=self.direction,
            scores=scores,
        )


class StackedDeal(Struct, frozen=True, forbid_unknown_fields=True):
    """A round about to be dealt from a deck in a known order."""

    seats: int
    deck: Cards
    dealer: int | None = None

    def set_up(self, rules: Rules, pace: Pace = Pace.LIVE) -> State:
        draft = Draft(_started(rules, self.seats, pace))
        dealer = self.seats - 1 if self.dealer is None else self.dealer
        undealt = self.deck[self.seats * rules.hand_size :]
        _require_cards(*self.deck)
        _require(dealer in draft.state.seats, "`dealer` is not a seat.")
        _require(any(card != WILD_DRAW_FOUR for card in undealt), "The deck leaves no card to turn up.")
        deal(draft, dealer, self.deck)
        return draft.state


def _started(rules: Rules, seats: int, pace: Pace) -> State:
    for conflict in conflicts(rules, seats, pace):
        raise ImpossibleStartError(conflict.reason)
    return fold([start_match(rules, seats, _SEED, pace=pace)])


def _require_cards(*cards: Card) -> None:
    for card in cards:
        _require(card in FACES, f"{card!r} is not a card.")


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise ImpossibleStartError(problem)
