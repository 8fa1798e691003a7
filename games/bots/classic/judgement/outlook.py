"""How a round is likely to end, judged from every hand of an imagined deal."""

from math import exp

from games.bots.classic.judgement.layout import ROUGH_SIZE, UP_TO_2, UP_TO_3, Layout, buckets
from games.bots.classic.model.moves import COLOR_OF, NO_COLOR, POINTS_OF
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import DRAW_FOUR, DRAW_TWO, KINDS, MATCHING, REVERSE, SKIP, TRADE
from games.engine.cards import Card

_SIZE = buckets(1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15)

# A table's last index is the hand's rough size or, where its name says so, the smallest rival hand's.
HANDS = Layout()
SIZE = HANDS.table("size", 2, 12)  # seven-zero is on, a finer size
SIZE_BY_THREAT = HANDS.table("size_by_threat", 6, 6)
WILDS = HANDS.table("wilds", 4, 6)
WILDS_BY_THREAT = HANDS.table("wilds_by_threat", 3, 6)
DRAW_FOURS = HANDS.table("draw_fours", 3, 6)
DRAW_TWOS = HANDS.table("draw_twos", 4, 6)
SKIPS = HANDS.table("skips", 4, 6)  # and reverses
TRADES = HANDS.table("trades", 3, 6)
COLORS_HELD = HANDS.table("colors_held", 5, 6)
READINESS = HANDS.table("readiness", 3, 3, 6)  # turns to wait, matching cards, size

# A loser's points at the end, by the winner's size now: a base, and shares of its colored and wild points.
LEFTOVERS = Layout()
LEFTOVER = LEFTOVERS.table("leftover", 12, 3)
LEFTOVER_UNIT = 30


def hand_features(table: Round) -> list[list[int]]:
    book, hands = table.book, table.hands
    kind_of, matching = book.kinds, MATCHING[table.discard[-1]][table.color]
    sizes = [len(hand) for hand in hands]
    found = []
    for seat, hand in enumerate(hands):
        kinds, colors, matches = [0] * len(KINDS), [0, 0, 0, 0, 0], 0
        for card in hand:
            kinds[kind_of[card]] += 1
            colors[COLOR_OF[card]] += 1
            if card in matching:
                matches += 1
        wilds, size = colors.pop(), ROUGH_SIZE[len(hand)]
        threat = ROUGH_SIZE[min(map(sizes.__getitem__, book.rivals[seat]))]
        wait = (seat - table.turn) * table.direction % book.seats
        found.append(
            [
                SIZE[book.rules.seven_zero][_SIZE[len(hand)]],
                SIZE_BY_THREAT[size][threat],
                WILDS[UP_TO_3[wilds]][size],
                WILDS_BY_THREAT[UP_TO_2[wilds]][threat],
                DRAW_FOURS[UP_TO_2[kinds[DRAW_FOUR]]][size],
                DRAW_TWOS[UP_TO_3[kinds[DRAW_TWO]]][size],
                SKIPS[UP_TO_3[kinds[SKIP] + kinds[REVERSE]]][size],
                TRADES[UP_TO_2[kinds[TRADE]]][size],
                COLORS_HELD[4 - colors.count(0)][size],
                READINESS[UP_TO_2[wait]][UP_TO_2[matches - wilds]][size],
            ]
        )
    return found


def chances(features: list[list[int]], weights: list[float]) -> list[float]:
    """Each seat's chance of going out first."""
    weight = weights.__getitem__
    odds = [exp(sum(map(weight, hand))) for hand in features]
    total = sum(odds)
    return [each / total for each in odds]


def points_held(hand: list[Card]) -> tuple[int, int]:
    """In colored cards, and in wilds."""
    colored = wild = 0
    for card in hand:
        if COLOR_OF[card] == NO_COLOR:
            wild += POINTS_OF[card]
        else:
            colored += POINTS_OF[card]
    return colored, wild


def leftover_features(winners_size: int) -> list[int]:
    indices: list[int] = LEFTOVER[_SIZE[winners_size]]
    return indices


def leftovers(
    held: list[tuple[int, int]], winner: int, winners_size: int, weights: list[float]
) -> list[float]:
    """The points that each seat is likely to be left with, should ``winner`` go out."""
    base, per_colored, per_wild = map(weights.__getitem__, leftover_features(winners_size))
    points = [base * LEFTOVER_UNIT + per_colored * colored + per_wild * wild for colored, wild in held]
    points[winner] = 0
    return points
