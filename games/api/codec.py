"""JSON in and out of DRF through msgspec, which the socket uses too."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer

from games.matches.refusals import RefusedError, invalid

MAX_REQUEST_BYTES = 64 * 1024


def decode(raw: bytes | str) -> Any:
    if len(raw) > MAX_REQUEST_BYTES:
        raise too_large(MAX_REQUEST_BYTES)
    try:
        return msgspec.json.decode(raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as problem:
        raise invalid(_("That is not valid JSON: %(problem)s") % {"problem": problem}) from problem


def too_large(most: int) -> RefusedError:
    return invalid(
        ngettext("A request may be %(most)d byte at most.", "A request may be %(most)d bytes at most.", most)
        % {"most": most}
    )


def encode(data: object) -> bytes:
    # The hook renders lazy translations.
    return msgspec.json.encode(data, enc_hook=str)


def as_plain_data(data: object) -> Any:
    """For a page's ``json_script``, which knows nothing of msgspec."""
    return msgspec.json.decode(encode(data))


class Parser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return decode(stream.read(MAX_REQUEST_BYTES + 1))


class Renderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else encode(data)
