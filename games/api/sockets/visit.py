"""One socket's stay at a match, as the database has it: who it is, that it is there, what it has seen."""

from games.api.sockets import handshake, roll_call
from games.api.sockets.stream import Stream
from games.engine.tagged import Tagged
from games.matches import presence
from games.matches.lobby import upkeep
from games.matches.refusals import RefusedError, TableRefusal


class Visit:
    """Whatever finds that the visitor may not see the match raises ``RefusedError``."""

    def __init__(self, scope: handshake.Scope, channel: str) -> None:
        self._scope, self._channel = scope, channel
        self._credentials, viewer = handshake.identify(scope)
        self.match_id = viewer.match.id
        self.visitor = handshake.visitor_of(scope, viewer)
        self.stream = Stream(viewer, handshake.wanted_after(scope))
        self._is_looking = True

    def check_in(self) -> list[Tagged]:
        self._renew()
        return self.stream.catch_up(self.stream.viewer)

    def catch_up(self, *, table_changed: bool = False) -> list[Tagged]:
        self._credentials, viewer = handshake.identify(self._scope)
        if viewer.user != self.stream.viewer.user:
            raise RefusedError(TableRefusal.NOT_FOUND)
        return self.stream.catch_up(viewer, table_changed=table_changed)

    @property
    def caller(self) -> roll_call.Caller:
        return roll_call.Caller(
            self._channel, self._credentials, self.match_id, self.stream.head.counting_since
        )

    def is_up_to_date(self, found: roll_call.Findings | None) -> bool:
        """If not, it is time to ``mend``. This reads no database."""
        stream = self.stream
        if found is None or stream.has_missed_something(found):
            return False
        return not (
            self._is_looking and presence.is_unnoted(found.match, stream.viewer.user, stream.head.seq)
        )

    def mend(self) -> list[Tagged]:
        self._note_seen()
        self._renew()
        return self.catch_up()

    def attend(self, looking: bool) -> None:
        # What was on the screen counts as seen, whether its tab is coming or going.
        self._is_looking |= looking
        self._note_seen()
        self._is_looking = looking
        self._renew()

    def leave(self) -> None:
        self._note_seen()
        presence.note_leaving(self.stream.viewer)
        presence.drop(self._channel)
        if (user := self.stream.viewer.user) and not self.stream.head.seq:
            upkeep.host_went_away(self.match_id, user)

    def _renew(self) -> None:
        presence.renew(self.stream.viewer, self._channel, looking=self._is_looking, visitor=self.visitor)

    def _note_seen(self) -> None:
        if self._is_looking:
            presence.note_seen(self.stream.viewer, self.stream.head.seq)
