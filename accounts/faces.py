"""The faces that people can wear. Each is drawn in ``frontend/static/img/faces/``."""

import random
from collections.abc import Collection

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

SPOKEN_NAMES: dict[str, StrPromise] = {
    "fox": _("Fox"),
    "owl": _("Owl"),
    "frog": _("Frog"),
    "cat": _("Cat"),
    "panda": _("Panda"),
    "rabbit": _("Rabbit"),
    "bear": _("Bear"),
    "penguin": _("Penguin"),
    "lion": _("Lion"),
    "octopus": _("Octopus"),
    "koala": _("Koala"),
    "unicorn": _("Unicorn"),
    "dragon": _("Dragon"),
    "shark": _("Shark"),
    "dog": _("Dog"),
    "pig": _("Pig"),
    "chick": _("Chick"),
    "monkey": _("Monkey"),
    "ghost": _("Ghost"),
    "alien": _("Alien"),
}
NOBODY = "nobody"
# The rest are insults somewhere, so they are worn only by choice. Another count would change every default.
_GIVEN = list(SPOKEN_NAMES)[:14]


def choices() -> list[tuple[str, StrPromise]]:
    return list(SPOKEN_NAMES.items())


def default_for(number: int) -> str:
    """People who came one after another get different ones."""
    return _GIVEN[number % len(_GIVEN)]


def suggest(avoiding: Collection[str]) -> str:
    return random.choice([face for face in _GIVEN if face not in avoiding] or _GIVEN)
