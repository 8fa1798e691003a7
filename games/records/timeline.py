"""A match cut into moves, each with the view that it leads to, so that a client can step with no rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import UNSET, Struct, structs

from games.engine import events as ev
from games.engine.evolve import UNSTARTED, fold
from games.engine.state import State
from games.engine.views import past_view
from games.records.entries import Entry, as_seen_by

# Nothing that a viewer would notice as a step of its own.
_QUIET = (ev.EntropyAdded, ev.UnoGraceEnded, ev.UnoWindowClosed)


class Frame(Struct):
    """``changes`` holds the fields of the view that differ from the frame before; the first holds all."""

    seq: int
    events: list[dict[str, Any]]
    changes: dict[str, Any]


def frames(
    entries: Sequence[Entry], seat: int | None, *, hands_open: bool, state: State = UNSTARTED, since: int = 0
) -> list[Frame]:
    """What came before event ``since`` is as a spectator saw it."""

    def seat_at(entry: Entry) -> int | None:
        return seat if entry.seq >= since else None

    result = []
    shown: dict[str, Any] = {}
    for move in _moves(entries):
        state = fold((entry.event for entry in move), state)
        view = structs.asdict(past_view(state, seat_at(move[-1]), hands_open=hands_open))
        changes = {name: value for name, value in view.items() if shown.get(name, UNSET) != value}
        result.append(Frame(move[-1].seq, [as_seen_by(seat_at(entry), entry) for entry in move], changes))
        shown = view
    return result


def _moves(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    move: list[Entry] = []
    for _, group in groupby(entries, key=lambda entry: entry.at):
        command = list(group)
        if move and not all(isinstance(entry.event, _QUIET) for entry in command):
            yield move
            move = []
        move += command
    if move:
        yield move
