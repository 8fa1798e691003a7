"""What one viewer may know of an event. A secret event is rebuilt from its permitted fields."""

from typing import Literal, TypeAlias

from games.engine import events as ev
from games.engine.cards import Cards, in_order
from games.engine.options import Pace, Rules
from games.engine.tagged import Tagged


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


class PileShuffled(Tagged, frozen=True):
    draw_count: int


class CardsDrawn(Tagged, frozen=True):
    """``cards`` is null for everyone but the seat that drew."""

    seat: int
    count: int
    reason: ev.DrawReason
    cards: Cards | None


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
    | MatchStarted
    | RoundDealt
    | PileShuffled
    | CardsDrawn
    | HandsMoved
    | PenaltyRaised
    | Challenged
)


def view_event(event: ev.Event, seat: int | None) -> EventView:
    """``event`` as ``seat`` may see it, or a spectator."""
    match event:
        case ev.MatchStarted():
            return MatchStarted(
                event.rules, event.seats, event.pace, event.ranked, event.bots, event.seed_hash
            )
        case ev.RoundDealt():
            return RoundDealt(event.round, event.dealer, _own(event.hands, seat), _sizes(event.hands))
        case ev.PileShuffled():
            return PileShuffled(len(event.draw_pile))
        case ev.CardsDrawn():
            cards = event.cards if seat == event.seat else None
            return CardsDrawn(event.seat, len(event.cards), event.reason, cards)
        case ev.HandsMoved():
            return HandsMoved(
                event.how, event.seat, event.target, _own(event.hands, seat), _sizes(event.hands)
            )
        case ev.PenaltyRaised():
            return PenaltyRaised(event.seat, event.count, event.kind, event.suspect)
        case ev.Challenged():
            hand = in_order(event.hand) if seat == event.seat else None
            return Challenged(event.seat, event.target, event.bluff, hand)
        case _:
            # The type checker rejects this line if a secret event is not handled above.
            return event


def _own(hands: tuple[Cards, ...], seat: int | None) -> Cards:
    return () if seat is None else in_order(hands[seat])


def _sizes(hands: tuple[Cards, ...]) -> list[int]:
    return [len(hand) for hand in hands]
