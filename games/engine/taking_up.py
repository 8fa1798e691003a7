"""A match that begins in the middle of a round, at a position that is given and not dealt."""

from collections import Counter
from itertools import chain

from games.engine.cards import shown
from games.engine.events import PositionSet
from games.engine.positions import ImpossibleStartError, Penalty, Position
from games.engine.state import State


def position_of(state: State) -> PositionSet:
    """Of a round that is being played: the cards and the scores, and nothing of who plays them."""
    return PositionSet(**{name: getattr(state, name) for name in PositionSet.__struct_fields__})


def require_playable(started: State, given: PositionSet) -> None:
    """Raise ``ImpossibleStartError`` unless the match that has just ``started`` could stand so."""
    if started.ranked or started.counts:
        raise ImpossibleStartError("A match that counts has to be dealt.")
    if len(given.hands) != len(started.seats) or given.round < 1:
        raise ImpossibleStartError("It needs a hand for each seat, and a `round` from 1.")
    _described(given).set_up(started.rules, started.pace)
    if not set(given.knocked_out) <= set(given.out):
        raise ImpossibleStartError("A seat that is `knocked_out` must be `out`.")
    cards = [*chain(*given.hands), *given.draw_pile, *given.discard, *given.row]
    box, owed = started.rules.box, given.penalty
    if any(Counter(shown(card, side) for card in cards) != Counter(deck) for side, deck in box.decks.items()):
        raise ImpossibleStartError(f"Its cards are not one whole deck of {box.name}.")
    if owed and not (owed.seat in started.seats and owed.count >= 0 and set(owed.suspect_hand) <= set(cards)):
        raise ImpossibleStartError("No seat can owe that `penalty`.")


def _described(given: PositionSet) -> Position:
    owed = given.penalty
    return Position(
        hands=given.hands,
        discard=given.discard,
        draw=given.draw_pile,
        color=given.color,
        turn=given.turn,
        direction=given.direction,
        dealer=given.dealer,
        scores=given.scores,
        side=given.side,
        row=given.row,
        round=given.round,
        drawn=given.drawn,
        progress=given.progress,
        penalty=Penalty(owed.count, owed.kind, owed.suspect, owed.bluff) if owed else None,
        uno_window=given.window,
        out=given.out,
        last_turns=given.last_turns,
    )
