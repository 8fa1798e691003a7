"""Flip: every card has a mild light side and a harsh dark one."""

from games.engine.cards import Color, Effect
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

# Translators: The name of an edition, and of the card that turns its table over.
_FLIP = p.action("F", gettext_noop("Flip"), Effect.FLIP, copies=2)

_LIGHT = [
    *p.in_each(
        p.COLORS,
        *p.numbers(range(1, 10), copies=2),
        p.action("D1", gettext_noop("Draw One"), copies=2, points=10, **p.penalty(1, "draw_one")),
        p.skip(copies=2),
        p.reverse(copies=2),
        _FLIP,
    ),
    p.plain_wild(copies=4, points=40),
    p.wild("WD2", gettext_noop("Wild Draw Two"), copies=4, limited=True, **p.penalty(2, "wild_draw_two")),
]
_DARK = [
    *p.in_each(
        (Color.PINK, Color.TEAL, Color.ORANGE, Color.PURPLE),
        *p.numbers(range(1, 10), copies=2),
        p.action("D5", gettext_noop("Draw Five"), copies=2, **p.penalty(5, "draw_five")),
        p.skip_everyone(copies=2, points=30),
        p.reverse(copies=2),
        _FLIP,
    ),
    p.plain_wild(copies=4, points=40),
    p.wild(
        "WDC",
        gettext_noop("Wild Draw Color"),
        copies=4,
        points=60,
        limited=True,
        effect=Effect.DRAW_COLOR,
        amount=1,
        penalty_kind="draw_color",
    ),
]

FLIP = Edition(
    slug="flip",
    name=gettext_noop("Flip"),
    summary=gettext_noop("Every card has a dark side, and one Flip turns the whole table over."),
    sides={"light": _LIGHT, "dark": _DARK},
    options=(
        "scoring",
        "teams",
        "play_drawn",
        "draw_until_playable",
        "force_play",
        "draw_four",
        "jump_in",
        "stacking",
    ),
    choices={"stacking": ("off", "same")},
)
