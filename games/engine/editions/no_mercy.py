"""No Mercy: huge penalties that stack, and a seat with too many cards is out."""

from games.engine.cards import Effect
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

NO_MERCY = Edition(
    slug="no_mercy",
    name=gettext_noop("No Mercy"),
    summary=gettext_noop("Penalties of up to ten cards pile up, and at 25 cards you are out."),
    sides={
        "light": [
            *p.in_each(
                p.COLORS,
                p.number(0, copies=2, effect=Effect.ROTATE_HANDS),
                *p.numbers(range(1, 7), copies=2),
                p.number(7, copies=2, effect=Effect.SWAP_HANDS),
                *p.numbers(range(8, 10), copies=2),
                p.skip(copies=3),
                p.reverse(copies=3),
                p.draw_two(copies=3),
                p.discard_all(copies=3, points=20),
                p.action("D4", gettext_noop("Draw Four"), copies=2, **p.penalty(4, "draw_four")),
                p.skip_everyone(copies=2, points=20),
            ),
            p.wild(
                "WR4",
                gettext_noop("Wild Reverse Draw Four"),
                copies=8,
                effect=Effect.REVERSE_PENALTY,
                amount=4,
                penalty_kind="reverse_draw_four",
            ),
            p.wild("WD6", gettext_noop("Wild Draw Six"), copies=4, **p.penalty(6, "draw_six")),
            p.wild("WD10", gettext_noop("Wild Draw Ten"), copies=4, **p.penalty(10, "draw_ten")),
            p.wild("WO", gettext_noop("Color Roulette"), copies=8, names_color=False, effect=Effect.ROULETTE),
        ]
    },
    max_seats=6,
    defaults={"target": 0},
    always={"force_play": True, "draw_until_playable": True},
    opening="number",
    stacks_upward=True,
    hand_limit=25,
    knockout_points=250,
)
