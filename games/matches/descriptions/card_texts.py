"""Cards and colors in words. What a card does is worked out from its face, so it holds in any edition."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.engine.cards import SUITS, Color, Effect, Face
from games.engine.options import Rules

# Each color's name, and how a card of it is called.
_COLORS = {
    # Translators: %(symbol)s is a number or a card's name, such as Skip, so choose a form that fits all.
    Color.RED: (gettext_noop("Red"), gettext_noop("Red %(symbol)s")),
    Color.YELLOW: (gettext_noop("Yellow"), gettext_noop("Yellow %(symbol)s")),
    Color.GREEN: (gettext_noop("Green"), gettext_noop("Green %(symbol)s")),
    Color.BLUE: (gettext_noop("Blue"), gettext_noop("Blue %(symbol)s")),
    Color.PINK: (gettext_noop("Pink"), gettext_noop("Pink %(symbol)s")),
    Color.TEAL: (gettext_noop("Teal"), gettext_noop("Teal %(symbol)s")),
    Color.ORANGE: (gettext_noop("Orange"), gettext_noop("Orange %(symbol)s")),
    Color.PURPLE: (gettext_noop("Purple"), gettext_noop("Purple %(symbol)s")),
    Color.SPADES: (gettext_noop("Spades"), gettext_noop("%(symbol)s of Spades")),
    Color.HEARTS: (gettext_noop("Hearts"), gettext_noop("%(symbol)s of Hearts")),
    Color.DIAMONDS: (gettext_noop("Diamonds"), gettext_noop("%(symbol)s of Diamonds")),
    # Translators: The suit.
    Color.CLUBS: (gettext_noop("Clubs"), gettext_noop("%(symbol)s of Clubs")),
}
_FIXED_EFFECTS = {
    Effect.SKIP_EVERYONE: gettext_noop("Everyone else is skipped, so you go again."),
    Effect.REVERSE: gettext_noop("Play changes direction. With two players, you go again."),
    Effect.DRAW_COLOR: gettext_noop("The next player draws until that color comes, and loses their turn."),
    Effect.PASS_PENALTY: gettext_noop("It can pass a penalty that you owe on to the next player."),
    Effect.ROULETTE: gettext_noop(
        "The next player names a color, draws face up until it comes, and loses their turn."
    ),
    Effect.SWAP_HANDS: gettext_noop("You swap hands with a player of your choice."),
    Effect.ROTATE_HANDS: gettext_noop("Every hand passes to the next player."),
    Effect.SHUFFLE_HANDS: gettext_noop("All hands are shuffled together and dealt out again."),
    Effect.DISCARD_ALL: gettext_noop("Your other cards of its color go with it, and do nothing."),
    Effect.FLIP: gettext_noop("Every hand and both piles turn over to their other side."),
}


def color_name(color: Color) -> str:
    return _(_COLORS[color][0])


def card_name(face: Face) -> str:
    return _(_COLORS[face.color][1]) % {"symbol": _(face.name)} if face.color else _(face.name)


def explain(face: Face, rules: Rules) -> str:
    """When the card may be played and what it does, in a sentence or three."""
    if rules.box.layout == "row":
        return _how_it_matches_a_row(face)
    return " ".join([_how_it_fits(face), *_what_it_does(face, rules), *_what_options_add(face, rules)])


def _how_it_matches_a_row(face: Face) -> str:
    if len(face.numbers) > 1:
        return _("It counts as any number from %(least)d to %(most)d, in its own color.") % {
            "least": min(face.numbers),
            "most": max(face.numbers),
        }
    if face.color is None:
        return _("It counts as a %(number)s of any color.") % {"number": face.symbol}
    return _("It matches its own number in the row, or adds up with another card to a higher one.")


def _how_it_fits(face: Face) -> str:
    if face.names_color and face.color in SUITS:
        return _("It goes on any card, and you name the suit.")
    if face.wild:
        return (
            _("It goes on any card, and you name the color.")
            if face.names_color
            else _("It goes on any card.")
        )
    if face.color in SUITS:
        return _("It goes on its suit or its rank.")
    return (
        _("It goes on its color or its number.") if face.numbers else _("It goes on its color or its symbol.")
    )


def _what_it_does(face: Face, rules: Rules) -> Iterator[str]:
    if face.effect in _FIXED_EFFECTS:
        yield _(_FIXED_EFFECTS[face.effect])
    elif face.amount:
        sentence = _with_presses if rules.box.launcher else _with_cards
        yield (sentence(face.effect, face.amount) or _with_seats(face.amount)) % {"count": face.amount}


def _with_seats(count: int) -> str:
    if count == 1:
        return _("The next player loses their turn.")
    return ngettext(
        "The next %(count)d player loses their turn.", "The next %(count)d players lose their turns.", count
    )


def _with_cards(effect: Effect, count: int) -> str | None:
    return {
        Effect.PENALTY: ngettext(
            "The next player draws %(count)d card and loses their turn.",
            "The next player draws %(count)d cards and loses their turn.",
            count,
        ),
        Effect.REVERSE_PENALTY: ngettext(
            "Play turns round, and the next player owes %(count)d card. With two players, that is you.",
            "Play turns round, and the next player owes %(count)d cards. With two players, that is you.",
            count,
        ),
        Effect.TARGET_DRAWS: ngettext(
            "A player of your choice draws %(count)d card.",
            "A player of your choice draws %(count)d cards.",
            count,
        ),
        Effect.EVERYONE_DRAWS: ngettext(
            "Everyone else draws %(count)d card.", "Everyone else draws %(count)d cards.", count
        ),
    }.get(effect)


def _with_presses(effect: Effect, count: int) -> str | None:
    return {
        Effect.PENALTY: ngettext(
            "The next player presses the launcher %(count)d time and loses their turn.",
            "The next player presses the launcher %(count)d times and loses their turn.",
            count,
        ),
        Effect.TARGET_DRAWS: ngettext(
            "A player of your choice presses the launcher %(count)d time.",
            "A player of your choice presses the launcher %(count)d times.",
            count,
        ),
    }.get(effect) or _with_cards(effect, count)


def _what_options_add(face: Face, rules: Rules) -> Iterator[str]:
    if face.limited and rules.draw_four == "challenge":
        yield _("If you hold the color in force it is a bluff, and they may challenge you.")
    if face.limited and rules.draw_four == "strict":
        yield _("You may not play it while you hold the color in force.")
    if face.penalty_kind and rules.box.stacks_upward:
        yield _("It can answer a draw card that is worth no more.")
    elif face.effect == Effect.PENALTY and rules.stacking != "off":
        yield _("It can answer a penalty of its own kind.")
    if rules.deflect and face.effect == Effect.SKIP:
        yield _("In the color in force, it passes a penalty on.")
    if rules.deflect and face.effect == Effect.REVERSE:
        yield _("In the color in force, it sends a penalty back.")
