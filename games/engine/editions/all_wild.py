"""All Wild: no colors and no numbers, so the game is in when to use each action."""

from functools import partial

from games.engine.cards import Effect
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

_wild = partial(p.wild, names_color=False)

ALL_WILD = Edition(
    slug="all_wild",
    name=gettext_noop("All Wild"),
    summary=gettext_noop("Any card goes on any card. Save your actions to stop whoever is about to win."),
    sides={
        "light": [
            _wild("W", gettext_noop("Wild"), copies=54, points=20),
            _wild("WR", gettext_noop("Wild Reverse"), copies=14, effect=Effect.REVERSE),
            _wild("WK", gettext_noop("Wild Skip"), copies=14, effect=Effect.SKIP, amount=1),
            _wild("WK2", gettext_noop("Wild Skip Two"), copies=6, effect=Effect.SKIP, amount=2),
            _wild("WD2", gettext_noop("Wild Draw Two"), copies=10, **p.penalty(2, "draw_two")),
            _wild("W4", gettext_noop("Wild Draw Four"), copies=6, **p.penalty(4, "draw_four")),
            _wild("WT2", gettext_noop("Targeted Draw Two"), copies=4, effect=Effect.TARGET_DRAWS, amount=2),
            _wild("WX", gettext_noop("Forced Swap"), copies=4, effect=Effect.SWAP_HANDS),
        ]
    },
    options=("scoring", "teams"),
    defaults={"target": 0},
    opening="inert",
)
