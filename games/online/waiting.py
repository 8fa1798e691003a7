"""What is waiting for a person now. Sockets ask on connecting, after a ``refresh`` and at each heartbeat."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from games.online.messages import Message

# From players' ids to messages, each with whom it is for.
Source = Callable[[Collection[int]], Iterable[tuple[int, Message]]]

_sources: list[Source] = []


def source(function: Source) -> Source:
    """It is asked about dozens of people at once, so its number of queries must not depend on theirs."""
    _sources.append(function)
    return function


def for_each(player_ids: Collection[int]) -> dict[int, list[Message]]:
    found = defaultdict(list)
    for function in _sources if player_ids else ():
        for player_id, message in function(player_ids):
            found[player_id].append(message)
    return found
