"""Picking one seat's decisions and draws out of a log. Nothing secret gets past this module."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.bots.reading import turn_moves
from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.cards import Cards, shown
from games.engine.event_views import EventView, view_event
from games.engine.evolve import UNSTARTED, evolve
from games.engine.state import State
from games.engine.views import View, view_of


class Decision(NamedTuple):
    seq: int
    position_seq: int
    view: View
    history: list[EventView]
    played: cmd.TurnMove


class Windfall(NamedTuple):
    """Cards that the seat was given, and the table once play could go on."""

    seq: int
    view: View
    history: list[EventView]
    cards: Cards
    reason: ev.DrawReason | None  # None for the deal


def until_replaced(events: Sequence[ev.Event], seat: int, since: int) -> Sequence[ev.Event]:
    """The log as far as the next time, after event ``since``, that the seat changes hands."""
    for index, event in enumerate(events[since:], start=since):
        if isinstance(event, ev.SeatChangedHands) and event.seat == seat:
            return events[:index]
    return events


def decisions(events: Sequence[ev.Event], seat: int) -> Iterator[Decision]:
    """The moves that the player could have made otherwise, less those of a timeout or a stand-in.

    Automatic moves stay in: others can read a review, and must not learn which they were.
    """
    position_seq, position, known = 0, UNSTARTED, 0
    timed_out = False
    for seq, event, state, history in _steps(events, seat):
        played = _move_behind(event, position) if getattr(event, "seat", None) == seat else None
        if played and not timed_out and seat not in position.stand_ins:
            view = view_of(position, seat)
            if len(turn_moves(view)) > 1:
                yield Decision(seq, position_seq, view, history[:known], played)
        if isinstance(event, ev.TimedOut | ev.TurnBegan | ev.ColorChosen):
            timed_out = isinstance(event, ev.TimedOut)
        if not _starts_a_move(event, following=events[seq : seq + 1]):
            position_seq, position, known = seq, state, len(history)


def windfalls(events: Sequence[ev.Event], seat: int) -> Iterator[Windfall]:
    cards: Cards = ()
    reason = None
    for seq, event, state, history in _steps(events, seat):
        match event:
            case ev.RoundDealt():
                cards, reason = event.hands[seat], None
            case ev.CardsDrawn() if event.seat == seat and event.reason != ev.DrawReason.MISSED_UNO:
                # An opening Draw Two counts as part of the deal.
                cards, reason = cards + event.cards, reason if cards else event.reason
        may_play_it = reason == ev.DrawReason.TURN and state.rules.in_force.play_drawn
        if cards and (may_play_it or isinstance(event, ev.TurnBegan)):
            if _can_still_win(state, seat):
                faces = tuple(shown(card, state.side) for card in cards)
                yield Windfall(seq, view_of(state, seat), history[:], faces, reason)
            cards = ()


def _can_still_win(state: State, seat: int) -> bool:
    is_knocked_out = seat in state.out or len(state.hands[seat]) == state.rules.box.hand_limit
    return not is_knocked_out and state.out == state.knocked_out


def _starts_a_move(event: ev.Event, following: Sequence[ev.Event]) -> bool:
    """A shuffle is the start of the draw that needed it, and a run that jumps in first takes the turn."""
    jumps_with_run = any(isinstance(each, ev.CardPlayed) and each.jump_in and each.more for each in following)
    return isinstance(event, ev.PileShuffled) or jumps_with_run


def _steps(events: Sequence[ev.Event], seat: int) -> Iterator[tuple[int, ev.Event, State, list[EventView]]]:
    """Each event, with the state and the round's history that it leads to."""
    state, history = UNSTARTED, list[EventView]()
    for seq, event in enumerate(events, start=1):
        if isinstance(event, ev.RoundDealt):
            history = []
        history.append(view_event(event, seat))
        state = evolve(state, event)
        yield seq, event, state, history


def _move_behind(event: ev.Event, before: State) -> cmd.TurnMove | None:
    match event:
        case ev.CardPlayed(_, card, color, target):
            face = before.faces[card]
            return cmd.Play(face.card, color if face.names_color else None, target, more=event.more)
        case ev.CardsDrawn() | ev.LauncherPressed():
            return cmd.Draw() if _is_own_draw(event, before) else None
        case ev.RowMatched(_, card, cards):
            return cmd.MatchRow(card, cards)
        case ev.CardPlaced(_, card):
            return cmd.Place(card)
        case ev.Passed():
            return cmd.Pass()
        case ev.Challenged():
            return cmd.Challenge()
        case ev.ColorChosen(_, color):
            return cmd.ChooseColor(color)
        case _:
            return None


def _is_own_draw(event: ev.CardsDrawn | ev.LauncherPressed, before: State) -> bool:
    """Whether the seat asked for it. Where there is a launcher the press is the move, not its cards."""
    if before.rules.box.launcher and isinstance(event, ev.CardsDrawn):
        return False
    accepts = (
        event.reason == ev.DrawReason.PENALTY and before.penalty is not None and before.turn == event.seat
    )
    return accepts or event.reason == ev.DrawReason.TURN
