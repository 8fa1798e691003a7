"""What any bot can read off its view."""

from collections.abc import Iterable

from games.engine.cards import Card, Cards, Color, Face
from games.engine.commands import MatchRow, Place, Play, TurnMove
from games.engine.options import Rules
from games.engine.views import View

NEARLY_OUT = 2  # cards


def turn_moves(view: View) -> list[TurnMove]:
    return [move for move in view.legal if isinstance(move, TurnMove)]


def cards_spent(move: TurnMove) -> Cards:
    """The cards of the hand that ``move`` names."""
    if isinstance(move, MatchRow):
        return move.cards
    return (move.card,) if isinstance(move, Play | Place) else ()


def points_shed(rules: Rules, move: TurnMove) -> int:
    """A run's next card counts too. Even a card of no points counts for one, since a draw would add some."""
    points = sum(rules.box.printed[card].points + 1 for card in cards_spent(move))
    return 2 * points if isinstance(move, Play) and move.more else points


def face_of(view: View, card: Card) -> Face:
    return view.rules.box.printed[card]


def count_color(view: View, cards: Iterable[Card], color: Color | None) -> int:
    faces = view.rules.box.printed
    return [faces[card].color for card in cards].count(color) if color else 0


def is_bluff(view: View, move: TurnMove) -> bool:
    return (
        isinstance(move, Play)
        and face_of(view, move.card).limited
        and view.rules.draw_four == "challenge"
        and count_color(view, view.hand, view.color) > 0
    )


def neighbor(view: View, steps: int) -> int:
    """The seat ``steps`` along from the bot's, in the direction of play, passing over those that are out."""
    assert view.seat is not None
    seats_in = [seat for seat in range(len(view.hand_sizes)) if seat not in view.out]
    return seats_in[(seats_in.index(view.seat) + steps * view.direction) % len(seats_in)]


def opponents(view: View) -> list[int]:
    stride = 2 if view.rules.teams else 1
    return [neighbor(view, steps) for steps in range(1, len(view.hand_sizes) - len(view.out), stride)]


def sparing_partner(view: View, moves: list[TurnMove]) -> list[TurnMove]:
    fair_game = (None, *opponents(view))
    return [move for move in moves if not isinstance(move, Play) or move.target in fair_game]
