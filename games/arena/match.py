"""One match, with nobody waiting for a clock."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Self

from games.bots import CATCH_CHANCE, DEFAULT_LEVEL, LEVELS_WITH_MEMORY, choose_move
from games.bots.search.mind import JUMP_CHANCE
from games.engine.commands import AdvanceWindow, Catch, Deal, Move, SeatCommand, ServerCommand
from games.engine.decide import Decision, carry_out, decide, decide_for_server, start_match
from games.engine.event_views import EventView, view_event
from games.engine.events import Event, RoundDealt
from games.engine.evolve import UNSTARTED, fold
from games.engine.legality import legal_moves
from games.engine.options import Rules
from games.engine.state import State
from games.engine.views import view_of


def play_match(levels: Sequence[str], rules: Rules, seed: str) -> list[Event]:
    """The whole log of a match between house bots."""
    match = Match.seeded(levels, rules, seed)
    match.play_on()
    return match.log


class Match:
    """House bots move by themselves. A seat whose level is None is played by the caller."""

    def __init__(self, levels: Sequence[str | None], opening: list[Event], rng: Random) -> None:
        self._levels, self.rng = levels, rng
        self.state = UNSTARTED
        # The log, as the events of each command.
        self.steps: list[list[Event]] = []
        self._round: list[Event] = []
        self._histories: dict[int, list[EventView]] = {}
        self._accept(opening)

    @classmethod
    def seeded(cls, levels: Sequence[str | None], rules: Rules, seed: str) -> Self:
        """``seed`` may be any text, and settles the deals whoever plays."""
        rng = Random(seed)
        return cls(levels, [start_match(rules, len(levels), rng.randbytes(32).hex())], rng)

    @property
    def log(self) -> list[Event]:
        return list(chain.from_iterable(self.steps))

    def play_on(self) -> int | None:
        """Until one of the caller's seats may move, or the end. To let that chance go by, call this again."""
        while not self.state.is_over:
            seat, window = next(self._in_line, None), self.state.window
            if seat is None:
                self.command(AdvanceWindow() if window else Deal())
            elif level := self._level_at(seat):
                move = Catch(window.seat) if window else self._house_move(seat, level)
                self._accept(decide(self.state, seat, move, own=False))
            else:
                return seat
        return None

    def move(self, seat: int, command: SeatCommand) -> None:
        self._accept(decide(self.state, seat, command))

    def make_legal_move(self, seat: int, move: Move) -> None:
        """Quicker than ``move``, for one that is among the seat's ``legal_moves``."""
        draft = carry_out(self.state, seat, move)
        self._advance(draft.events, draft.state)

    def command(self, command: ServerCommand) -> None:
        self._accept(decide_for_server(self.state, command))

    def _accept(self, events: Decision) -> None:
        assert isinstance(events, list), f"A move was refused: {events}"
        self._advance(events, fold(events, self.state))

    def _advance(self, events: list[Event], state: State) -> None:
        if isinstance(events[0], RoundDealt):
            self._round, self._histories = [], {}
        self._round += events
        self.steps.append(events)
        self.state = state
        self._in_line = self._in_the_window() if state.window else self._at_the_turn()

    def _at_the_turn(self) -> Iterator[int]:
        """The seats that get a chance to move, the quickest first."""
        state = self.state
        if state.turn is None:
            return
        for seat in state.seats if state.rules.jump_in else ():
            if seat != state.turn and legal_moves(state, seat, own=False) and self.rng.random() < JUMP_CHANCE:
                yield seat
        yield state.turn

    def _in_the_window(self) -> Iterator[int]:
        """As on a site, house bots are slower than programs, and do not always notice."""
        state = self.state
        assert state.window
        owner = state.window.seat
        able = [seat for seat in state.from_left_of(owner - 1) if legal_moves(state, seat, own=False)]
        yield from (seat for seat in able if not self._level_at(seat))
        catchers = [seat for seat in able if self._levels[seat] and seat not in state.team_of(owner)]
        if catchers and self.rng.random() < CATCH_CHANCE:
            yield self.rng.choice(catchers)

    def _level_at(self, seat: int) -> str | None:
        return DEFAULT_LEVEL if seat in self.state.stand_ins else self._levels[seat]

    def _house_move(self, seat: int, level: str) -> SeatCommand:
        history = self._histories.setdefault(seat, [])
        if level in LEVELS_WITH_MEMORY:
            history += [view_event(event, seat) for event in self._round[len(history) :]]
        return choose_move(level, view_of(self.state, seat, own=False), self.rng, history)
