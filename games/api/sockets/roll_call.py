"""All that sockets need of the database, moves aside, done for many matches in one set of queries.

Letting a socket in, mending a gap, a change at the table and a heartbeat are all the same roll call.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from django import db

from accounts import languages
from games.api import wire
from games.api.sockets import credentials, limits
from games.api.sockets.handshake import Handshake, language_of
from games.chat.actions import with_blockers
from games.matches import log, screens
from games.matches.clock import deadline_inputs, uptime
from games.matches.live import presence
from games.matches.lobby import upkeep
from games.matches.log.head import Head
from games.matches.models import Match
from games.matches.queries import access
from games.matches.queries.access import Viewer
from games.matches.refusals import TableRefusal
from games.records.entries import Entry

logger = logging.getLogger(__name__)


class Caller(NamedTuple):
    """One socket. ``viewer`` is what the last roll call made of it, so an arrival has none."""

    channel: str
    handshake: Handshake
    viewer: Viewer | None
    is_looking: bool
    seen: int


Verdict = Viewer | TableRefusal


class Question(NamedTuple):
    """What one match's sockets ask. ``head`` is how far they have followed it, if any are in."""

    match_id: str
    head: Head | None
    callers: list[Caller]
    leavers: list[Caller]
    message_ids: list[int]
    # Of those that are in.
    languages: set[str]

    @property
    def size(self) -> int:
        return len(self.callers)


class Findings(NamedTuple):
    """``entries`` end at ``head``, and go as far back as anyone needs. Messages come with their blockers.

    Tables and messages are by language, for a name such as "Guest".
    """

    match: Match
    head: Head
    entries: list[Entry]
    circumstances: deadline_inputs.Circumstances
    tables: dict[str, wire.Table]
    present: presence.Presence
    messages: dict[int, tuple[dict[str, wire.Message], set[int]]]


class Answer(NamedTuple):
    """A verdict for each caller. There are no findings if nobody is left, or the match cannot be read."""

    verdicts: list[Verdict]
    findings: Findings | None


def take(questions: Sequence[Question]) -> list[Answer]:
    _see_off([leaver for question in questions for leaver in question.leavers])
    callers = [caller for question in questions for caller in question.callers]
    wanted = [question.match_id for question in questions if question.head or question.callers]
    matches = access.with_seats().in_bulk(wanted)
    verdicts = dict(zip((caller.channel for caller in callers), _judge(callers, matches), strict=True))
    let_in = [(caller, found) for caller in callers if isinstance(found := verdicts[caller.channel], Viewer)]
    _count_as_present(let_in)
    spoken = {question.match_id: set(question.languages) for question in questions}
    for caller, viewer in let_in:
        spoken[viewer.match.id].add(language_of(caller.handshake, viewer.user))
    findings = _find(questions, matches, [caller for caller, _viewer in let_in if not caller.viewer], spoken)
    return [
        Answer([verdicts[caller.channel] for caller in question.callers], findings.get(question.match_id))
        for question in questions
    ]


def _see_off(leavers: Sequence[Caller]) -> None:
    for leaver in leavers:
        if viewer := leaver.viewer:
            presence.note_seen(viewer, leaver.seen)
            if viewer.user and not viewer.match.seq:
                upkeep.host_went_away(viewer.match.id, viewer.user)
    if leavers:
        presence.note_leaving(*(leaver.viewer for leaver in leavers if leaver.viewer))
        presence.drop(*(leaver.channel for leaver in leavers))


def _judge(callers: Sequence[Caller], matches: dict[str, Match]) -> list[Verdict]:
    owners = credentials.owners_of([caller.handshake.credentials for caller in callers])
    asking = {}
    for caller in callers:
        shown, match = caller.handshake.credentials, matches.get(caller.handshake.match_id)
        user = owners.get(shown)
        is_the_same = caller.viewer is None or caller.viewer.user == user
        if match and is_the_same and (user or not shown.token_digest):
            asking[caller.channel] = match, user
    viewers = dict(zip(asking, access.viewers_of(list(asking.values())), strict=True))
    viewers |= {
        caller.channel: screens.viewer_at(matches[caller.handshake.match_id])
        for caller in callers
        if caller.handshake.is_screen and caller.channel in asking
    }
    arrivals = {
        caller.channel: caller.handshake.visitor(viewer.user)
        for caller in callers
        if not caller.viewer and (viewer := viewers.get(caller.channel))
    }
    admitted = dict(zip(arrivals, limits.admit(list(arrivals.values())), strict=True))
    return [
        (viewers.get(caller.channel) or TableRefusal.NOT_FOUND)
        if admitted.get(caller.channel, True)
        else TableRefusal.TOO_MANY_SOCKETS
        for caller in callers
    ]


def _count_as_present(let_in: Sequence[tuple[Caller, Viewer]]) -> None:
    presence.renew(
        *(
            presence.Socket(viewer, caller.channel, caller.is_looking, caller.handshake.visitor(viewer.user))
            for caller, viewer in let_in
        )
    )
    # Whoever has waited in a lobby is about to see their cards, like an arrival.
    access.note_visits(
        [viewer for caller, viewer in let_in if not (caller.viewer and caller.viewer.match.seq)]
    )
    for caller, viewer in let_in:
        if presence.is_unnoted(viewer.match, viewer.user, caller.seen):
            presence.note_seen(viewer, caller.seen)


def _find(
    questions: Sequence[Question],
    matches: dict[str, Match],
    arrivals: Sequence[Caller],
    spoken: dict[str, set[str]],
) -> dict[str, Findings]:
    needed_after = {question.match_id: question.head.seq for question in questions if question.head}
    for arrival in arrivals:
        match_id, after = arrival.handshake.match_id, arrival.handshake.after
        needed_after[match_id] = min(after, needed_after.get(match_id, after))
    logs = {}
    for match_id, head, *_rest in questions:
        if match_id in needed_after and match_id in matches:
            with _sparing_the_others(match_id):
                logs[match_id] = _read_log(matches[match_id], head, needed_after[match_id])
    present = presence.at_each([matches[match_id] for match_id in logs])
    started = [head.counting_since for head, _entries in logs.values() if head.seq]
    site = uptime.since(min(started)) if started else uptime.Record()
    findings = {}
    message_ids = {question.match_id: question.message_ids for question in questions}
    for match_id, (head, entries) in logs.items():
        with _sparing_the_others(match_id):
            match = matches[match_id]
            said = with_blockers(match, message_ids[match_id]) if message_ids[match_id] else []
            findings[match.id] = Findings(
                # It is kept for as long as a socket is open.
                match.bare(),
                head,
                entries,
                deadline_inputs.of(match, head, site),
                languages.in_each(spoken[match_id], partial(wire.table_of, match)),
                present[match.id],
                {
                    message.pk: (
                        languages.in_each(spoken[match_id], partial(wire.message_of, message)),
                        blockers,
                    )
                    for message, blockers in said
                },
            )
    return findings


def _read_log(match: Match, known: Head | None, after: int) -> tuple[Head, list[Entry]]:
    head = known if known and 0 < match.seq <= known.seq else log.as_recent_as(match)
    return head, log.read(match.id, after, head.seq) if after < head.seq else []


@contextmanager
def _sparing_the_others(match_id: str) -> Iterator[None]:
    """Such as when a later release wrote the match."""
    try:
        yield
    except db.Error:
        raise
    except Exception:
        logger.exception("Match %s cannot be read.", match_id)
