"""What a seat, or the server, may ask of a match."""

from typing import Annotated, Any, TypeAlias, get_args

import msgspec
from msgspec import Meta, field

from games.engine.cards import Card, Cards, Color
from games.engine.editions import EDITIONS
from games.engine.events import AbortReason
from games.engine.tagged import Tagged


class Play(Tagged, frozen=True, omit_defaults=True):
    card: Card
    color: Color | None = None
    target: int | None = None
    uno: bool = False
    more: bool = False

    def __post_init__(self) -> None:
        _require_card("card", self.card)


class Draw(Tagged, frozen=True, omit_defaults=True):
    """Draw, or press the launcher, on an ordinary turn; or accept a pending penalty."""

    uno: bool = False


class Pass(Tagged, frozen=True, omit_defaults=True):
    """End the turn after a draw, or stop matching the row."""

    uno: bool = False


class MatchRow(Tagged, frozen=True, omit_defaults=True, tag="match"):
    """Match a card of the row with one card of the hand, or with two that add up to it."""

    card: Card
    cards: Annotated[Cards, Meta(min_length=1, max_length=2)] = field(name="with")
    uno: bool = False

    def __post_init__(self) -> None:
        _require_card("card", self.card)
        for card in self.cards:
            _require_card("with", card)


class Place(Tagged, frozen=True, omit_defaults=True):
    """Lay a card in the row."""

    card: Card
    uno: bool = False

    def __post_init__(self) -> None:
        _require_card("card", self.card)


class Challenge(Tagged, frozen=True):
    """Call the card behind a pending penalty a bluff."""


class ChooseColor(Tagged, frozen=True):
    """Name the color for a wild that came without one."""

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


class CallTime(Tagged, frozen=True):
    """The match's minutes have run out."""


class SeatStandIn(Tagged, frozen=True):
    """Have a stand-in play for an absent person, where there is no clock to run out."""

    seat: int


class HandOver(Tagged, frozen=True):
    """At a casual table, give a seat to a house ``bot`` or to another person."""

    seat: int
    bot: bool


class EndPause(Tagged, frozen=True):
    """A pause has lasted as long as one may."""


class ExtendClock(Tagged, frozen=True):
    """Give the seat on turn more time."""

    seconds: int


class Abort(Tagged, frozen=True):
    """End the match with no result."""

    reason: AbortReason


class Annul(Tagged, frozen=True):
    """Make a finished match count for no rating and no standings."""


TurnMove: TypeAlias = Play | Draw | Pass | Challenge | ChooseColor | MatchRow | Place
Move: TypeAlias = TurnMove | CallUno | Catch
TableCommand: TypeAlias = AddEntropy | Resign | TakeSeat | Pause | Resume
SeatCommand: TypeAlias = Move | TableCommand
ServerCommand: TypeAlias = (
    Deal
    | AdvanceWindow
    | TimeOut
    | CallTime
    | SeatStandIn
    | HandOver
    | EndPause
    | ExtendClock
    | Abort
    | Annul
)

_BY_TYPE = {shape.__struct_config__.tag: shape for shape in get_args(SeatCommand)}


def parse_command(data: object) -> SeatCommand:
    """Read a decoded JSON command, or raise ``msgspec.ValidationError``.

    >>> parse_command({"type": "play", "card": "R7", "color": "ignored", "target": "too"})
    Play(card='R7', color=None, target=None, uno=False, more=False)
    """
    shape: Any = SeatCommand
    if isinstance(data, dict) and isinstance(data.get("type"), str):
        # msgspec would work out the whole union afresh for every command.
        shape = _BY_TYPE.get(data["type"], shape)
        ignored = _ignored_fields(shape, data)
        data = {name: value for name, value in data.items() if name not in ignored}
    command: SeatCommand = msgspec.convert(data, shape)
    return command


def _ignored_fields(shape: object, data: dict[str, object]) -> list[str]:
    """A field that cannot apply is no error. The rules refuse a card that lacks a color or a target."""
    applies = {}
    if shape is Play:
        applies["color"] = _names_color(data.get("card"))
        applies["target"] = type(data.get("target")) is int
    elif shape in (Draw, Pass):
        applies["uno"] = data.get("uno") is True
    return [name for name, does in applies.items() if not does]


def _names_color(card: object) -> bool:
    faces = (edition.printed.get(card) for edition in EDITIONS.values() if isinstance(card, str))
    return any(face and face.names_color for face in faces)


def _require_card(name: str, card: Card) -> None:
    """Of any edition. Whether it is of the one being played is for the rules."""
    for edition in EDITIONS.values():
        if card in edition.printed:
            return
    raise ValueError(f"`{name}` is not a card; cards are written like R7, GS or W4")
