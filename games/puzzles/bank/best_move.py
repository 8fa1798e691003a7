"""Finding a move that leads every other by a wide margin. It is given a view, and no history."""

from collections.abc import Collection
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.bots import normal
from games.bots.coach.reasons import Reason, reason_for
from games.bots.minds import mind_for
from games.bots.reading import cards_spent, turn_moves
from games.bots.search.trials import Trials
from games.engine.commands import TurnMove
from games.engine.views import View
from games.puzzles.bank.puzzle import BestMove, Choice, idea_of

# In chance of winning the round.
MARGIN = 0.10
SURE_MARGIN = 0.05  # what must be left of it, less this many standard errors:
_ERRORS = 3
EQUAL = 0.03

# Each look adds deals, and most positions fail an early one.
_LOOKS = (4, 8, 20, 32)
_CONFIRMING_DEALS = 300
# One says nothing, and the other is for a proof to say.
_NO_LESSON = (Reason.BETTER_ODDS, Reason.GO_OUT)


class Wish(NamedTuple):
    """What is wanted for the sake of variety: none of ``stale_lessons``, and perhaps a ``surprise``."""

    stale_lessons: Collection[Reason] = ()
    surprise: bool = False


def by_habit(view: View) -> TurnMove:
    """What the `normal` bot would do. Any other answer is a surprise."""
    return normal.choose(view, turn_moves(view), Random(0), ())


def find(view: View, rng: Random, wish: Wish) -> BestMove | None:
    moves, too_plain = turn_moves(view), by_habit(view) if wish.surprise else None
    trials = Trials(mind_for(view, (), rng))
    for deals in _LOOKS:
        trials.run(moves, deals)
        ranked = _ranked(trials, moves)
        rival = next(move for move in ranked if idea_of(move) != idea_of(ranked[0]))
        if trials.gap(ranked[0], rival).mean < MARGIN or ranked[0] == too_plain:
            return None
    alike = (move for move in ranked if idea_of(move) == idea_of(ranked[0]))
    answers = [move for move in alike if trials.gap(ranked[0], move).mean < MARGIN / 2]
    others = [move for move in ranked if move not in answers]
    if trials.gap(answers[-1], others[0]).mean < MARGIN or too_plain in answers:
        return None
    lesson = reason_for(view, (), answers[0], next(filter(cards_spent, others)))
    if lesson in _NO_LESSON or lesson in wish.stale_lessons:
        return None
    return _confirmed(view, answers, others, rng)


def _confirmed(view: View, answers: list[TurnMove], others: list[TurnMove], rng: Random) -> BestMove | None:
    """The deals that picked the answer flatter it, so none of them counts here."""
    trials = Trials(mind_for(view, (), rng))
    trials.run([*answers, *others], _CONFIRMING_DEALS)
    answers, others = _ranked(trials, answers), _ranked(trials, others)
    gaps = (trials.gap(answer, other) for answer in answers for other in others)
    if trials.gap(answers[0], answers[-1]).mean > EQUAL or not all(
        gap.mean >= MARGIN and gap.mean - _ERRORS * gap.error >= SURE_MARGIN for gap in gaps
    ):
        return None

    def choice(move: TurnMove, reason: Reason | None = None) -> Choice:
        return Choice(move, round(100 * fmean(trials.round_chances[move])), reason)

    return BestMove(
        tuple(map(choice, answers)),
        tuple(choice(move, reason_for(view, (), answers[0], move)) for move in others),
        _CONFIRMING_DEALS,
    )


def _ranked(trials: Trials, moves: list[TurnMove]) -> list[TurnMove]:
    return sorted(moves, key=lambda move: sum(trials.round_chances[move]), reverse=True)
