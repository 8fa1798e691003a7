"""The events of one command while they are being decided."""

from games.engine.events import Event
from games.engine.evolve import evolve
from games.engine.state import State


class Draft:
    """Collects events and applies each at once, so that a rule sees what the rules before it did."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.state = evolve(self.state, event)
        self.events.append(event)
