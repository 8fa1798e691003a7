"""Shorthand for writing out a deck, and the symbols that several editions share."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from games.engine.cards import INITIALS, Color, Effect, Face
from games.engine.words import gettext_noop

COLORS = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)


def in_each(colors: Iterable[Color], *faces: Face) -> list[Face]:
    return [
        replace(face, color=color, card=INITIALS[color] + face.symbol) for color in colors for face in faces
    ]


def number(value: int, *, copies: int, **traits: Any) -> Face:
    return replace(Face(str(value), str(value), value, copies, numbers=(value,)), **traits)


def numbers(values: Iterable[int], *, copies: int) -> list[Face]:
    return [number(value, copies=copies) for value in values]


def action(symbol: str, name: str, effect: Effect, *, copies: int, points: int = 20, **traits: Any) -> Face:
    return Face(symbol, name, points, copies, effect, **traits)


def wild(card: str, name: str, *, copies: int, points: int = 50, **traits: Any) -> Face:
    return replace(Face(card, name, points, copies, wild=True, names_color=True, card=card), **traits)


def penalty(amount: int, kind: str) -> dict[str, Any]:
    """The traits of a card that costs the next seat ``amount`` cards and its turn."""
    return {"effect": Effect.PENALTY, "amount": amount, "penalty_kind": kind}


def skip(*, copies: int) -> Face:
    # Translators: The card's name.
    return action("S", gettext_noop("Skip"), Effect.SKIP, copies=copies, amount=1)


def skip_everyone(*, copies: int, points: int) -> Face:
    return action("E", gettext_noop("Skip Everyone"), Effect.SKIP_EVERYONE, copies=copies, points=points)


def reverse(*, copies: int) -> Face:
    # Translators: The card's name.
    return action("R", gettext_noop("Reverse"), Effect.REVERSE, copies=copies)


def draw_two(*, copies: int) -> Face:
    return action("D", gettext_noop("Draw Two"), copies=copies, **penalty(2, "draw_two"))


def discard_all(*, copies: int, points: int) -> Face:
    return action("A", gettext_noop("Discard All"), Effect.DISCARD_ALL, copies=copies, points=points)


def plain_wild(*, copies: int, points: int = 50) -> Face:
    return wild("W", gettext_noop("Wild"), copies=copies, points=points)
