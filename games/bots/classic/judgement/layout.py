"""Named tables of weights, laid end to end in one list so that a feature is just an index."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

_MORE_THAN_A_DECK = 128


class Layout:
    def __init__(self) -> None:
        self.spans: dict[str, range] = {}
        self.size = 0

    def table(self, name: str, *shape: int) -> Any:
        """Reserve a table, and return its indices as nested lists."""
        self.spans[name] = range(self.size, self.size + prod(shape))
        self.size += prod(shape)
        nested: list[Any] = list(self.spans[name])
        for width in reversed(shape[1:]):
            nested = [nested[start : start + width] for start in range(0, len(nested), width)]
        return nested

    def flatten(self, tables: Mapping[str, Sequence[float]]) -> list[float]:
        return [
            weight for name, span in self.spans.items() for _, weight in zip(span, tables[name], strict=True)
        ]


def buckets(*upper_bounds: int) -> list[int]:
    """For each count of cards, how many of ``upper_bounds`` it exceeds. A look-up is quicker than a call."""
    return [sum(count > bound for bound in upper_bounds) for count in range(_MORE_THAN_A_DECK)]


UP_TO_2, UP_TO_3, UP_TO_4 = buckets(0, 1), buckets(0, 1, 2), buckets(0, 1, 2, 3)
ROUGH_SIZE = buckets(1, 2, 3, 5, 8)
