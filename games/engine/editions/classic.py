"""The classic game, which takes every option."""

from games.engine.cards import Effect
from games.engine.edition import Edition
from games.engine.editions import printing as p
from games.engine.words import gettext_noop

WILD_DRAW_FOUR = "W4"
CUSTOM_WILDS = ("WC1", "WC2", "WC3")

CLASSIC = Edition(
    slug="classic",
    name=gettext_noop("Classic"),
    summary=gettext_noop("Match the color or the number, and be the first with no cards left."),
    sides={
        "light": [
            *p.in_each(
                p.COLORS,
                p.number(0, copies=1),
                *p.numbers(range(1, 10), copies=2),
                p.skip(copies=2),
                p.reverse(copies=2),
                p.draw_two(copies=2),
            ),
            p.plain_wild(copies=4),
            p.wild("W4", gettext_noop("Wild Draw Four"), copies=4, limited=True, **p.penalty(4, "draw_four")),
            # Options put these in the deck.
            p.wild(
                "WS", gettext_noop("Wild Shuffle Hands"), copies=0, points=40, effect=Effect.SHUFFLE_HANDS
            ),
            p.wild("WC1", gettext_noop("Custom wild 1"), copies=0, points=40),
            p.wild("WC2", gettext_noop("Custom wild 2"), copies=0, points=40),
            p.wild("WC3", gettext_noop("Custom wild 3"), copies=0, points=40),
        ]
    },
    options=(
        "scoring",
        "shuffle_hands",
        "custom_cards",
        "teams",
        "play_drawn",
        "draw_until_playable",
        "force_play",
        "draw_four",
        "stacking",
        "jump_in",
        "seven_zero",
        "multi_play",
        "deflect",
        "number_finish",
        "play_on",
    ),
)
