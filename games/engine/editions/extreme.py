"""Extreme: nobody draws. They press a launcher, which mostly does nothing."""

from games.engine.cards import Effect
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

EXTREME = Edition(
    slug="extreme",
    name=gettext_noop("Extreme"),
    summary=gettext_noop("Nobody draws. You press the launcher, and it fires nothing, or up to eight cards."),
    sides={
        "light": [
            *p.in_each(
                p.COLORS,
                *p.numbers(range(1, 10), copies=2),
                p.skip(copies=2),
                p.reverse(copies=2),
                # Translators: A card's name: the next player presses the launcher twice.
                p.action("H", gettext_noop("Hit 2"), copies=2, **p.penalty(2, "hit_two")),
                p.discard_all(copies=2, points=30),
            ),
            p.plain_wild(copies=4),
            p.wild("WA", gettext_noop("Wild Attack"), copies=4, effect=Effect.TARGET_DRAWS, amount=2),
        ]
    },
    options=("scoring", "teams", "jump_in"),
    always={"play_drawn": False},
    launcher=(0,) * 16 + (2, 2, 3, 3, 4, 5, 6, 8),
)
