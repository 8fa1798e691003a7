"""Tune profiles from their priors, and rewrite their modules in games/bots/classic/judgement/weights."""

import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random

from benchmarks.tuning import sparring
from benchmarks.tuning.learning import Learner
from benchmarks.tuning.priors import starting_profile
from benchmarks.tuning.writing import as_module
from games.bots.classic.judgement import weights
from games.bots.classic.judgement.move_tables import MOVES
from games.bots.classic.judgement.outlook import HANDS, LEFTOVERS
from games.bots.classic.judgement.profiles import Profile

ROUNDS = {"duel_round": 150_000, "duel_points": 60_000, "table_round": 60_000, "table_points": 30_000}
BATCH = 100


def tune(name: str, rounds: int, seed: int) -> Profile:
    rng = Random(f"tuning:{name}:{seed}")
    books = sparring.rulebooks(rng, duel="duel" in name, target=500 if "points" in name else 0)
    learner = Learner(starting_profile(), rng)
    suspicious = sparring.suspicious(learner.profile.moves)
    # None stands for self-play.
    mix = [None] * 7 + [sparring.careless] * 10 + [sparring.eager] * 2 + [suspicious]
    for played in range(1, rounds + 1):
        book, opponent = rng.choice(books), rng.choice(mix)
        learner.play(sparring.deal(book, rng), dict.fromkeys(book.rivals[0], opponent) if opponent else {})
        if played % BATCH == 0:
            to_go = 1 - played / rounds
            learner.moves.step(0.01 + 0.07 * to_go)
            learner.hands.step(0.001 + 0.015 * to_go**2)
            learner.leftovers.step(0.001 + 0.015 * to_go**2)
    return learner.profile


def tables_of(profile: Profile) -> dict[str, list[float]]:
    return {
        name: values[span.start : span.stop]
        for layout, values in zip((MOVES, HANDS, LEFTOVERS), profile, strict=True)
        for name, span in layout.spans.items()
    }


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.tuning", description=__doc__)
    parser.add_argument("profile", choices=ROUNDS)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rounds = options.rounds or ROUNDS[options.profile]
    profile = tune(options.profile, rounds, options.seed)
    command = f"{parser.prog} {options.profile} --rounds {rounds} --seed {options.seed}"
    Path(weights.__file__).with_name(f"{options.profile}.py").write_text(
        as_module(tables_of(profile), command)
    )
    print(f"Tuned {options.profile} over {rounds} rounds, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
