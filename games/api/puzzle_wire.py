"""Puzzles, as clients send and receive them."""

from datetime import date
from typing import Annotated, Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from msgspec.structs import replace

from accounts.models import User
from games.api import inputs
from games.engine.commands import Move, TurnMove, parse_command
from games.engine.state import State
from games.engine.views import View, past_view, view_of
from games.matches.refusals import invalid
from games.puzzles import daily, explanations, progress
from games.puzzles.bank import puzzle as bank
from games.puzzles.bank.judging import PuzzleStatus, Verdict
from games.puzzles.progress import PuzzleProgress
from games.records.entries import Entry, as_seen_by

_AT_MOST_MOVES = Meta(max_length=30)


class PuzzleLevel(Struct):
    level: Annotated[int, Meta(ge=bank.LEVELS[0], le=bank.LEVELS[-1])] | None = None


class PuzzleMoves(Struct):
    moves: Annotated[list[Move], _AT_MOST_MOVES]


class _UnreadMoves(Struct, forbid_unknown_fields=True):
    moves: Annotated[list[Any], _AT_MOST_MOVES]


class Puzzle(Struct):
    """`day` is set if it is the daily one. `progress` is null for a caller who is not logged in."""

    id: str
    kind: bank.PuzzleKind
    level: int
    goal: str
    day: date | None
    view: View
    progress: PuzzleProgress | None


class PuzzleAnswer(Struct):
    """`events` are those of the last move. `solution` and `explanation` are null until the end."""

    status: PuzzleStatus
    view: View
    events: list[dict[str, Any]]
    solution: list[TurnMove] | None = None
    explanation: str | None = None
    progress: PuzzleProgress | None = None


def read_moves(data: object) -> list[Move]:
    """Each as a match would read it."""
    try:
        commands = [parse_command(each) for each in inputs.read(data, _UnreadMoves).moves]
    except msgspec.ValidationError as problem:
        raise invalid(str(problem)) from problem
    moves = [command for command in commands if isinstance(command, Move)]
    if len(moves) < len(commands):
        raise invalid(_("A puzzle takes moves only, and no commands for the table."))
    return moves


def puzzle_for(player: User | None, puzzle: bank.Puzzle) -> Puzzle:
    return Puzzle(
        id=puzzle.id,
        kind=puzzle.solution.kind,
        level=puzzle.level,
        goal=explanations.goal_of(puzzle),
        day=daily.day_of(puzzle),
        view=_view(puzzle.start, puzzle.position.turn),
        progress=progress.of(player) if player else None,
    )


def answer_for(player: User | None, puzzle: bank.Puzzle, verdict: Verdict) -> PuzzleAnswer:
    seat, now = puzzle.position.turn, timezone.now()
    events = [as_seen_by(seat, Entry(seq, now, event)) for seq, event in enumerate(verdict.events, 1)]
    if verdict.status == PuzzleStatus.GO_ON:
        return PuzzleAnswer(verdict.status, _view(verdict.state, seat), events)
    return PuzzleAnswer(
        status=verdict.status,
        view=past_view(verdict.state, seat),
        events=events,
        solution=puzzle.solution.moves,
        explanation=explanations.explain(puzzle, verdict.fault),
        progress=progress.of(player) if player else None,
    )


def _view(state: State, seat: int) -> View:
    """No time passes in a puzzle, so a window stays open until the call is made."""
    return replace(view_of(state, seat), legal_after_window=[], table_commands=[])
