"""The UNO call, the window that a missed call opens, and the catch."""

from games.engine.draft import Draft
from games.engine.events import (
    DrawReason,
    UnoCalled,
    UnoCaught,
    UnoGraceEnded,
    UnoWindowClosed,
    UnoWindowOpened,
)
from games.engine.options import Pace
from games.engine.refusals import Refusal
from games.engine.state import State
from games.engine.table.piles import draw_cards

GRACE_SECONDS = 1.5
WINDOW_SECONDS = 4.0
MISSED_CALL_CARDS = 2


def is_due(state: State, seat: int) -> bool:
    """Would ending its turn now ask the call of ``seat``? The very last turn of a match needs none."""
    is_short = len(state.hands[seat]) == state.rules.box.call_at
    return is_short and state.rules.uno_call != "off" and state.last_turns != ()


def at_end_of_turn(draft: Draft, seat: int, *, called: bool) -> None:
    rule, is_live = draft.state.rules.uno_call, draft.state.pace == Pace.LIVE
    if not is_due(draft.state, seat):
        return
    if called:
        draft.emit(UnoCalled(seat))
    elif is_live or rule == "catch":
        draft.emit(UnoWindowOpened(seat, catchable=not is_live))
    else:
        _punish(draft, seat)


def holds_up_play(state: State) -> bool:
    """In live play the next turn waits, or catching would be a contest of network speed."""
    return state.window is not None and state.pace == Pace.LIVE


def seconds_until_advance(state: State) -> float | None:
    """How long the window stays as it is, counted from its last change."""
    if state.window is None or state.pace != Pace.LIVE:
        return None
    if state.tutorial and (state.window.catchable or state.window.seat not in state.bots):
        return None
    return WINDOW_SECONDS - GRACE_SECONDS if state.window.catchable else GRACE_SECONDS


def advance(draft: Draft) -> None:
    window = draft.state.window
    assert window is not None
    if window.catchable:
        close(draft)
    elif draft.state.rules.uno_call == "catch":
        draft.emit(UnoGraceEnded(window.seat))
    else:
        close(draft)
        _punish(draft, window.seat)


def close(draft: Draft) -> None:
    if window := draft.state.window:
        draft.emit(UnoWindowClosed(window.seat))


def check_call(state: State, seat: int) -> Refusal | None:
    return None if state.window and state.window.seat == seat else Refusal.NOTHING_TO_CALL


def check_catch(state: State, seat: int, target: int) -> Refusal | None:
    window = state.window
    if window is None or window.seat != target or target == seat or state.rules.uno_call != "catch":
        return Refusal.NOTHING_TO_CATCH
    return None if window.catchable else Refusal.TOO_EARLY_TO_CATCH


def catch(draft: Draft, seat: int, target: int) -> None:
    draft.emit(UnoCaught(seat, target))
    _punish(draft, target)


def _punish(draft: Draft, seat: int) -> None:
    draw_cards(draft, seat, MISSED_CALL_CARDS, DrawReason.MISSED_UNO)
