"""Train the network that ``expert`` has in a one-round duel, and rewrite its weights."""

import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.tuning import sparring
from benchmarks.tuning.writing import as_module
from games.bots.classic.duel import network
from games.bots.classic.duel.habits import SIGNS, Habits
from games.bots.classic.duel.sight import INPUTS, Sight
from games.bots.classic.judgement import policy, profiles
from games.bots.classic.model.moves import COLOR_OF, NOBODY, Move
from games.bots.classic.model.playing import apply
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import Rulebook
from games.engine.options import Rules

ROUNDS = 1_200_000
UNITS = 64
BATCH = 20
RATE = 0.002
# The first rounds follow `hard`, or an untrained network would seldom see a win.
TAUGHT_SHARE = 0.05
EXPLORING = 0.03
# What a win is worth for being one decision later. At 1, it hoards cards through very long rounds.
PATIENCE = 0.998
# How much of a move's worth comes from what follows, rather than from the next estimate.
TRACE = 0.5
MOST_MOVES = 600
LEARNER, RIVAL = 0, 1


class Adam:
    """Sums gradients over a batch of rounds, then steps each weight by about ``rate``."""

    def __init__(self, weights: np.ndarray) -> None:
        self.weights, self.steps = weights, 0
        self.gradient, self.mean, self.squares = np.zeros((3, *weights.shape))

    def step(self, rate: float) -> None:
        self.steps += 1
        self.mean = 0.9 * self.mean + 0.1 * self.gradient
        self.squares = 0.999 * self.squares + 0.001 * self.gradient**2
        self.weights += rate * self.mean / (np.sqrt(self.squares / (1 - 0.999**self.steps)) + 0.001)
        self.gradient[:] = 0


class Choice(NamedTuple):
    inputs: np.ndarray
    units: np.ndarray
    worth: float
    best_worth: float


def chance(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-log_odds))


class Trainer:
    """Q(λ) for the network, and logistic regression for the signs."""

    def __init__(self, rng: Random) -> None:
        self.rng, self.hard = rng, profiles.load("duel_round").moves
        start = np.array([[(rng.random() - 0.5) * 0.2 for _ in range(UNITS)] for _ in range(INPUTS + 1)])
        self.signs, self.hidden, self.output = Adam(np.zeros(SIGNS.size)), Adam(start[:-1]), Adam(start[-1])
        self.parts = {"signs": self.signs, "hidden": self.hidden, "output": self.output}

    def tables(self) -> dict[str, list[float]]:
        return {name: part.weights.ravel().tolist() for name, part in self.parts.items()}

    def as_hard(self, table: Round, moves: list[Move], rng: Random) -> Move:
        return policy.best(table, table.turn, moves, self.hard)

    def play(self, book: Rulebook, rival: sparring.Opponent, *, is_taught: bool) -> None:
        table = sparring.deal(book, self.rng)
        table.tells = habits = Habits(book)
        signs, choices = habits.signs[RIVAL], list[Choice]()
        for _ in range(MOST_MOVES):
            seat, moves = table.turn, table.moves()
            if len(moves) > 1 and seat == RIVAL:
                moves = [rival(table, moves, self.rng)]
            elif len(moves) > 1 and not (len(table.hands[seat]) == 1 and moves[0][0] in COLOR_OF):
                moves = [self.as_hard(table, moves, self.rng)] if is_taught else moves
                moves = [self._choose(Sight(table, self.signs.weights[signs].sum()), moves, choices)]
            apply(table, seat, moves[0])
            if table.winner != NOBODY:
                break
        self._learn_signs(signs, is_careless=rival is sparring.careless)
        self._learn_worth(choices, has_won=table.winner == LEARNER)

    def _choose(self, sight: Sight, moves: list[Move], choices: list[Choice]) -> Move:
        inputs = np.array(list(map(sight.inputs, moves)))
        units = self.hidden.weights[inputs].sum(axis=1).clip(min=0)
        worths = chance((units * self.output.weights).sum(axis=1))
        taken = self.rng.randrange(len(moves)) if self.rng.random() < EXPLORING else worths.argmax()
        choices.append(Choice(inputs[taken], units[taken], worths[taken], worths.max()))
        return moves[taken]

    def _learn_signs(self, signs: list[int], *, is_careless: bool) -> None:
        """It guesses after each sign, so a sign answers for every guess from its own on."""
        errors = is_careless - chance(self.signs.weights[signs].cumsum())
        np.add.at(self.signs.gradient, signs, errors[::-1].cumsum()[::-1])

    def _learn_worth(self, choices: list[Choice], *, has_won: bool) -> None:
        outcome = float(has_won)
        for choice in reversed(choices):
            surprise = PATIENCE * outcome - choice.worth
            self.output.gradient += surprise * choice.units
            self.hidden.gradient[choice.inputs] += surprise * self.output.weights * (choice.units > 0)
            outcome = choice.best_worth + TRACE * surprise


def train(rounds: int, seed: int) -> Trainer:
    rng, book = Random(f"tuning:duel:{seed}"), Rulebook(Rules(target=0), seats=2)
    trainer = Trainer(rng)
    mix = [sparring.careless] * 10 + [trainer.as_hard] * 7 + [sparring.eager] * 2
    mix.append(sparring.suspicious(trainer.hard))
    for played in range(1, rounds + 1):
        trainer.play(book, rng.choice(mix), is_taught=played <= rounds * TAUGHT_SHARE)
        if played % BATCH == 0:
            for part in trainer.parts.values():
                part.step(RATE * (1 - played / rounds))
    return trainer


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.tuning.duel", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    trainer = train(options.rounds, options.seed)
    command = f"{parser.prog} --rounds {options.rounds} --seed {options.seed}"
    Path(network.__file__).with_name("weights.py").write_text(as_module(trainer.tables(), command))
    print(f"Trained over {options.rounds} rounds, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
