"""Applying a fact to a state. Nothing here judges whether the fact was allowed."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import asdict, replace

from games.engine import events as ev
from games.engine.cards import Cards, without
from games.engine.options import Rules
from games.engine.state import NO_PROGRESS, Phase, Progress, State, UnoWindow

T = TypeVar("T")
Applier = TypeVar("Applier", bound=Callable[[State, Any], State])

UNSTARTED = State.empty(Rules(), seats=0)
_SETTLING = (ev.DrawReason.PENALTY, ev.DrawReason.BLUFF, ev.DrawReason.FAILED_CHALLENGE)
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
    state = replace(state, phase=phase, penalty=None, window=None, paused=False)
    return replace(state, turn=None, drawn=None, progress=NO_PROGRESS)


def _progressed(state: State, **progress: object) -> State:
    return replace(state, progress=replace(state.progress, **progress))


def _taken_from_hand(state: State, seat: int, cards: Cards) -> State:
    hand = reduce(without, cards, state.hands[seat])
    state = replace(state, hands=_put(state.hands, seat, hand), drawn=None, empty_draws=0)
    return _owed_no_turn(state, seat)


def _owed_no_turn(state: State, seat: int) -> State:
    if not state.last_turns:
        return state
    return replace(state, last_turns=tuple(other for other in state.last_turns if other != seat))


def _settled(state: State, reason: ev.DrawReason) -> State:
    return replace(state, penalty=None) if reason in _SETTLING else state


@_applies
def _match_started(state: State, event: ev.MatchStarted) -> State:
    return replace(
        State.empty(event.rules, event.seats),
        pace=event.pace,
        ranked=event.ranked,
        counts=event.counts,
        strict=event.strict,
        tutorial=event.tutorial,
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
        shuffles=state.shuffles + len(state.rules.box.sides),
        round=event.round,
        dealer=event.dealer,
        hands=event.hands,
        draw_pile=event.draw_pile,
        discard=(),
        row=(),
        side="light",
        color=None,
        direction=1,
        empty_draws=0,
        out=(),
        knocked_out=(),
        round_result=None,
    )


@_applies
def _position_set(state: State, event: ev.PositionSet) -> State:
    return replace(state, phase=Phase.PLAYING, **asdict(event))


@_applies
def _card_turned_up(state: State, event: ev.CardTurnedUp) -> State:
    discard = (*state.discard, event.card)
    return replace(state, draw_pile=state.draw_pile[1:], discard=discard, color=state.faces[event.card].color)


@_applies
def _pile_shuffled(state: State, event: ev.PileShuffled) -> State:
    discard = state.discard[len(state.spare_discards) :]
    return replace(state, shuffles=state.shuffles + 1, draw_pile=event.draw_pile, discard=discard)


@_applies
def _color_chosen(state: State, event: ev.ColorChosen) -> State:
    return replace(state, color=event.color)


@_applies
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    return replace(state, turn=event.seat, drawn=None, progress=NO_PROGRESS)


@_applies
def _passed(state: State, event: ev.Passed) -> State:
    return _progressed(state, has_passed=True)


@_applies
def _card_played(state: State, event: ev.CardPlayed) -> State:
    state = _taken_from_hand(state, event.seat, (event.card,))
    progress = Progress(in_run=True) if event.more else NO_PROGRESS
    return replace(state, discard=(*state.discard, event.card), color=event.color, progress=progress)


@_applies
def _cards_discarded(state: State, event: ev.CardsDiscarded) -> State:
    discard = (*state.discard[:-1], *event.cards, state.discard[-1])
    return replace(_taken_from_hand(state, event.seat, event.cards), discard=discard)


@_applies
def _table_flipped(state: State, event: ev.TableFlipped) -> State:
    state = _progressed(state, has_flipped=True)
    draw_pile, discard = state.draw_pile[::-1], state.discard[::-1]
    return replace(state, side=event.side, color=event.color, draw_pile=draw_pile, discard=discard)


@_applies
def _cards_drawn(state: State, event: ev.CardsDrawn) -> State:
    hands = _put(state.hands, event.seat, state.hands[event.seat] + event.cards)
    state = replace(state, hands=hands, draw_pile=state.draw_pile[len(event.cards) :])
    if event.reason != ev.DrawReason.TURN:
        return _settled(state, event.reason)
    drawn, empty_draws = (event.cards[-1], 0) if event.cards else (None, state.empty_draws + 1)
    state = replace(state, drawn=drawn, empty_draws=empty_draws, progress=Progress(has_drawn=True))
    return _owed_no_turn(state, event.seat)


@_applies
def _launcher_pressed(state: State, event: ev.LauncherPressed) -> State:
    state = replace(_settled(state, event.reason), shots=state.shots + 1)
    return _owed_no_turn(state, event.seat) if event.reason == ev.DrawReason.TURN else state


@_applies
def _row_filled(state: State, event: ev.RowFilled) -> State:
    return replace(state, row=state.row + event.cards, draw_pile=state.draw_pile[len(event.cards) :])


@_applies
def _row_matched(state: State, event: ev.RowMatched) -> State:
    state = _taken_from_hand(state, event.seat, event.cards)
    state = _progressed(state, has_matched=True, bonuses=state.progress.bonuses + event.bonus)
    return replace(
        state, row=without(state.row, event.card), discard=(*state.discard, event.card, *event.cards)
    )


@_applies
def _card_placed(state: State, event: ev.CardPlaced) -> State:
    state = _taken_from_hand(state, event.seat, (event.card,))
    state = _progressed(state, bonuses=max(state.progress.bonuses - 1, 0))
    return replace(state, row=(*state.row, event.card))


@_applies
def _seat_went_out(state: State, event: ev.SeatWentOut) -> State:
    return replace(state, out=(*state.out, event.seat))


@_applies
def _seat_knocked_out(state: State, event: ev.SeatKnockedOut) -> State:
    hand = state.hands[event.seat]
    return replace(
        _taken_from_hand(state, event.seat, hand),
        discard=hand + state.discard,
        out=(*state.out, event.seat),
        knocked_out=(*state.knocked_out, event.seat),
    )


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
def _only_announced(state: State, event: ev.SeatSkipped | ev.Challenged | ev.ClockExtended) -> State:
    return state


@_applies
def _uno_readied(state: State, event: ev.UnoReadied) -> State:
    return _progressed(state, has_called=True)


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
def _time_called(state: State, event: ev.TimeCalled) -> State:
    return replace(state, last_turns=event.seats)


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
def _seat_changed_hands(state: State, event: ev.SeatChangedHands) -> State:
    bots = {*state.bots, event.seat} if event.bot else {*state.bots} - {event.seat}
    return replace(_player_returned(state, ev.PlayerReturned(event.seat)), bots=tuple(sorted(bots)))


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
