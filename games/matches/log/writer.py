"""The one writer. People, bots, timers and hosts all change a match through this module.

Nothing is locked while deciding. The unique ``(match, seq)`` settles a race, and the loser catches
up from the log and decides again.
"""

import hashlib
import secrets
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.db import IntegrityError

from games.engine.commands import Move, SeatCommand, ServerCommand, TurnMove
from games.engine.decide import Decision, decide, decide_for_server, start_match
from games.engine.events import Event, MatchStarted
from games.engine.options import Pace
from games.engine.refusals import Refusal
from games.matches import log, signals
from games.matches.log.head import Head
from games.matches.log.storing import Append, store
from games.matches.models import Match, Seat
from games.matches.practice import script
from games.matches.queries.access import Viewer, with_seats
from games.matches.queries.seat_names import seat_names
from games.matches.refusals import RefusedError, TableRefusal, at_table

Decider = Callable[[Head], Decision | TableRefusal]


class Submission(NamedTuple):
    """A player's command. ``seen`` is the last seq that they had seen."""

    viewer: Viewer
    command: SeatCommand
    command_id: str
    seen: int | None = None

    @property
    def key(self) -> str:
        seat, since = self.viewer.require_seat(), self.viewer.since
        # Each of a seat's holders has ids of their own.
        holder = f"{seat}@{since}" if since else seat
        # Hashed, because an id is text from a client and the log can never be edited.
        return hashlib.sha256(f"{holder}:{self.command_id}".encode()).hexdigest()[:32]

    def decide(self, head: Head) -> Decision | TableRefusal:
        if self.viewer.seat_in(head) is None:
            return TableRefusal.NOT_SEATED
        if self.seen is not None and self.seen < head.turn_seq and isinstance(self.command, TurnMove):
            return TableRefusal.STALE
        decision = decide(head.state, self.viewer.require_seat(), self.command)
        # The rules speak first, since why a card does not fit is worth learning too.
        if head.state.tutorial and isinstance(decision, list) and isinstance(self.command, Move):
            return decision if script.is_asked_for(head.state, self.command) else TableRefusal.NOT_THE_LESSON
        return decision


def open_log(match: Match, seats: Sequence[Seat]) -> None:
    """Write the first event. The caller holds the lock on ``match``."""
    open_logs([(match, seats)])


def open_logs(tables: Sequence[tuple[Match, Sequence[Seat]]]) -> None:
    store([Append.after(match, Head(), [_first_event(match, seats)]) for match, seats in tables])


def open_with(match: Match, events: Sequence[Event]) -> None:
    """Write the first events of a match that begins with no deal."""
    store([Append.after(match, Head(), events)])


def submit(submission: Submission) -> Head:
    """Carry out a player's command, and return the match as it stood just after.

    A repeat of an accepted ``command_id`` changes nothing and returns the same.
    """
    return write(submission.viewer.match, submission.decide, submission.key)


def submit_together(submissions: Sequence[Submission]) -> list[Head | None]:
    """Store, with one commit, the commands that are legal as far as this process knows.

    The others give None, as does one that loses a race, and are for ``submit`` to judge by the log.
    """
    started = time.perf_counter()
    # By position among the submissions. A match gets only one, since the next depends on it.
    appends: dict[int, Append] = {}
    match_ids = set()
    for position, submission in enumerate(submissions):
        if submission.viewer.match.id not in match_ids and (append := _as_remembered(submission)):
            appends[position] = append
            match_ids.add(append.match.id)
    if stored := _store_all_but_losers(appends):
        signals.timed.send(signals.Timing("player_move", time.perf_counter() - started, len(stored)))
    return [stored[position].head if position in stored else None for position in range(len(submissions))]


def write_together(appends: Sequence[Append]) -> None:
    """Store what the server has decided at several matches. One that has moved on since is left as it is."""
    stored = _store_all_but_losers(dict(enumerate(appends)))
    for position, append in enumerate(appends):
        if position not in stored and log.latest(append.match).seq < append.entries[0].seq:
            # It lost no race, so something else is wrong with it, which this brings to light.
            store([append])


def submit_for_server(match: Match, command: ServerCommand) -> Head:
    return write(match, lambda head: decide_for_server(head.state, command))


def write(match: Match, decider: Decider, command_key: str = "") -> Head:
    """Append what ``decider`` makes of the latest head, or raise ``RefusedError``."""
    if not match.seq:
        raise RefusedError(TableRefusal.NOT_STARTED)
    started = time.perf_counter()
    head = log.remembered(match.id) or log.latest(match)
    while True:
        decision = decider(head)
        clash = None
        if isinstance(decision, list) and decision:
            append = Append.after(match, head, decision, command_key)
            try:
                store([append])
            except IntegrityError as problem:
                clash = problem
            else:
                seconds = time.perf_counter() - started
                signals.timed.send(signals.Timing("player_move" if command_key else "server_move", seconds))
                return append.head

        # Before the key is looked up, so that a twin request committing in between is not missed.
        newer = log.latest(match)
        if command_key and (seq := log.seq_of_command(match.id, command_key)):
            return log.head_at(match.id, seq)
        if newer.seq > head.seq:
            head = newer
        elif clash:
            raise clash
        elif isinstance(decision, list):
            return head
        else:
            raise _refused(match, head, decision)


def _first_event(match: Match, seats: Sequence[Seat]) -> MatchStarted:
    return start_match(
        match.rules,
        len(seats),
        secrets.token_hex(32),
        pace=Pace(match.pace),
        ranked=match.ranked,
        bots=[seat.number for seat in seats if seat.bot],
        counts=match.origin is not None,
        strict=match.is_strict,
    )


def _as_remembered(submission: Submission) -> Append | None:
    match, seat = submission.viewer.match, submission.viewer.seat
    # A viewer from before the start may have a seat number that has since changed.
    if seat is None or not match.seq or (head := log.remembered(match.id)) is None:
        return None
    decision = submission.decide(head)
    return (
        Append.after(match, head, decision, submission.key)
        if isinstance(decision, list) and decision
        else None
    )


def _store_all_but_losers(appends: dict[int, Append]) -> dict[int, Append]:
    """The database does not say which one lost a race, so it is found by halving."""
    try:
        if appends:
            store(list(appends.values()))
    except IntegrityError:
        if len(appends) == 1:
            return {}
        items = list(appends.items())
        return _store_all_but_losers(dict(items[::2])) | _store_all_but_losers(dict(items[1::2]))
    return appends


def _refused(match: Match, head: Head, code: Refusal | TableRefusal) -> RefusedError:
    if code == Refusal.NOT_YOUR_TURN and head.state.turn is not None:
        return RefusedError(code, on_turn=seat_names(with_seats().get(pk=match.pk))[head.state.turn])
    return at_table(code, head.state.rules.box)
