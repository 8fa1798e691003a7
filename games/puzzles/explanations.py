"""A puzzle's goal, its solution and a solver's fault, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.coaching.explanations import explain as explain_reason
from games.engine.commands import MatchRow, Place, Play, TurnMove
from games.engine.options import Rules
from games.matches.descriptions.card_texts import card_name, color_name
from games.matches.queries.seat_names import BOT_NAMES
from games.puzzles.bank.going_out import Slip
from games.puzzles.bank.puzzle import BestMove, Choice, Point, Puzzle, PuzzleKind, Step

_GOALS = {
    PuzzleKind.GO_OUT: gettext_noop("Go out before a rival can play a card, whatever they hold."),
    PuzzleKind.BEST_MOVE: gettext_noop("Find the move with the best chance to win the round."),
}
_POINTS = {
    Point.KEEPS_TURN: gettext_noop("%(card)s keeps the turn."),
    Point.RIVAL_PAYS: gettext_noop("%(card)s makes your rival draw, and no hidden card can answer it."),
    Point.IS_HONEST: gettext_noop(
        "%(card)s is no bluff when you hold nothing of the color in force, so a challenge would fail."
    ),
    Point.COMES_BACK: gettext_noop("With two players %(card)s falls on you, and you can answer it."),
    Point.RUN: gettext_noop("%(card)s is played together with the next card."),
    Point.MATCHES: gettext_noop("%(card)s in the row can be matched."),
    Point.EARNS_BONUS: gettext_noop("Matching %(card)s in its color earns a card to place."),
    Point.TO_BONUS: gettext_noop("You stop matching, to use the bonus."),
    Point.SPENDS_BONUS: gettext_noop("A bonus lets you place %(card)s."),
    Point.GOES_OUT: gettext_noop("%(card)s then empties your hand."),
}
_SLIPS = {
    Slip.DRAWS: gettext_noop("With that move you have to draw, and cannot count on what comes."),
    Slip.HIDES_HAND: gettext_noop("That move leaves you with cards that you have not seen."),
    Slip.GIVES_TURN: gettext_noop("That move gives a rival the turn."),
    Slip.CAN_BE_ANSWERED: gettext_noop("Your rival may hold a card that answers that penalty."),
    Slip.BLUFF: gettext_noop("That is a bluff, and a challenge would catch it."),
    Slip.JUMP_IN: gettext_noop("A rival may hold the twin of that card, and could jump in."),
    Slip.DEAD_END: gettext_noop("You would move again, but with no sure way out."),
    Slip.MISSED_CALL: gettext_noop("You played on without making the call, so a rival can catch you."),
}


def goal_of(puzzle: Puzzle) -> str:
    return _(_GOALS[puzzle.solution.kind])


def name_of(seat: int) -> str:
    """Of the bot that sits there."""
    return BOT_NAMES[seat]


def explain(puzzle: Puzzle, fault: Slip | Choice | None) -> str:
    solution = puzzle.solution
    if isinstance(solution, BestMove):
        return " ".join(_of_best_move(puzzle, solution, fault if isinstance(fault, Choice) else None))
    slip = [_(_SLIPS[fault]), _("Here is the sure way, from the start.")] if isinstance(fault, Slip) else []
    return " ".join([*slip, *(_of_step(step, puzzle.rules) for step in solution.line)])


def _of_step(step: Step, rules: Rules) -> str:
    if step.point == Point.GOES_OUT and isinstance(step.move, MatchRow):
        return _("One more match then empties your hand.")
    return _(_POINTS[step.point]) % {"card": _card_of(step.move, rules)}


def _of_best_move(puzzle: Puzzle, solution: BestMove, played: Choice | None) -> Iterator[str]:
    best, other = solution.answers[0], played or solution.tempting
    assert other.reason is not None
    yield _naming(best.move, puzzle)
    yield explain_reason(other.reason, puzzle.rules)
    if count := len(solution.answers) - 1:
        yield ngettext(
            "%(count)d other way to play that card is as good.",
            "%(count)d other ways to play that card are as good.",
            count,
        ) % {"count": count}
    if played:
        sentence = _("Its chance to win is about %(best)d%%, against %(other)d%% for your move.")
    else:
        sentence = _("Its chance to win is about %(best)d%%, against %(other)d%% for the next best.")
    yield sentence % {"best": best.percent, "other": (played or solution.others[0]).percent}


def _naming(move: TurnMove, puzzle: Puzzle) -> str:
    if not isinstance(move, Play):
        has_launcher = puzzle.rules.box.launcher
        return (
            _("The best move is to press the launcher.") if has_launcher else _("The best move is to draw.")
        )
    # With one rival, there is nobody else to aim at.
    target = move.target if len(puzzle.position.hands) > 2 else None
    if move.more:
        sentence = _("The best move is to start a run with %(card)s.")
    elif target is not None and move.color:
        sentence = _("The best move is to play %(card)s on %(name)s, naming %(color)s.")
    elif target is not None:
        sentence = _("The best move is to play %(card)s on %(name)s.")
    elif move.color:
        sentence = _("The best move is to play %(card)s, naming %(color)s.")
    else:
        sentence = _("The best move is to play %(card)s.")
    color = move.color and color_name(move.color)
    return sentence % {"card": _card_of(move, puzzle.rules), "color": color, "name": name_of(target or 0)}


def _card_of(move: TurnMove, rules: Rules) -> str:
    return card_name(rules.box.printed[move.card]) if isinstance(move, Play | Place | MatchRow) else ""
