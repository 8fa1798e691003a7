"""The exported file. docs/events.md specifies it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict, replace

from games.engine.options import MAX_CARD_TEXT, MAX_SEATS
from games.records import json_text
from games.records.entries import Stamp
from games.records.json_text import UnreadableError

FORMAT: Final = "wildcall-match"
VERSION: Final = 1
# A deal, which is the largest event, is under half of this however it is indented.
_MAX_PART_BYTES = 16 * 1024

SeatKind = Literal["player", "guest", "bot_account", "bot"]


class ExportedSeat(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    kind: SeatKind
    level: str | None


class ExportedHolder(ExportedSeat):
    """Someone who held ``seat`` before it changed hands, in event ``until``."""

    seat: int
    until: int


class Export(Struct, kw_only=True):
    """``events`` is the whole log, secrets included, and ``seq`` is how many there are."""

    format: Literal["wildcall-match"]
    version: Literal[1]
    id: str
    created_at: datetime
    turn_seconds: int | None
    seats: Annotated[list[ExportedSeat], Meta(max_length=MAX_SEATS)]
    former_holders: list[ExportedHolder] = []
    card_texts: Annotated[list[Annotated[str, Meta(max_length=MAX_CARD_TEXT)]], Meta(max_length=3)]
    seq: int
    events: Sequence[dict[str, Any]]


class _Events(Sequence[dict[str, Any]]):
    """Each is decoded when it is asked for. All at once, junk would take up to forty times its size."""

    def __init__(self, parts: list[Raw]) -> None:
        self._parts = parts

    def __len__(self) -> int:
        return len(self._parts)

    def __getitem__(self, index: Any) -> Any:
        return _Events(self._parts[index]) if isinstance(index, slice) else _decode(self._parts[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


class _Stamps(Struct):
    events: list[Stamp]


class _Log(Struct):
    events: list[Raw]


_Parts = msgspec.defstruct(
    "_Parts", [(name, Raw, Raw()) for name in Export.__struct_fields__ if name != "events"]
)


def read(raw: bytes) -> Export:
    """Read a file's outline, or raise ``UnreadableError``. Its events are for ``verify`` to judge."""
    text = json_text.as_utf8(raw)
    outline = _outline_of(text)
    if outline.get("format") != FORMAT:
        raise UnreadableError("It is not a match exported from Wildcall.")
    _require_known(outline.get("version"))
    try:
        export = msgspec.convert(outline | {"events": []}, Export)
        # This stops at the first item that is no event, where the next line would list millions of `{}`.
        json_text.parse(text, _Stamps)
        return replace(export, events=_Events(json_text.parse(text, _Log).events))
    except msgspec.ValidationError as problem:
        raise _damaged(problem) from None


def _outline_of(text: bytes) -> dict[str, Any]:
    try:
        parts = asdict(json_text.parse(text, _Parts))
    except msgspec.ValidationError:
        return {}
    return {name: _decode(part) for name, part in parts.items() if part}


def _require_known(version: object) -> None:
    if not isinstance(version, int):
        found = msgspec.json.encode(version).decode()
        raise UnreadableError(f"Its `version` must be a whole number with no quotes, not {found:.20}.")
    if version != VERSION:
        raise UnreadableError(f"Its format version is {version!s:.20}, and this Wildcall reads {VERSION}.")


def _decode(part: Raw) -> Any:
    if len(part) > _MAX_PART_BYTES:
        raise _damaged(f"a field or event in it is larger than {_MAX_PART_BYTES // 1024} KiB")
    try:
        return json_text.parse(bytes(part), object)
    except msgspec.ValidationError as problem:
        raise _damaged(problem) from None


def _damaged(problem: object) -> UnreadableError:
    return UnreadableError(f"It is damaged: {' '.join(str(problem).split()):.200}.")
