"""Dos: numbers only, matched against a row, one card or two at a time."""

from games.engine.cards import Face
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

DOS = Edition(
    slug="dos",
    name=gettext_noop("Dos"),
    summary=gettext_noop("Match numbers in a row with one card, or with two that add up."),
    sides={
        "light": [
            *p.in_each(
                p.COLORS,
                *p.numbers((1, 3, 4, 5), copies=3),
                *p.numbers(range(6, 11), copies=2),
                Face("#", gettext_noop("Any Number"), points=40, copies=2, numbers=tuple(range(1, 11))),
            ),
            p.number(2, copies=12, points=20, card="W2", name=gettext_noop("Wild Two")),
        ]
    },
    max_seats=4,
    defaults={"target": 200},
    layout="row",
    call=gettext_noop("Dos"),
    call_at=2,
)
