"""Serving static files that never change from memory, since a first visit to a table asks for dozens."""

from typing import Any

from wildcall.serving.gate import Application

_ASKS_FOR_PART = {b"range", b"if-none-match", b"if-modified-since"}


class KeptFiles:
    def __init__(self, application: Application) -> None:
        self._application = application
        # Only this version's files are marked immutable, so there are as many as there are files.
        self._answers: dict[tuple[str, bytes], list[Any]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"]) if scope["path"].startswith("/static/") else None
        if headers is None or scope["method"] != "GET" or _ASKS_FOR_PART & headers.keys():
            await self._application(scope, receive, send)
            return
        encoding = b"gzip" if b"gzip" in headers.get(b"accept-encoding", b"") else b"identity"
        # One answer serves everyone, so it must not depend on how the first to ask spelled this header.
        scope = scope | {"headers": list((headers | {b"accept-encoding": encoding}).items())}
        key = scope["path"], encoding
        for message in self._answers.get(key) or await self._ask(key, scope, receive):
            await send(message)

    async def _ask(self, key: tuple[str, bytes], scope: Any, receive: Any) -> list[Any]:
        answer: list[Any] = []

        async def note(message: Any) -> None:
            answer.append(message)

        await self._application(scope, receive, note)
        is_whole = len(answer) > 1 and not answer[-1].get("more_body")
        if is_whole and b"immutable" in dict(answer[0]["headers"]).get(b"Cache-Control", b""):
            self._answers[key] = answer
        return answer
