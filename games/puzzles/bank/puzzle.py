"""What a puzzle is. It holds no words, so that it can be explained in any language."""

from enum import StrEnum
from typing import ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.bots.coach import Reason
from games.bots.reading import cards_spent
from games.engine.commands import Play, TurnMove
from games.engine.options import Rules
from games.engine.positions import Position
from games.engine.state import State

LEVELS = range(1, 11)


class PuzzleKind(StrEnum):
    GO_OUT = "go_out"
    BEST_MOVE = "best_move"


class Point(StrEnum):
    """What a move does for a line that goes out."""

    KEEPS_TURN = "keeps_turn"
    RIVAL_PAYS = "rival_pays"
    IS_HONEST = "is_honest"
    COMES_BACK = "comes_back"
    RUN = "run"
    MATCHES = "matches"
    EARNS_BONUS = "earns_bonus"
    TO_BONUS = "to_bonus"
    SPENDS_BONUS = "spends_bonus"
    GOES_OUT = "goes_out"


class Step(Struct, frozen=True):
    move: TurnMove
    point: Point


class GoOut(Struct, frozen=True, tag=PuzzleKind.GO_OUT.value):
    kind: ClassVar = PuzzleKind.GO_OUT

    line: tuple[Step, ...]

    @property
    def moves(self) -> list[TurnMove]:
        return [step.move for step in self.line]


class Choice(Struct, frozen=True, omit_defaults=True):
    """``percent`` is its chance of the round. A wrong move has the ``reason`` why the best is better."""

    move: TurnMove
    percent: int
    reason: Reason | None = None


class BestMove(Struct, frozen=True, tag=PuzzleKind.BEST_MOVE.value):
    """Every legal move is in one of the lists, the best first."""

    kind: ClassVar = PuzzleKind.BEST_MOVE

    answers: tuple[Choice, ...]
    others: tuple[Choice, ...]
    deals: int

    @property
    def moves(self) -> list[TurnMove]:
        return [self.answers[0].move]

    @property
    def tempting(self) -> Choice:
        """The best of the other moves that get rid of a card. Its reason is the puzzle's lesson."""
        return next(choice for choice in self.others if cards_spent(choice.move))


Solution: TypeAlias = GoOut | BestMove


class Puzzle(Struct, frozen=True):
    """The solver has the seat on turn. ``source`` is the seed of the bots' match in which it arose."""

    id: str
    level: int
    source: str
    rules: Rules
    position: Position
    solution: Solution

    @property
    def start(self) -> State:
        return self.position.set_up(self.rules)


def idea_of(move: TurnMove) -> TurnMove:
    """What moves share if they differ only in the color that they name, or the seat that they aim at."""
    return replace(move, color=None, target=None) if isinstance(move, Play) else move
