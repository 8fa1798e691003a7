from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import puzzle_wire as wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.engine.refusals import Refusal
from games.matches.refusals import at_table
from games.puzzles import daily, progress, run
from games.puzzles.bank import shipped
from games.puzzles.bank.judging import PuzzleStatus, judge
from games.puzzles.bank.puzzle import Puzzle


class Daily(Route):
    @documented("get_daily_puzzle", ref(wire.Puzzle))
    def get(self, request: Request) -> Response:
        """Today's puzzle, which is the same for everyone. The day is UTC's."""
        return Response(wire.puzzle_for(self.visitor, daily.puzzle_of(daily.today())))


class Next(Route):
    @documented("get_next_puzzle", ref(wire.Puzzle), query=wire.PuzzleLevel)
    def get(self, request: Request) -> Response:
        """A puzzle near the caller's level, or near `level`."""
        puzzle = run.next_for(self.visitor, self.query(wire.PuzzleLevel).level)
        return Response(wire.puzzle_for(self.visitor, puzzle))


class PuzzleDetail(Route):
    @documented("get_puzzle", ref(wire.Puzzle))
    def get(self, request: Request, puzzle_id: str) -> Response:
        """One puzzle."""
        return Response(wire.puzzle_for(self.visitor, _puzzle(puzzle_id)))


class Answers(Route):
    permission_classes = [AllowAny]

    @documented("answer_puzzle", ref(wire.PuzzleAnswer), body=ref(wire.PuzzleMoves))
    def post(self, request: Request, puzzle_id: str) -> Response:
        """Judge the `moves` so far. One that breaks the rules is refused, and costs nothing."""
        puzzle = _puzzle(puzzle_id)
        verdict = judge(puzzle, wire.read_moves(request.data))
        if isinstance(verdict, Refusal):
            raise at_table(verdict, puzzle.rules.box)
        if self.visitor and verdict.status != PuzzleStatus.GO_ON:
            progress.record(self.visitor, puzzle, solved=verdict.status == PuzzleStatus.SOLVED)
        return Response(wire.answer_for(self.visitor, puzzle, verdict))


def _puzzle(puzzle_id: str) -> Puzzle:
    if (puzzle := shipped.puzzles().get(puzzle_id)) is None:
        raise NotFound(_("There is no such puzzle."))
    return puzzle
