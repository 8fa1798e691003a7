"""Last Card: the folk game, played with an ordinary pack."""

from functools import partial

from games.engine.cards import Color, Effect, Face
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

_rank = partial(p.number, copies=1, points=1)

LAST_CARD = Edition(
    slug="last_card",
    name=gettext_noop("Last Card"),
    summary=gettext_noop("The folk game, with an ordinary pack: follow suit or rank, and play sets at once."),
    sides={
        "light": p.in_each(
            (Color.SPADES, Color.HEARTS, Color.DIAMONDS, Color.CLUBS),
            _rank(2, **p.penalty(2, "draw_two")),
            *map(_rank, (3, 4)),
            _rank(5, **p.penalty(5, "draw_five")),
            *map(_rank, (6, 7, 8, 9)),
            _rank(10, effect=Effect.SKIP, amount=1),
            _rank(11, symbol="J", name=gettext_noop("Jack")),
            _rank(12, symbol="Q", name=gettext_noop("Queen")),
            _rank(13, symbol="K", name=gettext_noop("King")),
            Face("A", gettext_noop("Ace"), points=1, copies=1, wild=True, names_color=True),
        )
    },
    max_seats=6,
    options=("stacking", "multi_play", "play_drawn", "play_on"),
    choices={"hand_size": range(3, 8)},
    defaults={"target": 0, "stacking": "same", "multi_play": True, "play_drawn": False},
    opening="inert",
    # Translators: What players shout in this edition, in place of "UNO".
    call=gettext_noop("Last card"),
)
