"""Applying a fact to a state. Nothing here judges whether the fact was allowed."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from games.engine import events as ev
from games.engine.cards import FACES, without
from games.engine.options import Rules
from games.engine.state import Phase, State, UnoWindow

T = TypeVar("T")
Applier = TypeVar("Applier", bound=Callable[[State, Any], State])

UNSTARTED = State.empty(Rules(), seats=0)
_APPLIERS: dict[type, Callable[[State, Any], State]] = {}


def evolve(state: State, event: ev.Event) -> State:
    return _APPLIERS[type(event)](state, event)


def fold(events: Iterable[ev.Event], state: State = UNSTARTED) -> State:
    return reduce(evolve, events, state)


def _applies(function: Applier) -> Applier:
    """Register ``function`` for each type that its ``event`` parameter is annotated with."""
    hint = get_type_hints(function)["event"]
    _APPLIERS.update(dict.fromkeys(getattr(hint, "__args__", (hint,)), function))
    return function


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _stopped(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, turn=None, drawn=None, penalty=None, window=None, paused=False)


@_applies
def _match_started(state: State, event: ev.MatchStarted) -> State:
    return replace(
        State.empty(event.rules, event.seats),
        pace=event.pace,
        ranked=event.ranked,
        bots=event.bots,
        seed=event.seed,
        seed_hash=event.seed_hash,
    )


@_applies
def _entropy_added(state: State, event: ev.EntropyAdded) -> State:
    return replace(state, entropy=_put(state.entropy, event.seat, event.value))


@_applies
def _round_dealt(state: State, event: ev.RoundDealt) -> State:
    return replace(
        state,
        phase=Phase.PLAYING,
        shuffles=state.shuffles + 1,
        round=event.round,
        dealer=event.dealer,
        hands=event.hands,
        draw_pile=event.draw_pile,
        discard=(),
        color=None,
        direction=1,
        empty_draws=0,
        round_result=None,
    )


@_applies
def _card_turned_up(state: State, event: ev.CardTurnedUp) -> State:
    discard = (*state.discard, event.card)
    return replace(state, draw_pile=state.draw_pile[1:], discard=discard, color=FACES[event.card].color)


@_applies
def _pile_shuffled(state: State, event: ev.PileShuffled) -> State:
    return replace(state, shuffles=state.shuffles + 1, draw_pile=event.draw_pile, discard=state.discard[-1:])


@_applies
def _color_chosen(state: State, event: ev.ColorChosen) -> State:
    return replace(state, color=event.color)


@_applies
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    return replace(state, turn=event.seat, drawn=None)


@_applies
def _card_played(state: State, event: ev.CardPlayed) -> State:
    hands = _put(state.hands, event.seat, without(state.hands[event.seat], event.card))
    return replace(state, hands=hands, discard=(*state.discard, event.card), color=event.color, empty_draws=0)


@_applies
def _cards_drawn(state: State, event: ev.CardsDrawn) -> State:
    hands = _put(state.hands, event.seat, state.hands[event.seat] + event.cards)
    state = replace(state, hands=hands, draw_pile=state.draw_pile[len(event.cards) :])
    match event.reason:
        case ev.DrawReason.TURN if event.cards:
            return replace(state, drawn=event.cards[-1], empty_draws=0)
        case ev.DrawReason.TURN:
            return replace(state, empty_draws=state.empty_draws + 1)
        case ev.DrawReason.PENALTY | ev.DrawReason.BLUFF | ev.DrawReason.FAILED_CHALLENGE:
            return replace(state, penalty=None)
        case _:
            return state


@_applies
def _hands_moved(state: State, event: ev.HandsMoved) -> State:
    return replace(state, hands=event.hands, shuffles=state.shuffles + (event.how == "shuffle"))


@_applies
def _direction_changed(state: State, event: ev.DirectionChanged) -> State:
    return replace(state, direction=event.direction)


@_applies
def _penalty_raised(state: State, event: ev.PenaltyRaised) -> State:
    return replace(state, penalty=event)


@_applies
def _only_announced(
    state: State, event: ev.Passed | ev.SeatSkipped | ev.Challenged | ev.ClockExtended
) -> State:
    return state


@_applies
def _window_opened(state: State, event: ev.UnoWindowOpened) -> State:
    return replace(state, window=UnoWindow(event.seat, event.catchable))


@_applies
def _grace_ended(state: State, event: ev.UnoGraceEnded) -> State:
    return replace(state, window=UnoWindow(event.seat, catchable=True))


@_applies
def _window_ended(state: State, event: ev.UnoCalled | ev.UnoCaught | ev.UnoWindowClosed) -> State:
    return replace(state, window=None)


@_applies
def _round_ended(state: State, event: ev.RoundEnded) -> State:
    return replace(_stopped(state, Phase.BETWEEN_ROUNDS), scores=event.scores, round_result=event)


@_applies
def _timed_out(state: State, event: ev.TimedOut) -> State:
    return replace(state, timeouts=_put(state.timeouts, event.seat, state.timeouts[event.seat] + 1))


@_applies
def _stand_in_seated(state: State, event: ev.StandInSeated) -> State:
    return replace(state, stand_ins=tuple(sorted({*state.stand_ins, event.seat})))


@_applies
def _player_returned(state: State, event: ev.PlayerReturned) -> State:
    stand_ins = tuple(seat for seat in state.stand_ins if seat != event.seat)
    return replace(state, stand_ins=stand_ins, timeouts=_put(state.timeouts, event.seat, 0))


@_applies
def _forfeited(state: State, event: ev.Forfeited) -> State:
    return replace(state, forfeits=(*state.forfeits, event.seat))


@_applies
def _pause_changed(state: State, event: ev.MatchPaused | ev.MatchResumed) -> State:
    return replace(state, paused=isinstance(event, ev.MatchPaused))


@_applies
def _match_ended(state: State, event: ev.MatchEnded) -> State:
    return replace(_stopped(state, Phase.FINISHED), winners=event.winners, places=event.places)


@_applies
def _match_aborted(state: State, event: ev.MatchAborted) -> State:
    return _stopped(state, Phase.ABORTED)


@_applies
def _result_annulled(state: State, event: ev.ResultAnnulled) -> State:
    return replace(state, annulled=True)
