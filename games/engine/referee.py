"""Playing a described position through the rules, step by step."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from games.engine.commands import AdvanceWindow, CallTime, Move, parse_command
from games.engine.decide import Decision, decide, decide_for_server
from games.engine.evolve import fold
from games.engine.options import Rules
from games.engine.positions import ImpossibleStartError, Position, StackedDeal
from games.engine.refusals import FOREIGN, Refusal
from games.engine.state import State
from games.engine.table import time_limit
from games.engine.table.uno_call import seconds_until_advance

OK = "ok"
INVALID = "invalid"


class _InvalidStepError(ValueError):
    pass


class _Case(Struct):
    start: dict[str, Any]
    rules: Rules = Rules()
    steps: list[Any] = []


class _Wait(Struct):
    type: Literal["wait"]
    seconds: Annotated[float, Meta(ge=0)]


class _Mover(Struct):
    seat: int


class Referee:
    """A state, and the only times that pass for it: the UNO window, and the match's minutes."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._waited = 0.0
        self._seconds_left = 60.0 * state.rules.minutes

    def move(self, seat: int, move: Move) -> Decision:
        return self._accept(decide(self.state, seat, move))

    def wait(self, seconds: float) -> None:
        # Rounded, so that fifteen waits of 0.1 s make the 1.5 s that they look like.
        waited = round(self._waited + seconds, 6)
        while (needed := seconds_until_advance(self.state)) is not None and waited >= needed:
            waited -= needed
            self._accept(decide_for_server(self.state, AdvanceWindow()))
        self._seconds_left = round(self._seconds_left - seconds, 6)
        if self._seconds_left <= 0 and time_limit.is_running(self.state):
            self._accept(decide_for_server(self.state, CallTime()))
        self._waited = waited

    def _accept(self, decision: Decision) -> Decision:
        if not isinstance(decision, Refusal):
            self.state = fold(decision, self.state)
            self._waited = 0.0
        return decision


def judge(data: object) -> dict[str, Any]:
    """Play one decoded JSON case and describe where it ends."""
    try:
        case = msgspec.convert(data, _Case)
        shape: Any = StackedDeal if "deck" in case.start else Position
        start = msgspec.convert(case.start, shape)
        referee = Referee(start.set_up(case.rules))
    except (msgspec.ValidationError, ImpossibleStartError) as problem:
        return error(str(problem))
    results, problems = [], []
    for number, step in enumerate(case.steps):
        try:
            results.append(_take_step(referee, step))
        except (msgspec.ValidationError, _InvalidStepError) as problem:
            results.append(INVALID)
            problems.append({"step": number, "message": str(problem)})
    return {"results": results} | _described(referee.state) | ({"problems": problems} if problems else {})


def error(message: str) -> dict[str, Any]:
    return {"error": {"code": INVALID, "message": message}}


def _described(state: State) -> dict[str, Any]:
    box = state.rules.box
    description: dict[str, Any] = {
        "hands": state.hands,
        "top": state.top,
        "color": state.color,
        "turn": state.turn,
        "direction": state.direction,
        "penalty": state.penalty.count if state.penalty else 0,
        "draw_count": len(state.draw_pile),
        "scores": state.scores,
        "round_winner": state.round_result.winner if state.round_result else None,
        "winners": state.winners,
    }
    if box.is_two_sided:
        description["side"] = state.side
    if box.layout == "row":
        description["row"] = state.row
    if box.hand_limit or state.rules.play_on:
        description["out"] = state.out
    if state.rules.minutes:
        description["last_turns"] = state.last_turns
    return description


def _take_step(referee: Referee, step: object) -> str:
    if isinstance(step, dict) and step.get("type") == "wait":
        referee.wait(msgspec.convert(step, _Wait).seconds)
        return OK
    seat, command = msgspec.convert(step, _Mover).seat, parse_command(step)
    if seat not in referee.state.seats:
        raise _InvalidStepError("`seat` is not a seat.")
    if not isinstance(command, Move):
        raise _InvalidStepError("`type` is not a move.")
    decision = referee.move(seat, command)
    if not isinstance(decision, Refusal):
        return OK
    if decision in FOREIGN:
        raise _InvalidStepError(f"{FOREIGN[decision]} is not part of {referee.state.rules.box.name}.")
    return decision
