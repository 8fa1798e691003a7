"""The base of commands and events: immutable, and named in JSON by a ``type`` field."""

import re

from msgspec import Struct


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Struct, frozen=True, tag_field="type", tag=_snake_case):
    pass
