"""Authors' bots in the arena, which are shown just what a site would send them."""

from collections.abc import Mapping
from datetime import UTC, datetime

import msgspec

from games.arena.match import Match
from games.engine.commands import Abort, Resign
from games.engine.views import view_of
from games.own_bots.asking import Fault, OwnBot
from games.own_bots.cases import Json, with_secrets
from games.own_bots.rounds import RoundSoFar
from games.records.entries import Entry, as_seen_by

# Bots that never try to go out would play for ever.
MOST_EVENTS_A_ROUND = 10_000


def play_with_own_bots(match: Match, bots: Mapping[int, OwnBot], move_seconds: float) -> dict[int, Fault]:
    """Play to the end. A bot forfeits at its first fault, which is returned under its seat."""
    feeds, faults = {seat: _Feed(match, seat) for seat in bots}, {}
    while (seat := match.play_on()) is not None:
        view, events = feeds[seat].catch_up()
        if len(events) > MOST_EVENTS_A_ROUND:
            match.command(Abort("dropped"))
            break
        answer = bots[seat].ask(view, events, move_seconds, seed=match.rng.getrandbits(63))
        if isinstance(answer, Fault):
            faults[seat] = answer._replace(case=with_secrets(answer.case, match.state))
            match.move(seat, Resign())
        elif answer:
            match.move(seat, answer)
    return faults


class _Feed:
    def __init__(self, match: Match, seat: int) -> None:
        self._match, self._seat = match, seat
        self._round = RoundSoFar()
        self._steps_seen = self._seq = 0

    def catch_up(self) -> tuple[Json, list[Json]]:
        seen = []
        for step in self._match.steps[self._steps_seen :]:
            at = datetime.now(UTC)
            entries = (Entry(seq, at, event) for seq, event in enumerate(step, self._seq + 1))
            seen += [as_seen_by(self._seat, entry) for entry in entries]
            self._steps_seen, self._seq = self._steps_seen + 1, self._seq + len(step)
        view, news = msgspec.json.decode(msgspec.json.encode([view_of(self._match.state, self._seat), seen]))
        self._round.add(news)
        return view, self._round.events
