"""The facts of a match. They record outcomes, so a log replays alike under any later rules.

They hold whole cards. Where those have two faces, ``side`` says which was in play.
"""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import field

from games.engine.cards import Card, Cards, Color, Side
from games.engine.options import Pace, Rules
from games.engine.pending import Progress, UnoWindow
from games.engine.tagged import Tagged

# Stored beside every event. Raise it, and upgrade older events on reading, when a shape changes.
FORMAT = 1

Direction: TypeAlias = Literal[1, -1]
PenaltyKind: TypeAlias = str  # a face's `penalty_kind`
AbortReason: TypeAlias = Literal["dropped", "everyone_left", "no_show", "moderator"]


class DrawReason(StrEnum):
    TURN = "turn"
    PENALTY = "penalty"
    BLUFF = "bluff"
    FAILED_CHALLENGE = "failed_challenge"
    MISSED_UNO = "missed_uno"
    CARD_EFFECT = "card_effect"
    ROULETTE = "roulette"  # the only draw that is face up
    DOUBLE_MATCH = "double_match"


class MatchStarted(Tagged, frozen=True, omit_defaults=True):
    """``counts``: something besides a rating adds up its result, so it can be annulled.

    ``strict``: other tables wait for it, so it has no pause, and one timeout seats a stand-in.

    ``tutorial``: it follows a script, and a window waits for the learner to call or to catch.
    """

    rules: Rules
    seats: int
    pace: Pace
    ranked: bool
    bots: tuple[int, ...]
    seed_hash: str
    seed: str
    counts: bool = False
    strict: bool = False
    tutorial: bool = False


class RoundDealt(Tagged, frozen=True):
    round: int
    dealer: int
    hands: tuple[Cards, ...]
    draw_pile: Cards


class PileShuffled(Tagged, frozen=True):
    """The discards, but for any top card, went back into the draw pile."""

    draw_pile: Cards


class CardsDrawn(Tagged, frozen=True, omit_defaults=True):
    seat: int
    cards: Cards
    reason: DrawReason
    side: Side = "light"


class CardsDiscarded(Tagged, frozen=True, omit_defaults=True):
    """They went beneath the top card, where they do nothing."""

    seat: int
    cards: Cards
    side: Side = "light"


class HandsMoved(Tagged, frozen=True, omit_defaults=True):
    how: Literal["swap", "rotate", "shuffle"]
    seat: int
    target: int | None
    hands: tuple[Cards, ...]
    side: Side = "light"


class TableFlipped(Tagged, frozen=True):
    """Both piles and all hands were turned over. ``seat`` is null when the Flip was the card turned up."""

    seat: int | None
    side: Side
    top: Card
    color: Color | None
    hands: tuple[Cards, ...]


class PenaltyRaised(Tagged, frozen=True):
    """``seat`` now owes ``count`` cards. ``suspect`` is the seat that it may challenge, if any."""

    seat: int
    count: int
    kind: PenaltyKind
    suspect: int | None
    bluff: bool
    suspect_hand: Cards


class PositionSet(Tagged, frozen=True):
    """In place of the first deal, a round that is under way. Each field is the state's of that name."""

    round: int
    dealer: int
    hands: tuple[Cards, ...]
    draw_pile: Cards
    discard: Cards
    row: Cards
    side: Side
    color: Color | None
    direction: Direction
    turn: int
    progress: Progress
    drawn: Card | None
    empty_draws: int
    penalty: PenaltyRaised | None
    window: UnoWindow | None
    out: tuple[int, ...]
    knocked_out: tuple[int, ...]
    last_turns: tuple[int, ...] | None
    scores: tuple[int, ...]


class Challenged(Tagged, frozen=True, omit_defaults=True):
    seat: int
    target: int
    bluff: bool
    hand: Cards
    side: Side = "light"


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


class CardPlayed(Tagged, frozen=True, omit_defaults=True):
    """``color`` is the color now in force, if any. ``more`` promises another card of this number."""

    seat: int
    card: Card
    color: Color | None
    target: int | None
    jump_in: bool
    more: bool = False
    side: Side = "light"


class LauncherPressed(Tagged, frozen=True):
    """``shot`` is how many cards it fires. They follow as a draw."""

    seat: int
    shot: int
    reason: DrawReason


class RowFilled(Tagged, frozen=True):
    cards: Cards


class RowMatched(Tagged, frozen=True):
    """``card`` left the row. A ``bonus`` is one card to place."""

    seat: int
    card: Card
    cards: Cards = field(name="with")
    bonus: bool


class CardPlaced(Tagged, frozen=True):
    seat: int
    card: Card


class SeatWentOut(Tagged, frozen=True):
    """It has no cards left and takes the next place, while the others play on."""

    seat: int


class SeatKnockedOut(Tagged, frozen=True):
    """It reached the most cards that one may hold. They go beneath the discard pile."""

    seat: int


class Passed(Tagged, frozen=True):
    seat: int


class SeatSkipped(Tagged, frozen=True):
    seat: int


class DirectionChanged(Tagged, frozen=True):
    direction: Direction


class UnoCalled(Tagged, frozen=True):
    seat: int


class UnoReadied(Tagged, frozen=True):
    """The call came early in a turn of several moves, and will be made if the turn's end needs it."""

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


class TimeCalled(Tagged, frozen=True):
    """The match's minutes are up. Each of ``seats`` is owed one last turn."""

    seats: tuple[int, ...]


class RoundEnded(Tagged, frozen=True, omit_defaults=True):
    """The leftover hands are laid open and counted. ``points`` is what each seat adds.

    ``time_up`` says that it was the end of the last turns that blocked it.
    """

    winner: int
    blocked: bool
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    side: Side = "light"
    time_up: bool = False


class TimedOut(Tagged, frozen=True):
    seat: int


class StandInSeated(Tagged, frozen=True):
    seat: int


class PlayerReturned(Tagged, frozen=True):
    """A player who had timed out acted again, which clears the timeouts and any stand-in."""

    seat: int


class SeatChangedHands(Tagged, frozen=True):
    """The seat, with its cards and its score, has a new holder: a house ``bot``, or else a person."""

    seat: int
    bot: bool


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
    """A moderator ruled that this match does not count. The only event that can follow the end."""


# These hold something that not everyone may know, and never leave the server as they are.
SecretEvent: TypeAlias = (
    MatchStarted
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
# These are public but for the backs of their cards.
FaceUpEvent: TypeAlias = CardTurnedUp | CardPlayed | RoundEnded
PublicEvent: TypeAlias = (
    EntropyAdded
    | ColorChosen
    | TurnBegan
    | LauncherPressed
    | RowFilled
    | RowMatched
    | CardPlaced
    | SeatWentOut
    | SeatKnockedOut
    | Passed
    | SeatSkipped
    | DirectionChanged
    | UnoCalled
    | UnoReadied
    | UnoWindowOpened
    | UnoGraceEnded
    | UnoCaught
    | UnoWindowClosed
    | TimeCalled
    | TimedOut
    | StandInSeated
    | PlayerReturned
    | SeatChangedHands
    | Forfeited
    | MatchPaused
    | MatchResumed
    | ClockExtended
    | MatchEnded
    | MatchAborted
    | ResultAnnulled
)
Event: TypeAlias = SecretEvent | FaceUpEvent | PublicEvent
