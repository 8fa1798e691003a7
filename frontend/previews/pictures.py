"""One drawing, in SVG, of a table or its podium.

No font covers every script, so the server turns it into a PNG without its words, which a preview has in its
title anyway. For sharing, the player's browser does that, with the words and its own fonts.
"""

import math
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from django.template.loader import render_to_string

from games.api import wire
from groundwork.lists import with_commas

_WIDTH, _HEIGHT = 1200, 630
_FACES = Path(__file__).parents[1] / "static/img/faces"
_STEP_WIDTH, _STEP_GAP = 310, 14
_STEP_TOPS = {2: 485, 1: 440, 3: 515}
_COLORS = ("#f4484f", "#ffc629", "#22b866", "#3b8bff")


class _Portrait(NamedTuple):
    x: int
    y: int
    radius: int
    art: str


class _Line(NamedTuple):
    text: str
    size: int


class _Step(NamedTuple):
    place: int
    x: int
    top: int
    names: _Line


def of_table(faces: Sequence[str | None]) -> str:
    """Seats around the cards, left to right. None is an open one."""
    radius, spread = (92, 36) if len(faces) <= 5 else (58, 180 / (len(faces) - 1))
    angles = [math.radians((at - (len(faces) - 1) / 2) * spread) for at in range(len(faces))]
    portraits = [
        _Portrait(round(600 + 480 * math.sin(angle)), round(545 - 320 * math.cos(angle)), radius, _art(face))
        for face, angle in zip(faces, angles, strict=True)
    ]
    return _drawn(portraits=portraits)


def of_podium(seats: Sequence[wire.Seat], places: Sequence[int], *, title: str = "") -> str:
    """It has words only if it has a ``title``."""
    taken = [place for place in _STEP_TOPS if place in places]
    steps, portraits = [], []
    for at, place in enumerate(taken):
        sharing = [seat for seat, theirs in zip(seats, places, strict=True) if theirs == place]
        x, top = (
            round(_WIDTH / 2 + (at - (len(taken) - 1) / 2) * (_STEP_WIDTH + _STEP_GAP)),
            _STEP_TOPS[place],
        )
        steps.append(_Step(place, x, top, _fitted(with_commas(seat.name for seat in sharing), 290, 38)))
        radius = min(96 if place == 1 else 76, _STEP_WIDTH // 2 // len(sharing) - 4)
        for number, seat in enumerate(sharing):
            offset = (2 * number + 1 - len(sharing)) * (radius + 4)
            portraits.append(_Portrait(x + offset, top - radius - 14, radius, _art(seat.face)))
    crowned = [portrait for portrait in portraits if portrait.y + portrait.radius < _STEP_TOPS[1]]
    return _drawn(portraits=portraits, steps=steps, crowned=crowned, title=_fitted(title, 1100, 56))


def _drawn(**scene: object) -> str:
    rng = Random(7)
    confetti = [
        (rng.randrange(_WIDTH), rng.randrange(170, _HEIGHT), rng.randrange(180), color)
        for color in _COLORS * 11
    ]
    return render_to_string("previews/picture.svg", {"confetti": confetti, **scene})


def _fitted(text: str, room: int, largest: int) -> _Line:
    """SVG cannot shrink text to fit, so this goes by the width of a broad letter."""
    smallest = largest // 2

    def ems(letters: str) -> float:
        return sum(1 if unicodedata.east_asian_width(one) in "WF" or one in "MW" else 0.64 for one in letters)

    while ems(text) * smallest > room:
        text = text[:-2] + "…"
    return _Line(text, min(largest, int(room / max(ems(text), 1))))


@cache
def _art(face: str | None) -> str:
    return (
        (_FACES / f"{face}.svg").read_text().replace("<svg ", '<svg width="64" height="64" ') if face else ""
    )
