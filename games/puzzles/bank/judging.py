"""Playing a solver's moves on the real engine, and saying how they stand."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from games.engine import turns
from games.engine.commands import Challenge, ChooseColor, Move, TurnMove
from games.engine.decide import decide
from games.engine.draft import Draft
from games.engine.events import Event
from games.engine.legality import check
from games.engine.refusals import Refusal
from games.engine.state import State
from games.puzzles.bank.going_out import Proof, Slip, after
from games.puzzles.bank.puzzle import BestMove, Choice, Puzzle


class PuzzleStatus(StrEnum):
    SOLVED = "solved"
    WRONG = "wrong"
    GO_ON = "go_on"


class Verdict(NamedTuple):
    """``events`` are the last move's, with the replies. A wrong move is not made, and has a ``fault``."""

    status: PuzzleStatus
    state: State
    events: Sequence[Event] = ()
    fault: Slip | Choice | None = None


def judge(puzzle: Puzzle, moves: Sequence[Move]) -> Verdict | Refusal:
    """A move against the rules is refused, and is no answer. Any that follow the end are ignored."""
    verdict: Verdict | Refusal = Verdict(PuzzleStatus.GO_ON, start := puzzle.start)
    proof = Proof(start)
    for move in moves:
        if isinstance(verdict, Refusal) or verdict.status != PuzzleStatus.GO_ON:
            break
        state = verdict.state
        if state.window and isinstance(move, TurnMove):
            verdict = Verdict(PuzzleStatus.WRONG, state, fault=Slip.MISSED_CALL)
        elif refusal := check(state, proof.seat, move):
            verdict = refusal
        elif isinstance(puzzle.solution, BestMove):
            assert isinstance(move, TurnMove)
            verdict = _choose(puzzle.solution, state, proof.seat, move)
        else:
            verdict = _go_on(proof, state, move)
    return verdict


def _choose(solution: BestMove, state: State, seat: int, move: TurnMove) -> Verdict:
    """The choice is the puzzle, so the call is made for the solver."""
    made = after(state, seat, move if isinstance(move, Challenge | ChooseColor) else replace(move, uno=False))
    # By what it does, since a command may carry a field that means nothing here.
    is_same = (other for other in solution.others if after(state, seat, other.move).events == made.events)
    if fault := next(is_same, None):
        return Verdict(PuzzleStatus.WRONG, state, fault=fault)
    return Verdict(PuzzleStatus.SOLVED, made.state, made.events)


def _go_on(proof: Proof, state: State, move: Move) -> Verdict:
    if isinstance(move, TurnMove) and (slip := proof.slip_of(state, move)):
        return Verdict(PuzzleStatus.WRONG, state, fault=slip)
    draft, events = Draft(state), decide(state, proof.seat, move)
    assert not isinstance(events, Refusal)
    for event in events:
        draft.emit(event)
    # The proof leaves a rival nothing but ways to draw.
    while (rival := draft.state.turn) not in (None, proof.seat) and not draft.state.window:
        assert rival is not None
        turns.take(draft, rival, turns.allowed(draft.state, rival)[0])
    status = PuzzleStatus.SOLVED if draft.state.is_over else PuzzleStatus.GO_ON
    return Verdict(status, draft.state, draft.events)
