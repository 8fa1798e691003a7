"""Learn two-seat classic rounds against `random`, with REINFORCE and nothing but NumPy.

    python examples/policy.py
    wildcall arena --seats examples/policy.py:choose,random --matches 4000 --target 0

The first writes policy.npy in the current folder, and the second reads it from there.
"""

import sys
from functools import cache

import numpy as np

from wildcall import kit

UPDATES = 150
ROUNDS_AN_UPDATE = 64
LEARNING_RATE = 0.25
DISCOUNT = 0.95
# A win comes long after the moves that earned it, so each card gained on the rival is rewarded too.
REWARD_A_CARD = 0.2

env = kit.env(seats=2, rules={"target": 0}, opponents=["random"])
rng = np.random.default_rng(0)


def kind_of(move: dict[str, str]) -> str:
    """Such as `draw`, `W4`, `S` for any Skip, or `number`."""
    card = move.get("card")
    if not card:
        return move["type"]
    return card if card.startswith("W") else "number" if card[1:].isdigit() else card[1:]


def color_after(move: dict[str, str]) -> str:
    return (move.get("color") or move.get("card") or "-")[0].upper()


MOVES = [move or {"type": "wait"} for move in env.moves("player_0")]
KINDS = sorted({kind_of(move) for move in MOVES})
IS_OF_KIND = np.array([[kind_of(move) == kind for kind in KINDS] for move in MOVES])
CAN_FOLLOW = np.array([[color_after(move) == card[0] for card in env.cards] for move in MOVES])


def features(observation: np.ndarray, actions: np.ndarray) -> np.ndarray:
    """For each action: its kind, the same if the rival is nearly out, and the cards left in its color."""
    kinds, hand = IS_OF_KIND[actions], observation[env.parts["hand"]]
    is_urgent = observation[env.parts["hand_sizes"]][1] <= 2
    return np.column_stack([kinds, kinds * is_urgent, CAN_FOLLOW[actions] @ hand / 2])


def lead(observation: np.ndarray) -> int:
    mine, theirs = observation[env.parts["hand_sizes"]]
    return int(theirs - mine)


def play_round(weights: np.ndarray) -> tuple[list[tuple[np.ndarray, float]], bool]:
    """For each choice, the gradient of its log-chance and what followed. Then whether the round was won."""
    env.reset()
    steps = []
    seen, reward, is_over, _, _ = env.last()
    while not is_over:
        actions, before = seen["action_mask"].nonzero()[0], lead(seen["observation"])
        inputs = features(seen["observation"], actions)
        chances = np.exp(inputs @ weights)
        chances /= chances.sum()
        chosen = rng.choice(len(actions), p=chances)
        env.step(int(actions[chosen]))
        seen, reward, is_over, _, _ = env.last()
        gain = reward + REWARD_A_CARD * (lead(seen["observation"]) - before)
        steps.append((inputs[chosen] - chances @ inputs, gain))
    choices, outcome = [], 0.0
    for gradient, gain in reversed(steps):
        outcome = gain + DISCOUNT * outcome
        choices.append((gradient, outcome))
    return choices, reward > 0


def train(updates: int) -> np.ndarray:
    env.reset(seed=0)
    weights, scale = np.zeros((2, 2 * len(KINDS) + 1))
    for update in range(updates):
        rounds, wins = zip(*(play_round(weights) for _ in range(ROUNDS_AN_UPDATE)), strict=True)
        choices = [choice for played in rounds for choice in played]
        gradients, outcomes = map(np.array, zip(*choices, strict=True))
        step = (outcomes - outcomes.mean()) @ gradients
        scale += (step**2 - scale) / min(update + 1, 10)
        weights += LEARNING_RATE * step / (np.sqrt(scale) + 1e-8)
        if update % 10 == 0:
            print(f"Update {update} of {updates}: won {sum(wins)} of {len(wins)}.")
    return weights


@cache
def trained() -> np.ndarray:
    return np.load("policy.npy")


@kit.as_bot
def choose(seen: dict[str, np.ndarray]) -> int:
    actions = seen["action_mask"].nonzero()[0]
    return int(actions[(features(seen["observation"], actions) @ trained()).argmax()])


if __name__ == "__main__":
    np.save("policy.npy", train(int(sys.argv[1]) if sys.argv[1:] else UPDATES))
