"""What a seat, or the server, may ask of a match."""

from typing import Annotated, Any, TypeAlias, get_args

import msgspec
from msgspec import Meta

from games.engine.cards import FACES, Card, Color, is_wild
from games.engine.events import AbortReason
from games.engine.tagged import Tagged


class Play(Tagged, frozen=True, omit_defaults=True):
    card: Card
    color: Color | None = None
    target: int | None = None
    uno: bool = False

    def __post_init__(self) -> None:
        if self.card not in FACES:
            raise ValueError("`card` is not a card; cards are written like R7, GS or W4")


class Draw(Tagged, frozen=True):
    """Draw on an ordinary turn, or accept a pending penalty."""


class Pass(Tagged, frozen=True):
    """End the turn after a draw."""


class Challenge(Tagged, frozen=True):
    """Call the latest Wild Draw Four a bluff."""


class ChooseColor(Tagged, frozen=True):
    """Name the color of an opening wild."""

    color: Color


class CallUno(Tagged, frozen=True):
    """Call UNO late, while one's window is still open."""


class Catch(Tagged, frozen=True):
    target: int


class AddEntropy(Tagged, frozen=True):
    """Mix one's own randomness into every shuffle of the match."""

    value: Annotated[str, Meta(pattern="^[0-9a-fA-F]{32}$", max_length=32)]


class Resign(Tagged, frozen=True):
    """Forfeit the match."""


class TakeSeat(Tagged, frozen=True):
    """Take one's hand back from the stand-in."""


class Pause(Tagged, frozen=True):
    """Stop play and the clock at a casual live table."""


class Resume(Tagged, frozen=True):
    """End a pause."""


class Deal(Tagged, frozen=True):
    """Deal the next round."""


class AdvanceWindow(Tagged, frozen=True):
    """Time has passed in the UNO window: end its grace, or close it."""


class TimeOut(Tagged, frozen=True):
    """The clock of the seat on turn has run out."""


class EndPause(Tagged, frozen=True):
    """A pause has lasted as long as one may."""


class ExtendClock(Tagged, frozen=True):
    """Give the seat on turn more time."""

    seconds: int


class Abort(Tagged, frozen=True):
    """End the match with no result."""

    reason: AbortReason


class Annul(Tagged, frozen=True):
    """Make a finished ranked match count for no rating."""


TurnMove: TypeAlias = Play | Draw | Pass | Challenge | ChooseColor
Move: TypeAlias = TurnMove | CallUno | Catch
TableCommand: TypeAlias = AddEntropy | Resign | TakeSeat | Pause | Resume
SeatCommand: TypeAlias = Move | TableCommand
ServerCommand: TypeAlias = Deal | AdvanceWindow | TimeOut | EndPause | ExtendClock | Abort | Annul

_BY_TYPE = {shape.__struct_config__.tag: shape for shape in get_args(SeatCommand)}


def parse_command(data: object) -> SeatCommand:
    """Read a decoded JSON command, or raise ``msgspec.ValidationError``.

    >>> parse_command({"type": "play", "card": "R7", "color": "ignored", "target": "too"})
    Play(card='R7', color=None, target=None, uno=False)
    """
    shape: Any = SeatCommand
    if isinstance(data, dict) and isinstance(data.get("type"), str):
        # msgspec would work out the whole union afresh for every command.
        shape = _BY_TYPE.get(data["type"], shape)
        data = data | _ignored_fields(data) if shape is Play else data
    command: SeatCommand = msgspec.convert(data, shape)
    return command


def _ignored_fields(play: dict[str, object]) -> dict[str, None]:
    """A color or target that cannot apply is no error. The rules refuse a card that lacks one."""
    card = play.get("card")
    applies = {
        "color": isinstance(card, str) and card in FACES and is_wild(card),
        "target": type(play.get("target")) is int,
    }
    return {field: None for field, does in applies.items() if not does}
