"""The card that is turned up after the deal, and what it does."""

from games.engine.cards import Effect, Face
from games.engine.draft import Draft
from games.engine.edition import Edition
from games.engine.events import (
    CardTurnedUp,
    DirectionChanged,
    DrawReason,
    PileShuffled,
    SeatSkipped,
    TurnBegan,
)
from games.engine.shedding.flipping import flip
from games.engine.shuffle import next_shuffle
from games.engine.table.piles import draw_cards
from games.engine.table.turn_order import give_turn_after


def can_open(edition: Edition, face: Face) -> bool:
    return bool(face.numbers) if edition.opening == "number" else not face.limited


def open_play(draft: Draft) -> None:
    face = _turn_up(draft)
    state = draft.state
    left = state.after(state.dealer)
    match face.effect if state.rules.box.opening == "acts" else Effect.NONE:
        case Effect.SKIP:
            draft.emit(SeatSkipped(left))
            give_turn_after(draft, left)
        case Effect.PENALTY:
            draw_cards(draft, left, face.amount, DrawReason.PENALTY)
            give_turn_after(draft, left)
        case Effect.REVERSE:
            draft.emit(DirectionChanged(-1))
            draft.emit(TurnBegan(state.dealer))
        case Effect.FLIP:
            flip(draft, seat=None)
            draft.emit(TurnBegan(left))
        case _:
            draft.emit(TurnBegan(left))


def _turn_up(draft: Draft) -> Face:
    edition, faces = draft.state.rules.box, draft.state.faces
    while not (draft.state.top and can_open(edition, faces[draft.state.top])):
        draft.emit(CardTurnedUp(draft.state.draw_pile[0]))
    state = draft.state
    if state.spare_discards and edition.opening != "number":
        draft.emit(PileShuffled(next_shuffle(state, state.draw_pile + state.spare_discards)))
    return faces[state.discard[-1]]
