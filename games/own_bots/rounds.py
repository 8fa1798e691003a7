"""The ``events`` that a bot is given."""

from collections.abc import Iterable

from games.own_bots.cases import Json


class RoundSoFar:
    def __init__(self) -> None:
        self.events: list[Json] = []

    def add(self, events: Iterable[Json]) -> None:
        for event in events:
            if event["type"] == "round_dealt":
                self.events = []
            # Whether a site or the bot was the first to make a lone pass is only a race.
            self.events.append({name: value for name, value in event.items() if name != "automatic"})
