"""Setting up a state from a description of the table, for the referee and for tests."""

from itertools import chain
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.engine.cards import Card, Cards, Color, Side
from games.engine.decide import start_match
from games.engine.draft import Draft
from games.engine.edition import Edition
from games.engine.events import Direction, PenaltyKind, PenaltyRaised
from games.engine.evolve import fold
from games.engine.options import Pace, Rules, conflicts
from games.engine.shedding.opening import can_open
from games.engine.state import NO_PROGRESS, Phase, Progress, State, UnoWindow
from games.engine.table.dealing import deal

Shots: TypeAlias = tuple[Annotated[int, Meta(ge=0)], ...]

# Fixed, so that a position that needs a shuffle plays out alike every time.
_SEED = "00" * 32


class ImpossibleStartError(ValueError):
    pass


class Penalty(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What the seat on turn owes. It may challenge ``suspect``."""

    count: Annotated[int, Meta(ge=0, le=1000)]
    kind: PenaltyKind
    suspect: int | None = None
    bluff: bool = False


class Position(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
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
    drawn: Card | None = None
    progress: Progress = NO_PROGRESS
    penalty: Penalty | None = None
    uno_window: UnoWindow | None = None
    out: tuple[int, ...] = ()
    last_turns: tuple[int, ...] | None = None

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
        state = self._under_way(state)
        return replace(state, color=self.color or state.faces[state.top].color) if state.top else state

    def _under_way(self, state: State) -> State:
        """With what earlier moves of the round have left pending."""
        box, owed, window = state.rules.box, self.penalty, self.uno_window
        seats_in = set(state.seats).difference(self.out)
        _require(not self.out or bool(box.hand_limit or state.rules.play_on), "No seat can be `out` here.")
        _require(len(seats_in) + len(self.out) == len(self.hands), "`out` must list seats, each once.")
        _require(self.turn in seats_in and len(seats_in) > 1, "`turn` and another seat must not be `out`.")
        _require(self.drawn in (None, *self.hands[self.turn]), "`drawn` is not in the hand that is on turn.")
        _require(self.progress.bonuses >= 0, "`bonuses` cannot be negative.")
        _require(not window or window.seat in seats_in, "The `seat` of `uno_window` is not in the round.")
        _require(self.last_turns is None or state.rules.minutes > 0, "`last_turns` needs `minutes`.")
        _require(seats_in.issuperset(self.last_turns or ()), "`last_turns` has a seat that is not in.")
        if owed:
            _require(owed.kind in box.penalties, f"{box.name} has no penalty of that `kind`.")
            _require(owed.suspect in (None, *seats_in), "`suspect` is not in the round.")
        return replace(
            state,
            drawn=self.drawn,
            progress=self.progress,
            penalty=owed and PenaltyRaised(self.turn, owed.count, owed.kind, owed.suspect, owed.bluff, ()),
            window=window,
            out=self.out,
            knocked_out=self.out if box.hand_limit else (),
            last_turns=self.last_turns,
        )

    def _require_fits(self, edition: Edition) -> None:
        has_pile, limit = edition.layout == "pile", edition.hand_limit
        _require_cards(edition, *chain(*self.hands), *self.discard, *self.draw, *self.row)
        holds_cards = (bool(hand) != (seat in self.out) for seat, hand in enumerate(self.hands))
        _require(all(holds_cards), "Every hand needs a card, and one that is `out` has none.")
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
