"""Judging a file that anyone may have sent, at a cost that depends on how much of it is sound."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from games.engine.evolve import fold
from games.engine.state import State
from games.records import export, timeline
from games.records.export import Export
from games.records.json_text import UnreadableError
from games.records.verify import FaultError, verify


class Replay(NamedTuple):
    """Small or ready to send, so that the process which receives it has little left to do."""

    without_events: Export
    start: State
    frames_json: bytes


def replay(raw: bytes, seat: int | None) -> Replay | str:
    """The match from ``seat``, if it has that seat; or why the file cannot be replayed."""
    try:
        exported = export.read(raw)
        entries = verify(exported)
    except (UnreadableError, FaultError) as problem:
        return str(problem)
    has_seat = seat is None or seat < len(exported.seats)
    frames = timeline.frames(entries, seat, hands_open=True) if has_seat else []
    return Replay(replace(exported, events=[]), fold([entries[0].event]), msgspec.json.encode(frames))
