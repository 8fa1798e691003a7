"""The facts of a match. They record outcomes, so a log replays alike under any later rules."""

from enum import StrEnum
from typing import Literal, TypeAlias

from games.engine.cards import Card, Cards, Color
from games.engine.options import Pace, Rules
from games.engine.tagged import Tagged

# Stored beside every event. Raise it, and upgrade older events on reading, when a shape changes.
FORMAT = 1

Direction: TypeAlias = Literal[1, -1]
PenaltyKind: TypeAlias = Literal["draw_two", "draw_four"]
AbortReason: TypeAlias = Literal["dropped", "everyone_left", "no_show", "moderator"]


class DrawReason(StrEnum):
    TURN = "turn"
    PENALTY = "penalty"
    BLUFF = "bluff"
    FAILED_CHALLENGE = "failed_challenge"
    MISSED_UNO = "missed_uno"
    CARD_EFFECT = "card_effect"


class MatchStarted(Tagged, frozen=True):
    rules: Rules
    seats: int
    pace: Pace
    ranked: bool
    bots: tuple[int, ...]
    seed_hash: str
    seed: str


class RoundDealt(Tagged, frozen=True):
    round: int
    dealer: int
    hands: tuple[Cards, ...]
    draw_pile: Cards


class PileShuffled(Tagged, frozen=True):
    """The discards under the top card went back into the draw pile."""

    draw_pile: Cards


class CardsDrawn(Tagged, frozen=True):
    seat: int
    cards: Cards
    reason: DrawReason


class HandsMoved(Tagged, frozen=True):
    how: Literal["swap", "rotate", "shuffle"]
    seat: int
    target: int | None
    hands: tuple[Cards, ...]


class PenaltyRaised(Tagged, frozen=True):
    """``seat`` now owes ``count`` cards. ``suspect`` is the seat that it may challenge, if any."""

    seat: int
    count: int
    kind: PenaltyKind
    suspect: int | None
    bluff: bool
    suspect_hand: Cards


class Challenged(Tagged, frozen=True):
    seat: int
    target: int
    bluff: bool
    hand: Cards


class EntropyAdded(Tagged, frozen=True):
    seat: int
    value: str


class CardTurnedUp(Tagged, frozen=True):
    card: Card


class ColorChosen(Tagged, frozen=True):
    seat: int
    color: Color


class TurnBegan(Tagged, frozen=True):
    seat: int


class CardPlayed(Tagged, frozen=True):
    """``color`` is the color now in force."""

    seat: int
    card: Card
    color: Color
    target: int | None
    jump_in: bool


class Passed(Tagged, frozen=True):
    seat: int


class SeatSkipped(Tagged, frozen=True):
    seat: int


class DirectionChanged(Tagged, frozen=True):
    direction: Direction


class UnoCalled(Tagged, frozen=True):
    seat: int


class UnoWindowOpened(Tagged, frozen=True):
    seat: int
    catchable: bool


class UnoGraceEnded(Tagged, frozen=True):
    seat: int


class UnoCaught(Tagged, frozen=True):
    seat: int
    target: int


class UnoWindowClosed(Tagged, frozen=True):
    """The window ended with neither a call nor a catch."""

    seat: int


class RoundEnded(Tagged, frozen=True):
    """The leftover hands are laid open and counted. ``points`` is what each seat adds."""

    winner: int
    blocked: bool
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]


class TimedOut(Tagged, frozen=True):
    seat: int


class StandInSeated(Tagged, frozen=True):
    seat: int


class PlayerReturned(Tagged, frozen=True):
    """A player who had timed out acted again, which clears the timeouts and any stand-in."""

    seat: int


class Forfeited(Tagged, frozen=True):
    seat: int
    reason: Literal["resigned", "timeouts"]


class MatchPaused(Tagged, frozen=True):
    seat: int


class MatchResumed(Tagged, frozen=True):
    seat: int | None


class ClockExtended(Tagged, frozen=True):
    """A moderator gave the seat on turn more time."""

    seconds: int


class MatchEnded(Tagged, frozen=True):
    """``places`` holds each seat's place, from 1. The seed is no longer secret."""

    winners: tuple[int, ...]
    places: tuple[int, ...]
    early: bool
    seed: str


class MatchAborted(Tagged, frozen=True):
    reason: AbortReason
    seed: str


class ResultAnnulled(Tagged, frozen=True):
    """A moderator ruled that this ranked match does not count. The only event that can follow the end."""


# These hold something that not everyone may know, and never leave the server as they are.
SecretEvent: TypeAlias = (
    MatchStarted | RoundDealt | PileShuffled | CardsDrawn | HandsMoved | PenaltyRaised | Challenged
)
PublicEvent: TypeAlias = (
    EntropyAdded
    | CardTurnedUp
    | ColorChosen
    | TurnBegan
    | CardPlayed
    | Passed
    | SeatSkipped
    | DirectionChanged
    | UnoCalled
    | UnoWindowOpened
    | UnoGraceEnded
    | UnoCaught
    | UnoWindowClosed
    | RoundEnded
    | TimedOut
    | StandInSeated
    | PlayerReturned
    | Forfeited
    | MatchPaused
    | MatchResumed
    | ClockExtended
    | MatchEnded
    | MatchAborted
    | ResultAnnulled
)
Event: TypeAlias = SecretEvent | PublicEvent
