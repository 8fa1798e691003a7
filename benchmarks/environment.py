"""Steps a second of ``wildcall.kit.env`` beside RLCard's UNO. Needs `pip install rlcard`.

A step is a random legal action, with the next observation and its legal actions. The two take short turns
and are timed by CPU, so that other work on the machine weighs on both alike.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import median, quantiles

import rlcard

from games.engine.editions import EDITIONS
from wildcall import kit

TURNS = 31
STEPS_A_TURN = 2000
DRAW = 1


def rlcard_steps() -> Iterator[None]:
    rng, env = Random(0), rlcard.make("uno", config={"seed": 0})
    while True:
        state, _player = env.reset()
        while not env.is_over():
            state, _player = env.step(rng.choice(list(state["legal_actions"])))
            yield


def wildcall_steps(edition: str, *, draws_by_choice: bool = False) -> Iterator[None]:
    """RLCard lets nobody draw who can play. Without that, rounds are long and hands large."""
    rng, env = Random(0), kit.env(rules={"edition": edition, "target": 0})
    env.reset(seed=0)
    while True:
        seen, _reward, is_over, is_cut_short, _info = env.last()
        if is_over or is_cut_short:
            env.reset()
            continue
        legal = seen["action_mask"].nonzero()[0].tolist()
        # Drawing and passing are the first actions.
        env.step(rng.choice(legal if draws_by_choice or legal[0] > DRAW + 1 else legal[1:] or legal))
        yield


def rate(steps: Iterator[None]) -> float:
    started = time.process_time()
    for _ in islice(steps, STEPS_A_TURN):
        pass
    return STEPS_A_TURN / (time.process_time() - started)


def main() -> None:
    runners: dict[str, Callable[[], Iterator[None]]] = {
        "RLCard": rlcard_steps,
        "classic, drawing by choice too": partial(wildcall_steps, "classic", draws_by_choice=True),
        **{edition: partial(wildcall_steps, edition) for edition in EDITIONS},
    }
    running = {name: runner() for name, runner in runners.items()}
    turns = [{name: rate(steps) for name, steps in running.items()} for _ in range(TURNS)]
    for name in running:
        low, middle, high = quantiles(turn[name] / turn["RLCard"] for turn in turns)
        steps = median(turn[name] for turn in turns)
        print(
            f"{name}: {steps:,.0f} steps a second, {middle:.2f} of RLCard (quartiles {low:.2f}, {high:.2f})"
        )


if __name__ == "__main__":
    main()
