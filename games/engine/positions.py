"""Setting up a state from a description of the table, for the referee and for tests."""

from itertools import chain
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.engine.cards import Card, Cards, Color, Side
from games.engine.decide import start_match
from games.engine.draft import Draft
from games.engine.edition import Edition
from games.engine.events import Direction
from games.engine.evolve import fold
from games.engine.options import Pace, Rules, conflicts
from games.engine.shedding.opening import can_open
from games.engine.state import Phase, State
from games.engine.table.dealing import deal

Shots: TypeAlias = tuple[Annotated[int, Meta(ge=0)], ...]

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
    side: Side = "light"
    launcher: Shots = ()
    row: Cards = ()
    round: Annotated[int, Meta(ge=1)] = 1

    def set_up(self, rules: Rules, pace: Pace = Pace.LIVE) -> State:
        state = _started(rules, len(self.hands), pace, self.launcher)
        dealer = state.seats[-1] if self.dealer is None else self.dealer
        scores = state.scores if self.scores is None else self.scores
        self._require_fits(rules.box)
        _require(self.turn in state.seats, "`turn` is not a seat.")
        _require(dealer in state.seats, "`dealer` is not a seat.")
        _require(len(scores) == len(self.hands), "`scores` needs one number for each seat.")
        _require(not rules.rounds or self.round <= rules.rounds, "`round` is past the last of `rounds`.")
        state = replace(
            state,
            phase=Phase.PLAYING,
            round=self.round,
            dealer=dealer,
            hands=self.hands,
            discard=self.discard,
            draw_pile=self.draw,
            row=self.row,
            side=self.side,
            turn=self.turn,
            direction=self.direction,
            scores=scores,
        )
        return replace(state, color=self.color or state.faces[state.top].color) if state.top else state

    def _require_fits(self, edition: Edition) -> None:
        has_pile, limit = edition.layout == "pile", edition.hand_limit
        _require_cards(edition, *chain(*self.hands), *self.discard, *self.draw, *self.row)
        _require(all(self.hands), "Every hand needs a card.")
        _require(not limit or max(map(len, self.hands)) < limit, f"A seat that holds {limit} cards is out.")
        _require(bool(self.discard) or not has_pile, "`discard` needs a top card.")
        _require(not (self.row and has_pile), f"{edition.name} has no `row`.")
        _require(self.side in edition.sides, f"{edition.name} has no dark `side`.")
        colors = edition.colors[self.side] if has_pile else ()
        _require(self.color in (None, *colors), f"`color` cannot be {self.color} here.")


class StackedDeal(Struct, frozen=True, forbid_unknown_fields=True):
    """A round about to be dealt from a deck in a known order."""

    seats: int
    deck: Cards
    dealer: int | None = None
    side: Literal["light"] = "light"
    launcher: Shots = ()

    def set_up(self, rules: Rules, pace: Pace = Pace.LIVE) -> State:
        draft = Draft(_started(rules, self.seats, pace, self.launcher))
        dealer = self.seats - 1 if self.dealer is None else self.dealer
        _require_cards(rules.box, *self.deck)
        _require(dealer in draft.state.seats, "`dealer` is not a seat.")
        undealt = (draft.state.faces[card] for card in self.deck[self.seats * rules.hand_size :])
        _require(any(can_open(rules.box, face) for face in undealt), "The deck leaves no card to turn up.")
        deal(draft, dealer, self.deck)
        return draft.state


def _started(rules: Rules, seats: int, pace: Pace, shots: Shots) -> State:
    for conflict in conflicts(rules, seats, pace):
        raise ImpossibleStartError(conflict.reason())
    _require(bool(rules.box.launcher) or not shots, f"{rules.box.name} has no `launcher`.")
    return replace(fold([start_match(rules, seats, _SEED, pace=pace)]), loaded_shots=shots)


def _require_cards(edition: Edition, *cards: Card) -> None:
    example = next(iter(edition.whole_cards))
    for card in cards:
        problem = f"{card!r} is not a card of {edition.name}, whose cards are written like {example}."
        _require(card in edition.whole_cards, problem)


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise ImpossibleStartError(problem)
