"""The floor: an ASGI application that sends each message to every socket on the same path."""

from collections import defaultdict
from typing import Any

from wildcall.serving import interpreter

# As in the product, so that it has no head start.
interpreter.shorten_pauses()
_rooms: defaultdict[str, list[Any]] = defaultdict(list)


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    (room := _rooms[scope["path"]]).append(send)
    while (message := await receive())["type"] == "websocket.receive":
        for to_member in room:
            await to_member({"type": "websocket.send", "text": message["text"]})
    room.remove(send)
