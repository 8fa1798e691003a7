"""The tutorial's match, move by move. The learner has seat 0 and the tutor seat 1."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from games.engine import commands as cmd
from games.engine.cards import Color
from games.engine.events import PositionSet
from games.engine.options import Rules
from games.engine.positions import Position
from games.engine.state import State
from games.engine.taking_up import position_of

RULES = Rules(target=0)
_HANDS = (("R2", "G7", "B3", "B8"), ("R7", "G4", "B5", "W4"))
_TOP = "R5"
# The learner's wild, and what the tutor draws when caught. The blue card makes its Draw Four a bluff.
_FIRST_DRAWN = ("W", "B1", "Y9")
_BLUE = Color.BLUE


class Cue(NamedTuple):
    """What anyone at the table can see, and enough to tell each moment of the script from the others."""

    hand_sizes: tuple[int, ...]
    color: Color | None
    in_window: bool = False


LESSONS: dict[Cue, tuple[str, tuple[cmd.Move, ...]]] = {
    Cue((4, 4), Color.RED): ("color", (cmd.Play("R2"),)),
    Cue((3, 3), Color.RED): ("number", (cmd.Play("G7"),)),
    Cue((2, 2), Color.GREEN): ("draw", (cmd.Draw(),)),
    Cue((3, 2), Color.GREEN): ("wild", (cmd.Play("W", _BLUE),)),
    Cue((2, 1), _BLUE, in_window=True): ("catch", (cmd.Catch(1),)),
    Cue((2, 3), _BLUE): ("call", (cmd.Play("B3"), cmd.Play("B8"))),
    Cue((1, 3), _BLUE, in_window=True): ("late_call", (cmd.CallUno(),)),
    Cue((1, 2), _BLUE): ("challenge", (cmd.Challenge(),)),
    Cue((1, 6), _BLUE): ("go_out", (cmd.Play("B3"), cmd.Play("B8"))),
}
_REPLIES = {
    Cue((3, 4), Color.RED): cmd.Play("R7"),
    Cue((2, 3), Color.GREEN): cmd.Play("G4"),
    Cue((2, 2), _BLUE): cmd.Play("B5", uno=False),
    Cue((1, 3), _BLUE): cmd.Play("W4", _BLUE),
}


def opening() -> PositionSet:
    rest = Counter(RULES.box.decks["light"]) - Counter([*_HANDS[0], *_HANDS[1], _TOP, *_FIRST_DRAWN])
    return position_of(Position(_HANDS, (_TOP,), (*_FIRST_DRAWN, *rest.elements())).set_up(RULES))


def is_asked_for(state: State, move: cmd.Move) -> bool:
    """With or without the call, since forgetting it has a lesson of its own."""
    _name, moves = LESSONS.get(_cue_of(state), ("", ()))
    return (replace(move, uno=False) if isinstance(move, cmd.Play | cmd.Draw) else move) in moves


def reply(state: State) -> cmd.Move | None:
    return _REPLIES.get(_cue_of(state))


def _cue_of(state: State) -> Cue:
    return Cue(tuple(map(len, state.hands)), state.color, state.window is not None)
