"""A match as this process knows it, and its messages, each built once for all who see the same."""

from dataclasses import dataclass
from datetime import UTC, datetime

from games.api import wire
from games.api.sockets import messages
from games.api.sockets.roll_call import Findings
from games.matches import log
from games.matches.log.head import Head
from games.matches.queries.access import Viewer
from games.records.entries import Entry, as_seen_by


@dataclass(slots=True)
class Told:
    """What one socket has been sent. ``outside_log`` is what else its last update depended on."""

    seq: int
    seat: int | None = None
    outside_log: object = None
    table: str = ""
    presence: str = ""


class Stream:
    """It reads no database. It has no news before its first ``refresh``."""

    def __init__(self) -> None:
        self.head = Head()
        # By seq: those that some socket may not have had, and those that came after a gap.
        self._entries: dict[int, Entry] = {}
        self._updates: dict[tuple[int | None, int], str] = {}

    @property
    def has_gap(self) -> bool:
        """Some entries cannot be followed without a ``refresh``."""
        return max(self._entries, default=0) > self.head.seq

    def follow(self, entries: list[Entry]) -> None:
        self._entries |= {entry.seq: entry for entry in entries}
        # The start renumbers the seats and settles the clock, so it is never merely followed.
        if self.head.seq:
            self._advance()

    def refresh(self, found: Findings) -> None:
        self._match, self._circumstances = found.match, found.circumstances
        self._tables = {
            language: messages.as_text(messages.Table(table)) for language, table in found.tables.items()
        }
        self._presence = messages.as_text(messages.Presence(*found.present))
        if found.head.seq >= self.head.seq:
            self.head = found.head
        self.follow(found.entries)
        self._note_change()

    def news_for(self, viewer: Viewer, language: str, told: Told) -> list[str]:
        """Whatever differs from ``told``, which is brought up to date."""
        # A seat number from before the start may be somebody else's now.
        if self.head.seq and not viewer.match.seq:
            return []
        news, table = [], self._tables.get(language, told.table)
        clocks = self._clock, self._time_limit
        outside_log = clocks, None if self.head.seq else (self.head, self._match.status, viewer.seat)
        seat = viewer.seat_in(self.head)
        if (told.seq, told.seat, told.outside_log) != (self.head.seq, seat, outside_log):
            news.append(self._update(viewer, told.seq))
        if told.table != table:
            news.append(table)
        if told.presence != self._presence:
            news.append(self._presence)
        told.seq, told.seat, told.outside_log = self.head.seq, seat, outside_log
        told.table, told.presence = table, self._presence
        return news

    def forget_the_past(self) -> None:
        """For when every socket is up to date."""
        self._entries = {seq: entry for seq, entry in self._entries.items() if seq > self.head.seq}
        self._updates.clear()

    def _advance(self) -> None:
        following: list[Entry] = []
        while entry := self._entries.get(self.head.seq + len(following) + 1):
            following.append(entry)
        if following:
            self.head = log.follow(self._match.id, self.head, following)
            self._note_change()

    def _note_change(self) -> None:
        self._clock = wire.clock_of(self._match, self.head, self._circumstances)
        self._time_limit = wire.time_limit_of(self.head, self._circumstances)
        self._updates.clear()

    def _update(self, viewer: Viewer, after: int) -> str:
        # By the log, since word that a seat has changed hands may come late, or be lost.
        seat, head = viewer.seat_in(self.head), self.head
        if (text := self._updates.get((seat, after))) is None:
            entries = [self._entries[seq] for seq in range(after + 1, head.seq + 1)]
            update = messages.Update(
                seq=head.seq,
                status=wire.status_of(self._match, head),
                events=[as_seen_by(seat if each.seq >= viewer.since else None, each) for each in entries],
                view=wire.view_for(viewer, head),
                clock=self._clock,
                time_limit=self._time_limit,
                now=datetime.now(UTC),
            )
            text = self._updates[seat, after] = messages.as_text(update)
        return text
