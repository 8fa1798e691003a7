"""What a turn has left unfinished."""

from msgspec import Struct


class UnoWindow(Struct, frozen=True):
    seat: int
    catchable: bool


class Progress(Struct, frozen=True):
    """What the seat on turn has done so far this turn. Everyone sees all of it."""

    has_drawn: bool = False
    in_run: bool = False  # it has promised another card of the top card's number
    has_flipped: bool = False  # and still has a color to name
    has_matched: bool = False
    has_passed: bool = False  # and still has bonuses to place
    bonuses: int = 0
    has_called: bool = False


NO_PROGRESS = Progress()
