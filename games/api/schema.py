"""Describing routes to drf-spectacular, with the wire's msgspec types as the one source of shapes."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema

from games.api import inputs
from games.api.errors import ErrorResponse
from games.engine.commands import SeatCommand
from games.engine.event_views import EventView
from games.engine.events import Event
from games.records.entries import Stamp, ViewerStamp

Schema = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Any])

_REF = "#/components/schemas/{name}"
_ERRORS = {
    400: "The request is malformed.",
    401: "The token is wrong, or one is needed.",
    403: "The caller may not do this.",
    404: "It does not exist, or is private.",
    409: "The rules or the state of the match refuse it.",
    415: "The body is not JSON.",
    429: "Too many requests; see `Retry-After`.",
    503: "The site is too busy; see `Retry-After`.",
}
# msgspec tells apart types of one name by their modules.
_MODULE_PREFIXES = {"games.engine.events.": "Stored", "games.engine.event_views.": ""}
_unions = {
    "Command": (inputs.Envelope, SeatCommand),
    "Event": (ViewerStamp, EventView),
    "StoredEvent": (Stamp, Event),
}
_structs: list[type] = []


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "accounts.tokens.BearerAuthentication"
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: Any) -> Schema:
        return {"type": "http", "scheme": "bearer"}


def ref(shape: type | str) -> Schema:
    """Refer to a struct, or by name to one of the unions above."""
    if isinstance(shape, type) and shape not in _structs:
        _structs.append(shape)
    return {"$ref": _REF.format(name=shape if isinstance(shape, str) else shape.__name__)}


def page_of(shape: type | str) -> Schema:
    properties = {"results": {"type": "array", "items": ref(shape)}, "next": {"type": ["string", "null"]}}
    return {"type": "object", "properties": properties, "required": list(properties)}


def documented(
    operation: str,
    answers: Schema | None,
    *,
    status: int = 200,
    media_type: str | None = None,
    body: Schema | None = None,
    query: type | None = None,
    parameters: Sequence[OpenApiParameter] = (),
) -> Callable[[Method], Method]:
    """Describe a route's method. Its docstring becomes the description."""
    responses: dict[Any, Any] = {
        code: OpenApiResponse(ref(ErrorResponse), text) for code, text in _ERRORS.items()
    }
    responses[status if answers else 204] = OpenApiResponse(answers, "Done.")
    responses = dict(sorted(responses.items()))
    if media_type:
        responses[status, media_type] = responses.pop(status)
    return extend_schema(
        operation_id=operation,
        request={"application/json": body} if body else None,
        parameters=[*parameters, *_query_parameters(query)],
        responses=responses,
    )


def add_components(result: Schema, **context: Any) -> Schema:
    """A post-processing hook: define everything that ``ref`` has referred to."""
    parts = [part for union in _unions.values() for part in union]
    schemas, components = msgspec.json.schema_components([*parts, *_structs], ref_template=_REF)
    for index, name in enumerate(_unions):
        components[name] = {"allOf": list(schemas[2 * index : 2 * index + 2])}
    components["Frame"]["properties"]["events"]["items"] = ref("Event")
    components["PuzzleAnswer"]["properties"]["events"]["items"] = ref("Event")
    components["Export"]["properties"]["events"]["items"] = ref("StoredEvent")
    text = json.dumps(components)
    for module, prefix in _MODULE_PREFIXES.items():
        text = text.replace(module, prefix)
    result["components"]["schemas"] = dict(sorted(json.loads(text).items()))
    return result


def _query_parameters(shape: type | None) -> list[OpenApiParameter]:
    if shape is None:
        return []
    definitions = msgspec.json.schema(shape, ref_template="{name}")["$defs"]
    parameters = []
    for name, schema in definitions[shape.__name__]["properties"].items():
        # Absence stands for null in a query string.
        given = next(option for option in schema.get("anyOf", [schema]) if option.get("type") != "null")
        parameters.append(OpenApiParameter(name, definitions.get(given.get("$ref"), given)))
    return parameters
