"""Taking a policy that was trained in the environment to the arena, or to a site."""

from collections.abc import Callable
from functools import lru_cache

import msgspec

from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View
from games.own_bots.cases import Json
from wildcall.kit.actions import as_json
from wildcall.kit.observations import Observation, Observer

_observer = lru_cache(maxsize=32)(Observer)


class _Call(msgspec.Struct):
    view: View
    events: list[EventView]


def as_bot(policy: Callable[[Observation], int]) -> Callable[[Json, list[Json]], Json | None]:
    """``policy`` is given the observation that the environment would give, and returns an action."""

    def choose(view: Json, events: list[Json]) -> Json | None:
        call = msgspec.convert({"view": view, "events": events}, _Call)
        moves = [move for move in call.view.legal if isinstance(move, TurnMove)]
        # The environment has no window, since every call is made. Here a rival may miss one.
        if moves != call.view.legal:
            catch: Json = view["legal"][-1]
            return catch
        observer = _observer(call.view.rules, len(call.view.hand_sizes))
        observer.follow(call.events)
        action = policy(observer.observe(call.view, moves))
        return as_json(observer.actions[view["seat"]].with_calls[action])

    return choose
