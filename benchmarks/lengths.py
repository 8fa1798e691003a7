"""Measures how long rounds and matches are in each edition, for the estimates on the new-table form.

It rewrites frontend/measured_lengths.json. The deals are seeded, so the same code gives the same file.
"""

from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec

from frontend.estimates import MEASURED, TARGETS, Measure
from games.bots import choose_move
from games.engine.commands import Deal
from games.engine.decide import decide, decide_for_server, start_match
from games.engine.editions import EDITIONS
from games.engine.evolve import fold
from games.engine.options import MIN_SEATS, Rules
from games.engine.views import view_of

ROUNDS = 100
MATCHES = 200


class Round(NamedTuple):
    turns: int
    steps: int
    prize: int


def play_round(edition: str, seats: int, rng: Random) -> Round:
    state = fold([start_match(Rules(edition=edition, target=0), seats, rng.randbytes(32).hex())])
    state = fold(decide_for_server(state, Deal()), state)
    turns = steps = 0
    while (seat := state.turn) is not None:
        turns, steps = turns + (not state.is_mid_turn), steps + state.is_mid_turn
        state = fold(decide(state, seat, choose_move("normal", view_of(state, seat), rng)), state)
    return Round(turns, steps, max(state.scores))


def rounds_to(target: int, seats: int, played: list[Round], rng: Random) -> int:
    """One match between equals, put together from the rounds that were played."""
    scores, count = [0] * seats, 0
    while not count or max(scores) < target:
        scores[rng.randrange(seats)] += rng.choice(played).prize
        count += 1
    return count


def measure(edition: str, seats: int) -> Measure:
    rng = Random(f"{edition}:{seats}")
    played = [play_round(edition, seats, rng) for _ in range(ROUNDS)]
    return Measure(
        round(fmean(each.turns for each in played), 1),
        round(fmean(each.steps for each in played), 1),
        [
            round(fmean(rounds_to(target, seats, played, rng) for _ in range(MATCHES)), 1)
            for target in TARGETS
        ],
    )


def line_for(slug: str) -> bytes:
    measures = {seats: measure(slug, seats) for seats in range(MIN_SEATS, EDITIONS[slug].max_seats + 1)}
    return b'"%s": %s' % (slug.encode(), msgspec.json.encode(measures))


if __name__ == "__main__":
    MEASURED.write_bytes(b"{\n" + b",\n".join(map(line_for, EDITIONS)) + b"\n}\n")
