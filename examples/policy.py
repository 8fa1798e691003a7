"""Learn two-seat classic rounds against `random`, with REINFORCE and nothing but NumPy.

    python examples/policy.py
    wildcall arena --seats examples/policy.py:choose,random --matches 4000 --target 0

The first writes policy.npy in the current folder, and the second reads it from there.
"""

import sys
from functools import cache

import numpy as np

from wildcall import kit

UPDATES = 300
ROUNDS_AN_UPDATE = 32
LEARNING_RATE = 0.02
DISCOUNT = 0.95
# A win comes long after the moves that earned it, so each card gained on the rival is rewarded too.
REWARD_A_CARD = 0.2

env = kit.env(seats=2, rules={"target": 0}, opponents=["random"])
rng = np.random.default_rng(0)


def features(observation: np.ndarray) -> np.ndarray:
    parts = {name: observation[part] for name, part in env.parts.items()}
    nearly_out = parts["hand_sizes"] <= 2
    return np.concatenate([[1.0], parts["hand"] / 3, parts["color"], nearly_out, parts["penalty"] > 0])


def lead(observation: np.ndarray) -> int:
    mine, theirs = observation[env.parts["hand_sizes"]]
    return int(theirs - mine)


def play_round(weights: np.ndarray) -> tuple[list[tuple[np.ndarray, np.ndarray, float]], bool]:
    """For each choice: the features, the gradient of its log-chance by the scores, and what followed."""
    env.reset()
    steps = []
    seen, reward, is_over, _, _ = env.last()
    while not is_over:
        inputs, before = features(seen["observation"]), lead(seen["observation"])
        scores = np.where(seen["action_mask"], inputs @ weights, -np.inf)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        action = int((scores + rng.gumbel(size=len(scores))).argmax())
        env.step(action)
        seen, reward, is_over, _, _ = env.last()
        gradient = np.eye(1, len(scores), action)[0] - chances
        steps.append((inputs, gradient, reward + REWARD_A_CARD * (lead(seen["observation"]) - before)))
    choices, outcome = [], 0.0
    for inputs, gradient, gain in reversed(steps):
        outcome = gain + DISCOUNT * outcome
        choices.append((inputs, gradient, outcome))
    return choices, reward > 0


def train(updates: int) -> np.ndarray:
    env.reset(seed=0)
    weights = np.zeros((len(features(env.last()[0]["observation"])), env.action_space("player_0").n))
    scale = np.zeros_like(weights)
    for update in range(updates):
        rounds, wins = zip(*(play_round(weights) for _ in range(ROUNDS_AN_UPDATE)), strict=True)
        choices = [choice for played in rounds for choice in played]
        inputs, gradients, outcomes = map(np.array, zip(*choices, strict=True))
        # What the position was worth anyway, by least squares, is no credit to the choice.
        advantages = outcomes - inputs @ np.linalg.lstsq(inputs, outcomes)[0]
        step = inputs.T @ (gradients * advantages[:, None])
        scale += (step**2 - scale) / min(update + 1, 50)
        weights += LEARNING_RATE * step / (np.sqrt(scale) + 1e-8)
        if update % 25 == 0:
            print(f"Update {update} of {updates}: won {sum(wins)} of {len(wins)}.")
    return weights


@cache
def trained() -> np.ndarray:
    return np.load("policy.npy")


@kit.as_bot
def choose(seen: dict[str, np.ndarray]) -> int:
    return int(np.where(seen["action_mask"], features(seen["observation"]) @ trained(), -np.inf).argmax())


if __name__ == "__main__":
    np.save("policy.npy", train(int(sys.argv[1]) if sys.argv[1:] else UPDATES))
