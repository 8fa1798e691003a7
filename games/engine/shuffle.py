"""Shuffles that anyone can derive again from the seed. docs/fair-deal.md specifies the method."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

from games.engine.state import State

T = TypeVar("T")
_WORD_RANGE = 2**32


def hash_seed(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def next_shuffle(state: State, items: Sequence[T], *, later: int = 0) -> tuple[T, ...]:
    """Fisher-Yates, driven by the stream of the match's next shuffle, or of a ``later`` one."""
    words = _stream(state, label=str(state.shuffles + later))
    shuffled = list(items)
    for last in range(len(shuffled) - 1, 0, -1):
        chosen = _below(last + 1, words)
        shuffled[last], shuffled[chosen] = shuffled[chosen], shuffled[last]
    return tuple(shuffled)


def first_dealer(state: State) -> int:
    return _below(len(state.seats), _stream(state, label="dealer"))


def next_shot(state: State) -> int:
    """How many cards the launcher will fire."""
    if state.shots < len(state.loaded_shots):
        return state.loaded_shots[state.shots]
    shots = state.rules.box.launcher
    return shots[_below(len(shots), _stream(state, label=f"shot{state.shots}"))]


def _stream(state: State, label: str) -> Iterator[int]:
    key = bytes.fromhex(state.seed)
    for block in count():
        message = f"{','.join(state.entropy)}:{label}:{block}"
        yield from struct.unpack(">8I", hmac.digest(key, message.encode(), "sha256"))


def _below(bound: int, words: Iterator[int]) -> int:
    # Words in the last, incomplete run of `bound` would favor small results.
    limit = _WORD_RANGE - _WORD_RANGE % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound
