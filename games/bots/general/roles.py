"""The kinds of card that a bot tells apart, in any edition."""

from games.engine.cards import Effect, Face
from games.engine.shedding import moving_hands

ROLES = {
    Effect.NONE: "plain",
    Effect.SKIP: "skip",
    Effect.SKIP_EVERYONE: "skip",
    Effect.REVERSE: "reverse",
    Effect.PENALTY: "penalty",
    Effect.DRAW_COLOR: "penalty",
    Effect.REVERSE_PENALTY: "backlash",
    Effect.PASS_PENALTY: "shield",
    Effect.RETURN_PENALTY: "shield",
    Effect.TARGET_DRAWS: "attack",
    Effect.EVERYONE_DRAWS: "attack",
    Effect.ROULETTE: "roulette",
    Effect.DISCARD_ALL: "sweep",
    Effect.FLIP: "flip",
} | dict.fromkeys(moving_hands.EFFECTS, "trade")


def is_joker(face: Face) -> bool:
    """Whether it fits in more places than the other cards of its edition do."""
    return face.names_color or len(face.numbers) > 1 or (face.color is None and not face.wild)


def strength(face: Face) -> int:
    """Roughly how much more it is worth holding than a plain card."""
    return is_joker(face) + (face.penalty_kind is not None)


def seats_passed(face: Face, seats_in: int) -> int:
    """How far along the turn goes after this card, if nobody answers it. With 0 its player goes again."""
    match face.effect:
        case Effect.SKIP:
            return (min(face.amount, seats_in - 1) + 1) % seats_in
        case Effect.PENALTY | Effect.DRAW_COLOR | Effect.ROULETTE:
            return 2 % seats_in
        case Effect.SKIP_EVERYONE:
            return 0
        case Effect.REVERSE:
            return 0 if seats_in == 2 else -1
        case Effect.REVERSE_PENALTY:
            return 1 if seats_in == 2 else -2
        case _:
            return 1
