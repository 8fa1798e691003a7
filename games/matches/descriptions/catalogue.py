"""An edition as clients are told of it, so that none needs to read a card's code or know its rules."""

from typing import Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct, inspect

from games.engine.cards import Card, Color, Effect, Face, Side
from games.engine.edition import MIN_SEATS, Edition
from games.engine.editions import EDITIONS
from games.engine.editions.classic import CUSTOM_WILDS
from games.engine.options import Rules, options_of
from games.matches.descriptions import card_texts

_OPTION_TYPES = {field.name: field.type for field in inspect.type_info(Rules).fields}  # type: ignore[attr-defined]


class CardFace(Struct):
    """``amount`` is the seats skipped or the cards drawn, which are launcher presses if ``presses``.

    ``numbers`` are what it counts as, ``stands_for`` the colors that a card with none can take, and
    ``custom`` a custom wild's place in ``custom_cards``, from 1.
    """

    card: Card
    side: Side
    color: Color | None
    symbol: str
    name: str
    explanation: str
    points: int
    copies: int
    effect: Effect
    amount: int
    numbers: tuple[int, ...]
    wild: bool
    names_color: bool
    presses: bool
    stands_for: tuple[Color, ...]
    custom: int | None


class NamedColor(Struct):
    color: Color
    side: Side
    name: str


class Option(Struct, omit_defaults=True):
    """``choices`` is left out for a switch and for ``custom_cards``, and a number has its bounds instead."""

    default: Any
    choices: list[str] | None = None
    least: int | None = None
    most: int | None = None


class Catalogue(Struct):
    """``call`` is the word that is due at ``call_at`` cards. ``launcher`` lists its equally likely shots."""

    slug: str
    name: str
    summary: str
    min_seats: int
    max_seats: int
    options: dict[str, Option]
    layout: Literal["pile", "row"]
    call: str
    call_at: int
    hand_limit: int | None
    launcher: tuple[int, ...]
    colors: list[NamedColor]
    cards: list[CardFace]


def edition_choices() -> list[tuple[str, Any]]:
    return [(slug, gettext_lazy(edition.name)) for slug, edition in EDITIONS.items()]


def of_every_edition() -> list[Catalogue]:
    return [of(Rules(edition=slug)) for slug in EDITIONS]


def of(rules: Rules) -> Catalogue:
    """The cards are as ``rules`` make them."""
    box = rules.box
    return Catalogue(
        slug=box.slug,
        name=_(box.name),
        summary=_(box.summary),
        min_seats=MIN_SEATS,
        max_seats=box.max_seats,
        options=options_in(box),
        layout=box.layout,
        call=_(box.call),
        call_at=box.call_at,
        hand_limit=box.hand_limit,
        launcher=box.launcher,
        colors=[
            NamedColor(color, side, card_texts.color_name(color))
            for side, colors in box.colors.items()
            for color in colors
        ],
        cards=[_described(face, side, rules) for side, faces in box.sides.items() for face in faces],
    )


def face_of(card: Card, rules: Rules) -> CardFace:
    """On the first side that has it."""
    side = next(side for side, faces in rules.box.faces.items() if card in faces)
    return _described(rules.box.faces[side][card], side, rules)


def options_in(edition: Edition) -> dict[str, Option]:
    official = Rules(edition=edition.slug)
    return {name: _option(name, getattr(official, name), edition) for name in options_of(edition)}


def _option(name: str, default: Any, edition: Edition) -> Option:
    match kind := _OPTION_TYPES[name]:
        case inspect.IntType(ge=int(least), le=int(most)):
            allowed = edition.choices.get(name, (least, most))
            return Option(default, least=min(allowed), most=max(allowed))
        case inspect.LiteralType():
            return Option(default, choices=[str(choice) for choice in edition.choices.get(name, kind.values)])
    return Option(default)


def _described(face: Face, side: Side, rules: Rules) -> CardFace:
    return CardFace(
        card=face.card,
        side=side,
        color=face.color,
        symbol=face.symbol,
        name=card_texts.card_name(face),
        explanation=card_texts.explain(face, rules),
        points=face.points,
        copies=face.copies,
        effect=face.effect,
        amount=face.amount,
        numbers=face.numbers,
        wild=face.wild,
        names_color=face.names_color,
        presses=bool(rules.box.launcher and face.amount) and face.effect != Effect.SKIP,
        stands_for=() if face.color else rules.box.colors[side],
        custom=CUSTOM_WILDS.index(face.card) + 1 if face.card in CUSTOM_WILDS else None,
    )
