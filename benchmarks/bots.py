"""The CPU that an expert's move, a hint and a review take, and how the coach rates each level."""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import mean

from games.arena.match import play_match
from games.bots import choose_move
from games.bots.coach import hint, review_match
from games.bots.coach.moments import decisions
from games.engine.editions import EDITIONS
from games.engine.options import Rules

MOVES = 60
# Anything quicker was settled without a search.
SEARCHED_MS = 20


def cpu_milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def report_moves(edition: str, seats: int) -> None:
    rules = Rules(edition=edition, target=2000 if seats > 4 else 500)
    sample = list(islice(decisions(play_match(["hard"] * seats, rules, "speed"), 0), MOVES))
    moves = [
        cpu_milliseconds(partial(choose_move, "expert", each.view, Random(0), each.history))
        for each in sample
    ]
    hints = [cpu_milliseconds(partial(hint, each.view, each.history, Random(0))) for each in sample]
    searched = [each for each in moves if each > SEARCHED_MS]
    print(
        f"{edition}, {seats} seats: expert searched {len(searched)} of {len(moves)} times, "
        f"{mean(searched):.0f} ms on average and {max(moves):.0f} at most. "
        f"The slowest hint took {max(hints):.0f} ms."
    )


def report_reviews(levels: list[str]) -> None:
    log = play_match(levels, Rules(), "review")
    for seat, level in enumerate(levels):
        started, review = time.process_time(), review_match(log, seat)
        print(
            f"{level}: accuracy {review.accuracy} over {len(review.chances)} decisions "
            f"in {review.rounds} rounds, reviewed in {time.process_time() - started:.0f} s."
        )


def main() -> None:
    report_reviews(["random", "hard"])
    for edition in EDITIONS.values():
        for seats in sorted({2, 4, edition.max_seats}):
            report_moves(edition.slug, seats)


if __name__ == "__main__":
    main()
