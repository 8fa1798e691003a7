"""Everything that is true of a match at one moment, secrets included."""

from enum import StrEnum

from msgspec import Struct

from games.engine.cards import Card, Cards, Color, Face, Side, shown
from games.engine.events import Direction, PenaltyRaised, RoundEnded
from games.engine.options import Pace, Rules
from games.engine.pending import NO_PROGRESS as NO_PROGRESS
from games.engine.pending import Progress as Progress
from games.engine.pending import UnoWindow as UnoWindow


class Phase(StrEnum):
    BEFORE_DEAL = "before_deal"
    PLAYING = "playing"
    BETWEEN_ROUNDS = "between_rounds"
    FINISHED = "finished"
    ABORTED = "aborted"


_OVER = (Phase.FINISHED, Phase.ABORTED)


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    pace: Pace = Pace.LIVE
    ranked: bool = False
    counts: bool = False
    strict: bool = False
    tutorial: bool = False
    phase: Phase = Phase.BEFORE_DEAL
    paused: bool = False

    seed: str = ""
    seed_hash: str = ""
    entropy: tuple[str, ...]
    shuffles: int = 0
    shots: int = 0
    loaded_shots: tuple[int, ...] = ()  # in a position that was set up: these come before the seed's

    round: int = 0
    dealer: int = 0
    hands: tuple[Cards, ...]
    draw_pile: Cards = ()  # next card first
    discard: Cards = ()  # top card last
    row: Cards = ()
    side: Side = "light"
    color: Color | None = None
    direction: Direction = 1
    turn: int | None = None
    progress: Progress = NO_PROGRESS
    drawn: Card | None = None  # by the seat on turn
    empty_draws: int = 0  # in a row; one from every seat blocks the round
    penalty: PenaltyRaised | None = None
    window: UnoWindow | None = None
    out: tuple[int, ...] = ()  # of this round, earliest first
    knocked_out: tuple[int, ...] = ()  # those of them who held too many cards
    last_turns: tuple[int, ...] | None = None  # once time is up, the seats that are still owed theirs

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
    def seats_in(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def faces(self) -> dict[Card, Face]:
        """What each card shows on the side in play."""
        return self.rules.box.faces[self.side]

    @property
    def colors(self) -> tuple[Color, ...]:
        """The colors that can be named."""
        return self.rules.box.colors[self.side]

    @property
    def top(self) -> Card | None:
        """The face that is played on. Beside a row there is none."""
        has_top = self.discard and self.rules.box.layout == "pile"
        return shown(self.discard[-1], self.side) if has_top else None

    @property
    def spare_discards(self) -> Cards:
        """What a reshuffle takes."""
        return self.discard[:-1] if self.top else self.discard

    @property
    def is_mid_turn(self) -> bool:
        return self.drawn is not None or self.progress != NO_PROGRESS

    @property
    def is_over(self) -> bool:
        return self.phase in _OVER

    def hand_of(self, seat: int) -> Cards:
        """The faces in play, longest held first."""
        if self.rules.box.is_two_sided:
            return tuple([shown(card, self.side) for card in self.hands[seat]])
        return self.hands[seat]

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat ``steps`` along in the direction of play, passing over those that are out."""
        if not self.out:
            return (seat + steps * self.direction) % len(self.hands)
        stride = self.direction if steps > 0 else -self.direction
        for _ in range(abs(steps)):
            seat = (seat + stride) % len(self.hands)
            while seat in self.out:
                seat = (seat + stride) % len(self.hands)
        return seat

    def from_left_of(self, seat: int) -> list[int]:
        """Every seat that is still in, clockwise, ending with ``seat``."""
        clockwise = ((seat + 1 + step) % len(self.hands) for step in self.seats)
        return [other for other in clockwise if other not in self.out]

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with ``seat``, itself included."""
        return (seat % 2, seat % 2 + 2) if self.rules.teams else (seat,)

    def is_played_by_bot(self, seat: int) -> bool:
        return seat in self.bots or seat in self.stand_ins
