"""How an app tells the apps above it that something happened, without knowing of them."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Signal(Generic[T]):
    """It carries one value, so that the type checker holds senders and listeners to the same thing."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], None]] = []

    def listen(self, listener: Callable[[T], None]) -> Callable[[T], None]:
        self._listeners.append(listener)
        return listener

    def send(self, value: T) -> None:
        for listener in self._listeners:
            listener(value)
