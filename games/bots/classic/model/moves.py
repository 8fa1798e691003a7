"""Moves as plain tuples and colors as numbers, which cost far less than the engine's commands."""

from typing import TypeAlias

from games.bots.classic.model.cards import CLASSIC_COLORS, FACES
from games.engine.cards import Color
from games.engine.commands import Challenge, ChooseColor, Draw, Pass, Play, TurnMove

# A card or one of the words below, the color that it leaves in force, and the seat that it aims at.
Move: TypeAlias = tuple[str, int, int]

NOBODY = -1
NO_COLOR = 4
COLORS = range(4)
COLOR_NUMBERS: dict[Color | None, int] = dict(zip([*CLASSIC_COLORS, None], range(5), strict=True))
COLOR_OF = {card: COLOR_NUMBERS[face.color] for card, face in FACES.items()}
POINTS_OF = {card: face.points for card, face in FACES.items()}

# These three are compared by identity.
DRAW: Move = ("draw", NO_COLOR, NOBODY)
PASS: Move = ("pass", NO_COLOR, NOBODY)
CHALLENGE: Move = ("challenge", NO_COLOR, NOBODY)
CHOOSE_COLOR = "choose_color"


def lean(move: TurnMove) -> Move:
    match move:
        case Play(card, color, target):
            return card, COLOR_NUMBERS[FACES[card].color or color], NOBODY if target is None else target
        case ChooseColor(color):
            return CHOOSE_COLOR, COLOR_NUMBERS[color], NOBODY
        case Draw():
            return DRAW
        case Pass():
            return PASS
        case Challenge():
            return CHALLENGE
    raise ValueError(f"The model has no {move}.")
