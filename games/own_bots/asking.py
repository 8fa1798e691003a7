"""Asking an author's bot for a move, and judging what comes back. The arena and ``wildcall bot`` share it."""

import reprlib
from queue import Empty, LifoQueue
from typing import NamedTuple, cast

import msgspec

from games.engine import referee
from games.engine.commands import Move, Pass, parse_command
from games.own_bots.cases import Json, case_of, must_move
from games.own_bots.process import BotError, BotProcess

DEFAULT_MOVE_SECONDS = 5.0


class Fault(NamedTuple):
    """``problem`` goes on from the bot's name. ``view`` and ``events`` are what it was called with."""

    problem: str
    case: Json
    view: Json
    events: list[Json]


class OwnBot:
    """``name`` is like ``mybot.py:choose``. It has a process for each thread that is asking at once."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._idle: LifoQueue[BotProcess] = LifoQueue()

    def load(self) -> None:
        """Raises ``BotError`` if it cannot be."""
        self._idle.put(self._take_process())

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    def ask(
        self, view: Json, events: list[Json], seconds: float, seed: int | None = None
    ) -> Move | Fault | None:
        """None if it lets a chance go by. ``seed`` is for Python's ``random``."""
        # A site would make this one by itself, unless a call at a row may be due with it.
        if view["legal"] == [{"type": "pass"}] and not view["progress"]["has_matched"]:
            return Pass()
        try:
            answer = self._call(view, events, seconds, seed)
        except BotError as problem:
            return Fault(str(problem), case_of(view, events), view, events)
        return _judged(answer, view, events)

    def _call(self, view: Json, events: list[Json], seconds: float, seed: int | None) -> object:
        process = self._take_process()
        try:
            return process.call(view, events, seconds, seed)
        finally:
            if process.is_alive:
                self._idle.put(process)
            else:
                process.close()

    def _take_process(self) -> BotProcess:
        try:
            return self._idle.get_nowait()
        except Empty:
            return BotProcess(self.name)


def _judged(answer: object, view: Json, events: list[Json]) -> Move | Fault | None:
    if answer is None and not must_move(view):
        return None
    if not isinstance(answer, dict):
        problem = f"returned {reprlib.repr(answer)}, where one of view['legal'] was due."
        return Fault(problem, case_of(view, events), view, events)
    if {name: value for name, value in answer.items() if name != "uno"} in view["legal"]:
        try:
            return cast(Move, parse_command(answer))
        except msgspec.ValidationError:
            pass
    # The API takes more spellings of a move than the one in `legal`, so the rules have the last word.
    case = case_of(view, events) | {"steps": [answer | {"seat": view["seat"]}]}
    if reason := _refusal_in(case):
        shown = msgspec.json.encode(answer).decode()
        return Fault(f"returned {shown:.200}, which is not legal: {reason}", case, view, events)
    return cast(Move, parse_command(answer))


def _refusal_in(case: Json) -> str | None:
    if case["steps"][0].get("type") == "wait":
        return "`type` is not a move."
    verdict = referee.judge(case)
    if problems := verdict.get("problems") or ([verdict["error"]] if "error" in verdict else []):
        return str(problems[0]["message"])
    return None if verdict["results"] == [referee.OK] else f"{verdict['results'][0]}."
