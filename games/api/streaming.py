"""An answer of any length, made one piece at a time."""

from collections.abc import AsyncIterator, Iterable

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse

from games.api import codec
from groundwork.waiting import stand_aside

JSON_LINES = "application/x-ndjson"


class JsonLinesRenderer(codec.Renderer):
    """So that a client may ask for this type by name. All that is rendered is an error, as one line."""

    media_type = JSON_LINES
    format = "ndjson"


class JsonLinesResponse(StreamingHttpResponse):
    def __init__(self, documents: Iterable[object], filename: str) -> None:
        super().__init__(
            (codec.encode(document) + b"\n" for document in documents),
            content_type=JSON_LINES,
            headers={"Content-Disposition": f'attachment; filename="{filename}"'},
        )

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """Django's own makes a list of all the pieces first."""
        pieces = iter(self)

        @sync_to_async
        def next_piece() -> bytes | None:
            try:
                return next(pieces, None)
            finally:
                # The client may be slow to take it.
                stand_aside()

        while (piece := await next_piece()) is not None:
            yield piece
