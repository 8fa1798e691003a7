"""The options that add cards to an edition, or change what its cards do."""

import dataclasses
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from games.engine.cards import Effect, Face
from games.engine.edition import Edition
from games.engine.editions.classic import CUSTOM_WILDS

CustomEffect: TypeAlias = Literal[
    "none", "swap_hands", "target_draws_two", "everyone_draws_two", "skip_everyone", "pass_penalty"
]

_CUSTOM_TRAITS: dict[CustomEffect, dict[str, Any]] = {
    "none": {},
    "swap_hands": {"effect": Effect.SWAP_HANDS},
    "target_draws_two": {"effect": Effect.TARGET_DRAWS, "amount": 2},
    "everyone_draws_two": {"effect": Effect.EVERYONE_DRAWS, "amount": 2},
    "skip_everyone": {"effect": Effect.SKIP_EVERYONE},
    "pass_penalty": {"effect": Effect.PASS_PENALTY},
}
_SEVEN_ZERO = {"7": Effect.SWAP_HANDS, "0": Effect.ROTATE_HANDS}


@lru_cache(maxsize=256)
def with_house_cards(
    edition: Edition, *, seven_zero: bool, shuffle_hands: bool, customs: tuple[CustomEffect, ...]
) -> Edition:
    custom_effects = dict(zip(CUSTOM_WILDS, customs, strict=False))

    def reprinted(face: Face) -> Face:
        if face.card in custom_effects:
            return replace(face, copies=1, **_CUSTOM_TRAITS[custom_effects[face.card]])
        if shuffle_hands and face.effect == Effect.SHUFFLE_HANDS:
            return replace(face, copies=1)
        if seven_zero and face.symbol in _SEVEN_ZERO:
            return replace(face, effect=_SEVEN_ZERO[face.symbol])
        return face

    sides = {side: list(map(reprinted, faces)) for side, faces in edition.sides.items()}
    return dataclasses.replace(edition, sides=sides)
