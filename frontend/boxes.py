"""Editions as the pages show them: a box to pick, and each kind of card in it."""

from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.cards import Effect
from games.engine.editions import EDITIONS
from games.engine.options import Rules
from games.matches.descriptions import catalogue
from games.matches.descriptions.catalogue import CardFace

# An edition that is not here shows its last three cards.
_COVERS = {
    "classic": ("R7", "BS", "W4"),
    "flip": ("G3", "YF", "PD5"),
    "all_wild": ("WR", "WK", "W4"),
    "extreme": ("B8", "RH", "WA"),
    "no_mercy": ("YE", "RD4", "WD10"),
    "last_card": ("C7", "HQ", "SA"),
    "dos": ("G3", "Y7", "R10"),
}


class Box(NamedTuple):
    rules: Rules
    slug: str
    name: str
    summary: str
    max_seats: int
    cover: list[CardFace]


class Kind(NamedTuple):
    """Faces that differ only in color, or only in a number that does nothing."""

    name: str
    example: CardFace
    least_points: int
    most_points: int
    copies: int


def every_box() -> list[Box]:
    return [box_of(Rules(edition=slug)) for slug in EDITIONS]


def box_of(rules: Rules) -> Box:
    edition = rules.box
    cover = _COVERS.get(edition.slug) or edition.decks["light"][-3:]
    faces = [catalogue.face_of(card, rules) for card in cover]
    return Box(rules, edition.slug, _(edition.name), _(edition.summary), edition.max_seats, faces)


def kinds_of_card(rules: Rules) -> dict[str, list[Kind]]:
    """For each side, what is in the deck under ``rules``."""
    in_deck = [face for face in catalogue.of(rules).cards if face.copies]
    return {side: _kinds(list(faces), rules) for side, faces in groupby(in_deck, lambda face: face.side)}


def _kinds(faces: list[CardFace], rules: Rules) -> list[Kind]:
    ordinary = _("Ordinary cards")
    by_name: dict[str, list[CardFace]] = {ordinary: []}
    for face in faces:
        is_plain = face.color and face.effect == Effect.NONE and len(face.numbers) == 1
        name = ordinary if is_plain else _(rules.box.printed[face.card].name)
        by_name.setdefault(name, []).append(face)
    return [
        Kind(
            name,
            example=alike[number % len(alike)],  # so that the colors take turns
            least_points=min(face.points for face in alike),
            most_points=max(face.points for face in alike),
            copies=sum(face.copies for face in alike),
        )
        for number, (name, alike) in enumerate(by_name.items())
        if alike
    ]
