"""A turn at a row: match, or draw and then match or place; pass; place a card for each bonus."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias, get_args

from games.engine.cards import in_order
from games.engine.commands import Draw, MatchRow, Pass, Place
from games.engine.dos import row
from games.engine.draft import Draft
from games.engine.events import CardPlaced, DrawReason, Passed, RowMatched, UnoReadied
from games.engine.refusals import Refusal
from games.engine.state import State
from games.engine.table import piles, scoring, uno_call
from games.engine.table.turn_order import give_turn_after

RowMove: TypeAlias = MatchRow | Draw | Pass | Place

MOVES: tuple[type, ...] = get_args(RowMove)
CALLING_MOVES: tuple[type, ...] = (Pass, Place)


def open_play(draft: Draft) -> None:
    row.fill(draft)
    give_turn_after(draft, draft.state.dealer)


def check(state: State, seat: int, move: RowMove) -> Refusal | None:
    done = state.progress
    match move:
        case Place():
            if not (done.has_passed or (done.has_drawn and not done.has_matched)):
                return Refusal.NOTHING_TO_PLACE
            return None if move.card in state.hands[seat] else Refusal.CARD_NOT_HELD
        case _ if done.has_passed:
            return Refusal.PLACE_BONUS
        case MatchRow():
            return _check_match(state, seat, move)
        case Draw() if done.has_matched:
            return Refusal.ALREADY_MATCHED
        case Draw():
            return Refusal.ALREADY_DRAWN if done.has_drawn else None
        case Pass():
            return None if done.has_matched else Refusal.MATCH_OR_PLACE


def take(draft: Draft, seat: int, move: RowMove) -> None:
    match move:
        case MatchRow():
            _match(draft, seat, move)
        case Draw():
            piles.draw_cards(draft, seat, 1, DrawReason.TURN)
        case Pass():
            draft.emit(Passed(seat))
            row.fill(draft)
        case Place():
            draft.emit(CardPlaced(seat, move.card))

    state = draft.state
    if not state.hands[seat]:
        scoring.end_round(draft, winner=seat)
    elif isinstance(move, Pass | Place) and not state.progress.bonuses:
        uno_call.at_end_of_turn(draft, seat, called=move.uno or state.progress.has_called)
        give_turn_after(draft, seat)
    elif move.uno and not state.progress.has_called and state.rules.uno_call != "off":
        draft.emit(UnoReadied(seat))


def candidates(state: State, seat: int) -> Iterator[RowMove]:
    hand = in_order(state.hands[seat])
    choices = dict.fromkeys([*combinations(hand, 1), *combinations(hand, 2)])
    for card in dict.fromkeys(state.row):
        in_row = state.faces[card]
        fitting = (cards for cards in choices if row.adds_up(in_row, [state.faces[each] for each in cards]))
        yield from (MatchRow(card, cards) for cards in fitting)
    yield from (Draw(), Pass())
    yield from map(Place, dict.fromkeys(hand))


def harshness(state: State, seat: int, move: RowMove) -> tuple[bool, ...]:
    """Match nothing, and put back the card that was drawn."""
    return isinstance(move, MatchRow), isinstance(move, Place) and move.card != state.drawn


def _check_match(state: State, seat: int, move: MatchRow) -> Refusal | None:
    if move.card not in state.row:
        return Refusal.NOT_IN_ROW
    if not Counter(move.cards) <= Counter(state.hands[seat]):
        return Refusal.CARD_NOT_HELD
    played = [state.faces[card] for card in move.cards]
    return None if len(played) <= 2 and row.adds_up(state.faces[move.card], played) else Refusal.WRONG_NUMBER


def _match(draft: Draft, seat: int, move: MatchRow) -> None:
    state = draft.state
    bonus = row.earns_bonus(state.faces[move.card], [state.faces[card] for card in move.cards])
    draft.emit(RowMatched(seat, move.card, in_order(move.cards), bonus))
    if bonus and len(move.cards) == 2:
        for other in state.from_left_of(seat)[:-1]:
            piles.draw_cards(draft, other, 1, DrawReason.DOUBLE_MATCH)
