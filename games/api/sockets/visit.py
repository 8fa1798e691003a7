"""One socket's stay at a match: who it is, and what it has been told."""

import asyncio

from games.api.sockets.handshake import Handshake
from games.api.sockets.outlet import Outlet, Send
from games.api.sockets.roll_call import Caller
from games.api.sockets.stream import Told
from games.matches.queries.access import Viewer


class Visit(Outlet):
    def __init__(self, handshake: Handshake, send: Send) -> None:
        super().__init__(send, handshake.language)
        self.handshake = handshake
        # None until it has been let in.
        self.viewer: Viewer | None = None
        # Unset while the viewer awaits a roll call. Until then it is told nothing, and its commands wait.
        self.is_vouched_for = asyncio.Event()
        self.told = Told(handshake.after)
        self._is_looking = True
        self._seen = 0

    @property
    def caller(self) -> Caller:
        self._note_seen()
        return Caller(self._channel, self.handshake, self.viewer, self._is_looking, self._seen)

    def attend(self, looking: bool) -> None:
        # What was on the screen counts as seen, whether its tab is coming or going.
        self._is_looking |= looking
        self._note_seen()
        self._is_looking = looking

    async def close(self, code: int) -> None:
        await super().close(code)
        self.is_vouched_for.set()

    def _note_seen(self) -> None:
        # Until its first update, it has only the client's word for the seq.
        if self._is_looking and self.told.outside_log:
            self._seen = self.told.seq
