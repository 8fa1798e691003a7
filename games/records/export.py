"""The exported file. docs/events.md specifies it."""

from datetime import datetime
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct

from games.engine.options import MAX_CARD_TEXT, MAX_SEATS
from games.records import json_text
from games.records.json_text import UnreadableError

FORMAT: Final = "wildcall-match"
VERSION: Final = 1

SeatKind = Literal["player", "guest", "bot_account", "bot"]


class ExportedSeat(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    kind: SeatKind
    level: str | None


class Export(Struct, kw_only=True):
    """``events`` is the whole log, secrets included, and ``seq`` is how many there are."""

    format: Literal["wildcall-match"]
    version: Literal[1]
    id: str
    created_at: datetime
    turn_seconds: int | None
    seats: Annotated[list[ExportedSeat], Meta(max_length=MAX_SEATS)]
    card_texts: Annotated[list[Annotated[str, Meta(max_length=MAX_CARD_TEXT)]], Meta(max_length=3)]
    seq: int
    events: list[dict[str, Any]]


class _Label(Struct):
    format: Any = None
    version: Any = None


def read(raw: bytes) -> Export:
    """Read a file's outline, or raise ``UnreadableError``. Its events are for ``verify`` to judge."""
    text = json_text.decode_text(raw)
    try:
        label = json_text.parse(text, _Label)
    except msgspec.ValidationError:
        label = _Label()
    if label.format != FORMAT:
        raise UnreadableError("It is not a match exported from Wildcall.")
    if label.version != VERSION:
        raise UnreadableError(
            f"Its format version is {label.version!r:.20}, and this Wildcall reads {VERSION}."
        )
    try:
        return json_text.parse(text, Export)
    except msgspec.ValidationError as problem:
        raise UnreadableError(f"It is damaged: {problem}.") from None
