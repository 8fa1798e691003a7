"""Everything that is true of a match at one moment, secrets included."""

from enum import StrEnum

from msgspec import Struct

from games.engine.cards import Card, Cards, Color
from games.engine.events import Direction, PenaltyRaised, RoundEnded
from games.engine.options import Pace, Rules


class Phase(StrEnum):
    BEFORE_DEAL = "before_deal"
    PLAYING = "playing"
    BETWEEN_ROUNDS = "between_rounds"
    FINISHED = "finished"
    ABORTED = "aborted"


class UnoWindow(Struct, frozen=True):
    seat: int
    catchable: bool


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    pace: Pace = Pace.LIVE
    ranked: bool = False
    phase: Phase = Phase.BEFORE_DEAL
    paused: bool = False

    seed: str = ""
    seed_hash: str = ""
    entropy: tuple[str, ...]
    shuffles: int = 0

    round: int = 0
    dealer: int = 0
    hands: tuple[Cards, ...]
    draw_pile: Cards = ()  # next card first
    discard: Cards = ()  # top card last
    color: Color | None = None
    direction: Direction = 1
    turn: int | None = None
    drawn: Card | None = None  # by the seat on turn, which may now play only this card
    empty_draws: int = 0  # in a row; one from every seat blocks the round
    penalty: PenaltyRaised | None = None
    window: UnoWindow | None = None

    scores: tuple[int, ...]
    round_result: RoundEnded | None = None
    winners: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    annulled: bool = False

    bots: tuple[int, ...] = ()
    timeouts: tuple[int, ...]
    stand_ins: tuple[int, ...] = ()
    forfeits: tuple[int, ...] = ()  # earliest first

    @classmethod
    def empty(cls, rules: Rules, seats: int) -> "State":
        """A table at which nothing has happened."""
        zeros = (0,) * seats
        return cls(rules=rules, entropy=("",) * seats, hands=((),) * seats, scores=zeros, timeouts=zeros)

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def top(self) -> Card | None:
        return self.discard[-1] if self.discard else None

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.ABORTED)

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat ``steps`` along in the direction of play."""
        return (seat + steps * self.direction) % len(self.hands)

    def from_left_of(self, seat: int) -> list[int]:
        """Every seat clockwise, ending with ``seat``."""
        return [(seat + 1 + step) % len(self.hands) for step in self.seats]

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with ``seat``, itself included."""
        return (seat % 2, seat % 2 + 2) if self.rules.teams else (seat,)

    def is_played_by_bot(self, seat: int) -> bool:
        return seat in self.bots or seat in self.stand_ins
