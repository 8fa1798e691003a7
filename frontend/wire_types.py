"""The wire's msgspec types as TypeScript, for ``scripts/wire-types``.

Generators that go through JSON Schema describe what may be received, where a field with a default is
optional. The browser needs what is sent, where it is always there.
"""

import json
from typing import Any

from msgspec import NODEFAULT, Struct, inspect

from games.api import puzzle_wire, ranked_wire, replays, wire
from games.api.errors import Error
from games.api.sockets import messages
from games.api.sockets.personal.messages import PersonalMessage
from games.api.views.coaching import Hint, ReviewStatus
from games.api.views.practice import Retry
from games.api.views.seats import Seating
from games.engine.commands import SeatCommand
from games.engine.event_views import EventView
from games.engine.views import View
from games.matches.descriptions.catalogue import Catalogue, Option
from games.matches.lobby.rematches import RematchOffer
from games.records.entries import ViewerStamp
from games.records.highlights import Highlight
from games.records.timeline import Frame

# Whatever these hold is declared too.
_STRUCTS = (
    Catalogue,
    Highlight,
    Hint,
    puzzle_wire.Puzzle,
    puzzle_wire.PuzzleAnswer,
    ranked_wire.MatchRatings,
    ranked_wire.Ticket,
    RematchOffer,
    replays.Recap,
    replays.Timeline,
    Retry,
    ReviewStatus,
    Seating,
    ViewerStamp,
    wire.Match,
)
_UNIONS = {
    "SeatCommand": SeatCommand,
    "EventView": EventView,
    "ServerMessage": messages.ServerMessage,
    "PersonalMessage": PersonalMessage,
}
# Where the name would be unclear among the browser's globals, or is one of them.
_NAMES: dict[type, str] = {
    Highlight: "MatchHighlight",
    wire.Origin: "MatchOrigin",
    Error: "Refusal",
    Option: "RuleOption",
    wire.Message: "ChatMessage",
}
# Types from pages.d.ts, for fields that the server holds as plain dictionaries or the browser as one shape.
_FIELDS: dict[tuple[type, str], str] = {
    (messages.Update, "events"): "MatchEvent[]",
    (Frame, "events"): "MatchEvent[]",
    (Frame, "changes"): "Partial<View>",
    (puzzle_wire.PuzzleAnswer, "events"): "MatchEvent[]",
    (puzzle_wire.PuzzleAnswer, "solution"): "Command[] | null",
    (View, "legal"): "Command[]",
    (View, "legal_after_window"): "Command[]",
}
_PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.DateTimeType: "string",
    inspect.DateType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def source() -> str:
    writer = _Writer()
    for struct in _STRUCTS:
        writer.type_of(inspect.type_info(struct))
    named = {name: writer.type_of(inspect.type_info(union)) for name, union in _UNIONS.items()}
    declarations = [f"type {name} = {body};" for name, body in sorted((writer.bodies | named).items())]
    return "\n\n".join(["// Made by scripts/wire-types from the server's types. Do not edit.", *declarations])


class _Writer:
    def __init__(self) -> None:
        self.bodies: dict[str, str] = {}

    def type_of(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata(inner):
                return self.type_of(inner)
            case inspect.UnionType(members):
                return " | ".join(map(self.type_of, members))
            case inspect.LiteralType(values):
                return " | ".join(map(json.dumps, values))
            case inspect.EnumType(cls):
                return self._declare(cls, " | ".join(json.dumps(member.value) for member in cls))
            case inspect.CollectionType(item):
                return f"({self.type_of(item)})[]"
            case inspect.DictType(value_type=value):
                return f"Record<string, {self.type_of(value)}>"
            case inspect.StructType(cls, tag=tag):
                # A tagged struct is known by its tag, as in `EventOf<"passed">`.
                return self._object(kind) if tag else self._declare(cls, self._object(kind))
        return _PLAIN[type(kind)]

    def _object(self, struct: inspect.StructType) -> str:
        lines = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
        for field in struct.fields:
            mark = "?" if _may_be_left_out(field, struct.cls) else ""
            kind = _FIELDS.get((struct.cls, field.name)) or self.type_of(field.type)
            if mark and field.default is None:
                kind = kind.removesuffix(" | null")
            lines.append(f"{field.encode_name}{mark}: {kind}")
        return f"{{ {'; '.join(lines)} }}"

    def _declare(self, cls: type, body: str) -> str:
        name = _NAMES.get(cls, cls.__name__)
        if self.bodies.setdefault(name, body) != body:
            raise ValueError(f"Two types are called {name}. Give one of them another name in _NAMES.")
        return name


def _may_be_left_out(field: inspect.Field, struct: type[Struct]) -> bool:
    defaults: tuple[Any, ...] = (field.default, field.default_factory)
    is_unset_by_default = all(default is NODEFAULT for default in defaults)
    return not field.required and (struct.__struct_config__.omit_defaults or is_unset_by_default)
