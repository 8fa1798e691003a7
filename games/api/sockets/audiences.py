"""The switchboard of the matches' sockets, with an ``Audience`` for each match."""

from threading import Event

from games.api.sockets import roll_call
from games.api.sockets.audience import Audience
from games.api.sockets.roll_call import Answer, Question
from games.api.sockets.switchboard import Switchboard
from games.api.sockets.visit import Visit
from games.matches.live import feed
from games.matches.queries.access import Viewer
from games.online import occasions, sending


class Audiences(Switchboard[Audience]):
    def __init__(self, no_moves: Event) -> None:
        super().__init__(roll_call.take, no_moves)
        self._by_match: dict[str, Audience] = {}

    def enter(self, visit: Visit) -> Audience:
        match_id = visit.handshake.match_id
        if match_id not in self._by_match:
            self._by_match[match_id] = Audience(match_id, self.line_up)
        self._by_match[match_id].add(visit)
        return self._by_match[match_id]

    def _note_answer(self, party: Audience, question: Question, answer: Answer) -> None:
        judged = zip(question.callers, answer.verdicts, strict=True)
        arrivals = [verdict for caller, verdict in judged if not caller.viewer]
        movers = [*arrivals, *(leaver.viewer for leaver in question.leavers)]
        if viewers := [mover for mover in movers if isinstance(mover, Viewer)]:
            feed.publish(party.match_id, "presence", sender=self._channel)
            if not viewers[0].match.seq:
                sending.announce_now(occasions.lobby_of(party.match_id))

    def _forget(self, party: Audience) -> None:
        super()._forget(party)
        if self._by_match.get(party.match_id) is party:
            del self._by_match[party.match_id]
