"""How long a newcomer's first game lasts, and how long three bots' turns take together.

The site's own deadlines run on a simulated clock, with its ticks and each bot's real CPU time.
"""

import os
import time
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from msgspec.structs import replace  # noqa: E402

from games.bots import SLOW_LEVELS, choose_move  # noqa: E402
from games.engine import commands as cmd  # noqa: E402
from games.engine import events as ev  # noqa: E402
from games.engine.decide import decide, decide_for_server, start_match  # noqa: E402
from games.engine.editions import EDITIONS  # noqa: E402
from games.engine.event_views import view_event  # noqa: E402
from games.engine.options import Rules  # noqa: E402
from games.engine.views import view_of  # noqa: E402
from games.matches.clock.deadline_inputs import Circumstances  # noqa: E402
from games.matches.clock.deadlines import BotTurn, MoveFor, next_deadline  # noqa: E402
from games.matches.clock.speeds import BotSpeed  # noqa: E402
from games.matches.log.head import Head  # noqa: E402
from games.records.entries import Entry  # noqa: E402
from groundwork.countdowns import TICKS_A_SECOND  # noqa: E402

# The newcomer is assumed, not measured. They choose like the `easy` bot, and take this many seconds.
TURN, LATER_MOVE, NAMING_A_COLOR, FIRST_LOOK = 7, 3, 3, 15
CHANCE_OF_CALLING = 0.5
PERSON = 0


class Timing(NamedTuple):
    seconds: float
    bot_turns: list[float]
    has_won: bool


class Game:
    def __init__(self, rules: Rules, bots: int, level: str, speed: BotSpeed, seed: int) -> None:
        self.level, self.speed, self.rng = level, speed, Random(seed)
        self.start = self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.head, self.log = Head(), []
        self.add([start_match(rules, bots + 1, self.rng.randbytes(32).hex(), bots=range(1, bots + 1))])

    def play(self) -> Timing:
        bot_turns: list[float] = []
        while not (state := self.head.state).is_over:
            before = self.now
            deadline = next_deadline(self.head, 0, Circumstances(), self.speed)
            self.add(self.servers_move(*deadline) if deadline else self.persons_move())
            if deadline and isinstance(deadline.action, BotTurn):
                so_far = bot_turns.pop() if state.is_mid_turn else 0
                bot_turns.append(so_far + (self.now - before).total_seconds())
        return Timing(
            (self.now - self.start).total_seconds() + FIRST_LOOK, bot_turns, PERSON in state.winners
        )

    def add(self, events: list[ev.Event]) -> None:
        self.log += events
        self.head = self.head.after(
            Entry(seq, self.now, each) for seq, each in enumerate(events, self.head.seq + 1)
        )

    def persons_move(self) -> list[ev.Event]:
        state = self.head.state
        move = choose_move("easy", view_of(state, PERSON), self.rng)
        if isinstance(move, cmd.Play):
            move = replace(move, uno=self.rng.random() < CHANCE_OF_CALLING)
        seconds = LATER_MOVE if state.is_mid_turn else TURN
        self.now += timedelta(seconds=seconds + NAMING_A_COLOR * bool(getattr(move, "color", None)))
        return decide(state, PERSON, move)

    def servers_move(self, at: datetime, action: object) -> list[ev.Event]:
        state, waiting_since, self.now = self.head.state, self.now, self.tick_after(at)
        if isinstance(action, MoveFor):
            return decide(state, action.seat, action.move, own=False)
        if not isinstance(action, BotTurn):
            return decide_for_server(state, action)
        history = [view_event(event, action.seat) for event in self.log[1:]] if self.level == "expert" else []
        started = time.process_time()
        move = choose_move(self.level, view_of(state, action.seat, own=False), self.rng, history)
        begun = self.tick_after(waiting_since) if self.level in SLOW_LEVELS else self.now
        self.now = max(self.now, begun + timedelta(seconds=time.process_time() - started))
        return decide(state, action.seat, move, own=False)

    def tick_after(self, moment: datetime) -> datetime:
        tick = timedelta(seconds=1 / TICKS_A_SECOND)
        return moment + tick - (moment - self.start) % tick


def report_length(bots: int, level: str, hand_size: int, deals: int = 300) -> None:
    rules = Rules(target=0, hand_size=hand_size)
    games = [Game(rules, bots, level, BotSpeed.BRISK, seed).play() for seed in range(deals)]
    tenths = quantiles([game.seconds / 60 for game in games], n=10)
    print(
        f"{bots} {level} bots, {hand_size} cards: median {tenths[4]:.1f} min, "
        f"8 in 10 from {tenths[0]:.1f} to {tenths[8]:.1f}; won {fmean(game.has_won for game in games):.0%}"
    )


def report_bots(edition: str, level: str, deals: int) -> None:
    rules = Rules(edition=edition, target=0)
    games = [Game(rules, 3, level, BotSpeed.BRISK, seed).play().bot_turns for seed in range(deals)]
    threes = [sum(turns[at : at + 3]) for turns in games for at in range(0, len(turns) - 2, 3)]
    print(
        f"Three {level} bots' turns in {edition}: mean {fmean(threes):.2f} s, longest {max(threes):.2f} s, "
        f"{fmean(seconds < 2.5 for seconds in threes):.0%} of {len(threes)} under 2.5 s"
    )


if __name__ == "__main__":
    for table in ((3, "normal", 7), (3, "normal", 5), (3, "easy", 7)):
        report_length(*table)
    for edition in EDITIONS:
        report_bots(edition, "normal", deals=20)
    for edition in ("classic", "dos"):
        report_bots(edition, "expert", deals=4)
