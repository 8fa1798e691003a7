"""The arena's match as a PettingZoo environment."""

import operator
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import msgspec
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from games.arena.match import Match
from games.bots import LEVELS
from games.engine.commands import Move
from games.engine.event_views import view_event
from games.engine.legality import legal_moves
from games.engine.options import Rules, conflicts
from games.engine.views import past_view
from wildcall.kit.actions import WAIT, as_json
from wildcall.kit.observations import FOLLOWED, MOST, Observation, Observer


def env(
    seats: int = 2,
    rules: Mapping[str, Any] | None = None,
    *,
    opponents: Sequence[str | None] = (),
    max_steps: int = 100_000,
    render_mode: str | None = None,
) -> "WildcallEnv":
    """An episode is a match. ``opponents`` gives the levels of the last seats, or None for an agent."""
    try:
        options = msgspec.convert(rules or {}, Rules)
    except msgspec.ValidationError as problem:
        raise ValueError(f"`rules` cannot be read. {problem}") from None
    for conflict in conflicts(options, seats):
        raise ValueError(conflict.reason())
    if options.minutes:
        raise ValueError("The environment has no clock, so it cannot play `minutes`. Try `rounds`.")
    if isinstance(opponents, str) or not {*opponents} <= {*LEVELS, None}:
        raise ValueError(f"`opponents` must be a list of levels, from: {', '.join(LEVELS)}.")
    levels = [*[None] * (seats - len(opponents)), *opponents]
    if len(levels) > seats or all(levels):
        raise ValueError("`opponents` must leave a seat for an agent.")
    if max_steps < 1:
        raise ValueError("`max_steps` must be 1 or more.")
    if render_mode not in (None, *WildcallEnv.metadata["render_modes"]):
        raise ValueError("`render_mode` must be 'ansi' or None.")
    return WildcallEnv(options, levels, max_steps, render_mode)


class WildcallEnv(AECEnv[str, Any, Any]):
    metadata = {"name": "wildcall_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self, rules: Rules, levels: Sequence[str | None], max_steps: int, render_mode: str | None
    ) -> None:
        super().__init__()
        self._rules, self._levels, self._max_steps, self.render_mode = rules, levels, max_steps, render_mode
        self._seats = {f"player_{seat}": seat for seat, level in enumerate(levels) if not level}
        self._names = {seat: agent for agent, seat in self._seats.items()}
        self._observer = observer = Observer(rules, len(levels))
        self._seeds = Random()
        self.cards, self.colors, self.parts = observer.cards, list(map(str, observer.colors)), observer.parts
        self.possible_agents = list(self._seats)
        actions = len(observer.actions[0].moves)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MOST, (observer.size,), np.int16),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def moves(self, agent: str) -> list[dict[str, Any] | None]:
        """The API's command for each action. The first, which is to wait, has none."""
        return list(map(as_json, self._observer.actions[self._seats[agent]].moves))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        seat = None
        # House bots can finish a short match before any agent has moved.
        while seat is None:
            self._match = Match.seeded(self._levels, self._rules, str(self._seeds.getrandbits(128)))
            seat = self._match.play_on()
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._steps = self._followed = 0
        self._select(seat)

    def observe(self, agent: str) -> Observation:
        legal = self._legal if agent == self.agent_selection else []
        return self._observer.observe(past_view(self._match.state, self._seats[agent]), legal)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if not self._legal:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        if move := self._move_for(seat, action):
            self._match.make_legal_move(seat, move)
        self._steps += 1
        self._select(self._match.play_on())

    def render(self) -> str | None:
        if not self.render_mode:
            return None
        view = past_view(self._match.state, self._seats[self.agent_selection])
        table = " ".join(filter(None, [view.top, view.color, *view.row]))
        return f"Table: {table}. Hands: {view.hand_sizes}. {self.agent_selection}: {' '.join(view.hand)}"

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _move_for(self, seat: int, action: int | None) -> Move | None:
        actions = self._observer.actions[seat]
        if action is not None and 0 <= action < len(actions.moves):
            if actions.moves[action] in self._legal:
                return actions.with_calls[action]
            if action == WAIT and seat != self._match.state.turn:
                return None
        raise ValueError(f"{self.agent_selection} may not take action {action} now. See its `action_mask`.")

    def _select(self, seat: int | None) -> None:
        match = self._match
        for step in match.steps[self._followed :]:
            self._observer.follow([view_event(event, None) for event in step if type(event) in FOLLOWED])
        self._followed = len(match.steps)
        self._legal: list[Move] = []
        if seat is None:
            winners = match.state.winners
            self.rewards = {agent: 1 if own in winners else -1 for agent, own in self._seats.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection, self._legal = self._names[seat], legal_moves(match.state, seat)
