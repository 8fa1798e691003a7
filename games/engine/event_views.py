"""What one viewer may know of an event. A secret event is rebuilt from its permitted fields."""

from typing import Literal, TypeAlias, cast, get_args

from msgspec.structs import replace

from games.engine import events as ev
from games.engine.cards import Card, Cards, Color, Side, shown, shown_in_order
from games.engine.options import Pace, Rules
from games.engine.tagged import Tagged

_PUBLIC = frozenset(get_args(ev.PublicEvent))


class MatchStarted(Tagged, frozen=True):
    rules: Rules
    seats: int
    pace: Pace
    ranked: bool
    bots: tuple[int, ...]
    seed_hash: str


class RoundDealt(Tagged, frozen=True):
    round: int
    dealer: int
    hand: Cards
    hand_sizes: list[int]


class PositionSet(Tagged, frozen=True):
    round: int
    hand: Cards
    hand_sizes: list[int]


class PileShuffled(Tagged, frozen=True):
    draw_count: int


class CardsDrawn(Tagged, frozen=True):
    """``cards`` is null for everyone but the seat that drew, unless they were drawn face up."""

    seat: int
    count: int
    reason: ev.DrawReason
    cards: Cards | None


class CardsDiscarded(Tagged, frozen=True):
    """``cards`` is null for everyone but the seat that held them."""

    seat: int
    count: int
    cards: Cards | None


class TableFlipped(Tagged, frozen=True):
    seat: int | None
    side: Side
    top: Card
    color: Color | None
    hand: Cards


class HandsMoved(Tagged, frozen=True):
    how: Literal["swap", "rotate", "shuffle"]
    seat: int
    target: int | None
    hand: Cards
    hand_sizes: list[int]


class PenaltyRaised(Tagged, frozen=True):
    seat: int
    count: int
    kind: ev.PenaltyKind
    suspect: int | None


class Challenged(Tagged, frozen=True):
    """``hand`` is null for everyone but the challenger."""

    seat: int
    target: int
    bluff: bool
    hand: Cards | None


EventView: TypeAlias = (
    ev.PublicEvent
    | ev.FaceUpEvent
    | MatchStarted
    | RoundDealt
    | PositionSet
    | PileShuffled
    | CardsDrawn
    | CardsDiscarded
    | HandsMoved
    | TableFlipped
    | PenaltyRaised
    | Challenged
)


def view_event(event: ev.Event, seat: int | None) -> EventView:
    """``event`` as ``seat`` may see it, or a spectator."""
    if type(event) in _PUBLIC:
        return cast(ev.PublicEvent, event)
    if isinstance(event, ev.FaceUpEvent):
        return _without_backs(event)
    return _view_secret(cast(ev.SecretEvent, event), seat)


def view_result(result: ev.RoundEnded) -> ev.RoundEnded:
    return replace(result, hands=tuple(shown_in_order(hand, result.side) for hand in result.hands))


def _without_backs(event: ev.FaceUpEvent) -> ev.FaceUpEvent:
    match event:
        case ev.CardPlayed():
            return replace(event, card=shown(event.card, event.side))
        case ev.CardTurnedUp():
            return replace(event, card=shown(event.card, "light"))
        case ev.RoundEnded():
            return view_result(event)


def _view_secret(event: ev.SecretEvent, seat: int | None) -> EventView:
    match event:
        case ev.CardsDrawn():
            is_seen = seat == event.seat or event.reason == ev.DrawReason.ROULETTE
            cards = tuple([shown(card, event.side) for card in event.cards]) if is_seen else None
            return CardsDrawn(event.seat, len(event.cards), event.reason, cards)
        case ev.MatchStarted():
            return MatchStarted(
                event.rules, event.seats, event.pace, event.ranked, event.bots, event.seed_hash
            )
        case ev.RoundDealt() | ev.PositionSet():
            return _view_opening(event, seat)
        case ev.PileShuffled():
            return PileShuffled(len(event.draw_pile))
        case ev.CardsDiscarded():
            cards = shown_in_order(event.cards, event.side) if seat == event.seat else None
            return CardsDiscarded(event.seat, len(event.cards), cards)
        case ev.HandsMoved():
            hand = _own(event.hands, seat, event.side)
            return HandsMoved(event.how, event.seat, event.target, hand, _sizes(event.hands))
        case ev.TableFlipped():
            top, hand = shown(event.top, event.side), _own(event.hands, seat, event.side)
            return TableFlipped(event.seat, event.side, top, event.color, hand)
        case ev.PenaltyRaised():
            return PenaltyRaised(event.seat, event.count, event.kind, event.suspect)
        case ev.Challenged():
            cards = shown_in_order(event.hand, event.side) if seat == event.seat else None
            return Challenged(event.seat, event.target, event.bluff, cards)


def _view_opening(event: ev.RoundDealt | ev.PositionSet, seat: int | None) -> RoundDealt | PositionSet:
    if isinstance(event, ev.PositionSet):
        return PositionSet(event.round, _own(event.hands, seat, event.side), _sizes(event.hands))
    return RoundDealt(event.round, event.dealer, _own(event.hands, seat, "light"), _sizes(event.hands))


def _own(hands: tuple[Cards, ...], seat: int | None, side: Side) -> Cards:
    return () if seat is None else shown_in_order(hands[seat], side)


def _sizes(hands: tuple[Cards, ...]) -> list[int]:
    return [len(hand) for hand in hands]
