"""Tune the general path from its priors, and rewrite games/bots/general/weights.py."""

import textwrap
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random

from benchmarks.general_tuning import priors
from benchmarks.general_tuning.learning import Climber, Learner
from games.bots.general import weights
from games.bots.general.traits import ByTrait, traits_of
from games.engine.editions import EDITIONS
from games.engine.options import Rules, conflicts, options_of

BATCH = 16
# Smaller weights are left out of the module.
LEAST_WEIGHT = 0.03
HOUSE_RULES = {
    "multi_play": True,
    "deflect": True,
    "number_finish": True,
    "seven_zero": True,
    "stacking": "same",
}


def any_table(rng: Random) -> tuple[Rules, int]:
    """Mostly the official game for one round, at two seats. The classic game gets house rules."""
    edition = rng.choice(list(EDITIONS.values()))
    seats, target = rng.choice([2, 2, 2, 2, 2, 3, 4]), rng.choice([0, 0, 0, 0, 500])
    chance = 0.4 if edition.slug == "classic" else 0.1
    options = {
        name: value
        for name, value in HOUSE_RULES.items()
        if name in options_of(edition) and rng.random() < chance
    }
    rules = Rules(edition=edition.slug, target=target, **options)
    return any_table(rng) if conflicts(rules, seats) else (rules, seats)


def tune(rounds: int, seed: int) -> Learner:
    rng = Random(f"tuning:general:{seed}")
    learner = Learner(Climber(priors.MOVES), Climber(priors.HANDS), rng)
    for played in range(0, rounds, BATCH):
        rules, seats = any_table(rng)
        learner.practice(rules, seats, BATCH)
        to_go = 1 - played / rounds
        learner.moves.step(traits_of(rules, seats), 0.01 + 0.05 * to_go)
        learner.hands.step(traits_of(rules, seats), 0.001 + 0.02 * to_go**2)
    return learner


def as_source(name: str, by_trait: ByTrait) -> str:
    lines = [f"{name}: dict[str, dict[str, float]] = {{"]
    for trait, each in sorted(by_trait.items()):
        # A line may break only between entries.
        entries = [
            f'"{feature}":~{weight:.2f},'
            for feature, weight in sorted(each.items())
            if abs(weight) >= LEAST_WEIGHT
        ]
        lines += [
            f'    "{trait}": {{',
            textwrap.indent(textwrap.fill(" ".join(entries), 100), " " * 8),
            "    },",
        ]
    return "\n".join([*lines, "}", ""]).replace("~", " ")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.general_tuning", description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    learner = tune(options.rounds, options.seed)
    heading = (
        f'"""Written by ``{parser.prog} --rounds {options.rounds} --seed {options.seed}``."""\n\n# fmt: off\n'
    )
    tables = as_source("MOVES", learner.moves.weights) + as_source("HANDS", learner.hands.weights)
    Path(weights.__file__).write_text(heading + tables)
    print(f"Tuned over {options.rounds} rounds, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
