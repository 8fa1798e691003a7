"""Where tuning starts: enough common sense to finish a round, and to act sanely where data is thin."""

from games.bots.classic.judgement import move_tables as tables
from games.bots.classic.judgement import outlook
from games.bots.classic.judgement.profiles import Profile
from games.bots.classic.model.rulebook import CUSTOM_ATTACK, DRAW_FOUR, DRAW_TWO, KINDS, SKIP, TRADE, WILD


def starting_profile() -> Profile:
    hands, leftovers = [0.0] * outlook.HANDS.size, [0.0] * outlook.LEFTOVERS.size
    for row in outlook.SIZE:
        for size, index in enumerate(row):
            hands[index] = -0.15 * size
    for row in outlook.LEFTOVER:
        for index in row:
            leftovers[index] = 0.5
    return Profile(_moves(), hands, leftovers)


def _moves() -> list[float]:
    weights = [0.0] * tables.MOVES.size

    def put(indices: list[int], values: list[float]) -> None:
        for index, value in zip(indices, values, strict=True):
            weights[index] = value

    for kind in KINDS:
        put(tables.KIND_BY_OWN_SIZE[kind], [0.5 if kind in (WILD, DRAW_FOUR, CUSTOM_ATTACK) else 3] * 6)
        put(tables.KIND_AS_ANSWER[kind], [0, 3])
        if kind in (SKIP, DRAW_TWO, DRAW_FOUR, CUSTOM_ATTACK):
            put(tables.KIND_BY_NEXT_SIZE[kind], [2, 1, 0, 0, 0, 0])
    for group in tables.COLOR_KEPT:
        for numbers, row in enumerate(group):
            put(row, [0.5 * (numbers + actions) for actions in range(3)])
    for row in tables.BLUFF:
        put(row, [-1.5, -1.5])
    for room, row in enumerate(tables.MOVER_ROOM):
        put(row, [1 - room / 4] * 3)
    shed = range(-tables.MOST_TRADED, tables.MOST_TRADED + 1)
    put(tables.KIND_BY_OWN_SIZE[TRADE], [3] * 6)
    put(tables.TRADE_GAIN[False], [1.2 * cards for cards in shed])
    put(tables.TRADE_GAIN[True], [0] * len(shed))
    put(tables.TARGET_SIZE[False], [3, 2, 1.5, 1, 0.5, 0])
    put(tables.TARGET_SIZE[True], [-6] * 6)
    put(tables.PARTNER_ROOM, [-1, -0.5, -0.25, 0, 0])
    put(tables.PARTNER_SWITCH, [-0.5, 0.5])
    put(tables.GOES_OUT, [12, 4])
    put(tables.CHALLENGE_BY_SIZE, [-2, -1.5, -1, -0.5, 0, 0])
    put(tables.CHALLENGE_BY_ROOM, [-3, -1, 0, 0, 0])
    return weights
