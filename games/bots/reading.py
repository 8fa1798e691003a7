"""What any bot can read off its view."""

from msgspec.structs import replace

from games.engine.cards import WILD_DRAW_FOUR, count_color
from games.engine.commands import Play, TurnMove
from games.engine.views import View

NEARLY_OUT = 2  # cards


def turn_moves(view: View) -> list[TurnMove]:
    return [move for move in view.legal if isinstance(move, TurnMove)]


def with_uno(move: TurnMove) -> TurnMove:
    return replace(move, uno=True) if isinstance(move, Play) else move


def is_bluff(view: View, move: TurnMove) -> bool:
    return (
        isinstance(move, Play)
        and move.card == WILD_DRAW_FOUR
        and view.rules.draw_four == "challenge"
        and count_color(view.hand, view.color) > 0
    )


def neighbor(view: View, steps: int) -> int:
    """The seat ``steps`` along from the bot's, in the direction of play."""
    assert view.seat is not None
    return (view.seat + steps * view.direction) % len(view.hand_sizes)


def opponents(view: View) -> list[int]:
    stride = 2 if view.rules.teams else 1
    return [neighbor(view, steps) for steps in range(1, len(view.hand_sizes), stride)]


def sparing_partner(view: View, moves: list[TurnMove]) -> list[TurnMove]:
    fair_game = (None, *opponents(view))
    return [move for move in moves if not isinstance(move, Play) or move.target in fair_game]
