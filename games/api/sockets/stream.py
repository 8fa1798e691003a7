"""One viewer's place in a match, and the messages that bring them up to date."""

from datetime import timedelta

from django.utils import timezone

from games.api import wire
from games.api.sockets import messages
from games.api.sockets.roll_call import Findings
from games.chat.actions import messages_for
from games.engine.tagged import Tagged
from games.matches import circumstances, log, presence
from games.matches.access import Viewer
from games.matches.head import Head
from games.matches.models import Match
from games.records.entries import Entry, as_seen_by

# A move as recent as this is more likely about to arrive than lost.
_ON_ITS_WAY = timedelta(seconds=1)


class Stream:
    """Every method but ``follow`` and ``has_missed_something`` reads the database."""

    def __init__(self, viewer: Viewer, after: int) -> None:
        self.viewer = viewer
        self.head = Head(seq=after)
        self._circumstances = circumstances.Circumstances()
        self._seq_last_found = 0
        self._last_sent: dict[str, object] = {}

    def follow(self, entries: list[Entry]) -> list[Tagged] | None:
        """The update for newly published entries, or None if some were missed before them."""
        if entries[-1].seq <= self.head.seq:
            return []
        # At the start, seats are renumbered: the viewer must be looked up again before seeing a hand.
        if entries[0].seq != self.head.seq + 1 or not self.head.seq:
            return None
        self.head = log.follow(self.viewer.match.id, self.head, entries)
        update = self._update(entries)
        self._last_sent["clock"] = update.clock
        return [update]

    def has_missed_something(self, found: Findings) -> bool:
        match, head = found.match, self.head
        now = {
            "table": messages.Table(found.table),
            "presence": messages.Presence(*found.present),
            "clock": wire.clock_of(match, head, self._circumstances._replace(site=found.site)),
        }
        is_settled = timezone.now() - match.updated_at > _ON_ITS_WAY
        is_behind = head.seq < (match.seq if is_settled else self._seq_last_found)
        self._seq_last_found = match.seq
        lobby_changed = not head.seq and match.status != self.viewer.match.status
        return (
            is_behind
            or lobby_changed
            or any(self._last_sent.get(topic) != content for topic, content in now.items())
        )

    def catch_up(self, viewer: Viewer, *, table_changed: bool = False) -> list[Tagged]:
        """Whatever has changed since the last messages: the log, the table, who is connected."""
        # It is kept for as long as the socket is open.
        self.viewer, seen = viewer._replace(match=viewer.match.bare()), self.head.seq
        self.head = log.as_recent_as(viewer.match)
        self._circumstances = circumstances.of(viewer.match, self.head)
        update = self._update(log.read(viewer.match.id, seen, self.head.seq) if self.head.seq > seen else [])
        # Before there is a log, the seq stays 0 while the view and the status change.
        lobby = None if self.head.seq else (update.view, update.status)
        has_moved = (
            self._is_news("lobby", lobby) | self._is_news("clock", update.clock) or self.head.seq != seen
        )
        table = messages.Table(wire.table_of(viewer.match))
        return [
            *([update] if has_moved else []),
            *([table] if self._is_news("table", table) or table_changed else []),
            *self._presence_at(viewer.match),
        ]

    def presence(self) -> list[Tagged]:
        return self._presence_at(self.viewer.match)

    def chat(self, message_id: int) -> list[Tagged]:
        return [
            messages.Chat(wire.message_of(row)) for row in messages_for(self.viewer).filter(pk=message_id)
        ]

    def _presence_at(self, match: Match) -> list[Tagged]:
        message = messages.Presence(*presence.at(match))
        return [message] if self._is_news("presence", message) else []

    def _update(self, entries: list[Entry]) -> messages.Update:
        viewer, head = self.viewer, self.head
        return messages.Update(
            seq=head.seq,
            status=wire.status_of(viewer.match, head),
            events=[as_seen_by(viewer.seat, entry) for entry in entries],
            view=wire.view_for(viewer, head),
            clock=wire.clock_of(viewer.match, head, self._circumstances),
            now=timezone.now(),
        )

    def _is_news(self, topic: str, content: object) -> bool:
        is_news = topic not in self._last_sent or self._last_sent[topic] != content
        self._last_sent[topic] = content
        return is_news
