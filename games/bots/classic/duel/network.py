"""One hidden layer, in plain Python, so that the site needs no NumPy."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from math import exp


class Network:
    def __init__(self, tables: Mapping[str, Sequence[float]]) -> None:
        self.signs, self.output = tables["signs"], tables["output"]
        hidden, units = tables["hidden"], len(self.output)
        # For each input, what it adds to each unit.
        self.hidden = [hidden[start : start + units] for start in range(0, len(hidden), units)]

    def carelessness(self, signs: Sequence[int]) -> float:
        """The log odds that a seat which gave these signs plays any card it can."""
        return sum(map(self.signs.__getitem__, signs))

    def worth(self, inputs: Sequence[int]) -> float:
        """The chance of winning, less a little for each move that it will take."""
        units = map(sum, zip(*map(self.hidden.__getitem__, inputs), strict=True))
        log_odds = sum(unit * weight for unit, weight in zip(units, self.output, strict=True) if unit > 0)
        return 1 / (1 + exp(-log_odds))


@cache
def load() -> Network:
    # Imported late, since few processes need them.
    return Network(import_module("games.bots.classic.duel.weights").TABLES)
