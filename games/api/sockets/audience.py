"""The sockets that this process has at one match. Players are told at once, and spectators in their turn."""

import asyncio
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from games.api.sockets import messages
from games.api.sockets.handshake import language_of
from games.api.sockets.pacing import unhurried
from games.api.sockets.roll_call import Answer, Findings, Question, Verdict
from games.api.sockets.stream import Stream
from games.api.sockets.visit import Visit
from games.matches.live import feed
from games.matches.queries.access import Viewer
from games.matches.refusals import TableRefusal

# At most, for one match. A larger crowd hears less often, so it costs no more.
_SPECTATORS_A_SECOND = 2000

# A set that keeps its order.
Visits = dict[Visit, None]


class _Asked(NamedTuple):
    """How much of each waiting list the roll call under way deals with."""

    visits: list[Visit]
    leavers: int
    chat: int


class Audience:
    """Whatever needs the database waits in a list, and ``wants_roll_call`` is told of it."""

    def __init__(self, match_id: str, wants_roll_call: Callable[["Audience"], None]) -> None:
        self.match_id, self._wants_roll_call = match_id, wants_roll_call
        self._stream = Stream()
        self._visits: Visits = {}
        self._players: Visits = {}
        self._spectators: Visits = {}
        self._to_call: Visits = {}
        self._owed_a_heartbeat: set[Visit] = set()
        self._leavers: list[Visit] = []
        self._chat: list[dict[str, Any]] = []
        self._asked: _Asked | None = None
        self._spectators_are_behind = False
        self._telling_spectators: asyncio.Task[None] | None = None

    @property
    def is_deserted(self) -> bool:
        return not self._visits and not self._leavers

    @property
    def groups(self) -> set[str]:
        return set() if self.is_deserted else {feed.group_of(self.match_id)}

    def add(self, visit: Visit) -> None:
        self._visits[visit] = None
        self.call(visit)

    def remove(self, visit: Visit) -> None:
        if visit in self._visits:
            visit.is_closed = True
            for visits in (self._visits, self._players, self._spectators, self._to_call):
                visits.pop(visit, None)
            self._owed_a_heartbeat.discard(visit)
            self._leavers.append(visit)
            self._wants_roll_call(self)

    def call(self, *visits: Visit) -> None:
        """Have a roll call look at the match, and at these."""
        self._to_call |= dict.fromkeys(visits)
        self._wants_roll_call(self)

    def doubt(self, *visits: Visit) -> None:
        for visit in visits:
            visit.is_vouched_for.clear()
        self.call(*visits)

    def beat(self) -> None:
        self._owed_a_heartbeat.update(self._players, self._spectators)
        self.call(*self._players, *self._spectators)

    async def hear(self, message: dict[str, Any]) -> None:
        """A message of the feed."""
        match message["type"]:
            case "feed.entries":
                self._stream.follow(feed.entries_in(message))
                if self._stream.has_gap:
                    self.doubt(*(() if self._stream.head.seq else self._visits))
                await self._tell_everyone()
            case "feed.table":
                # Sent even if it looks the same, since a page then looks for other news.
                for visit in self._visits:
                    visit.told.table = ""
                self.doubt(*self._visits)
            case "feed.presence":
                self.call()
            case "feed.chat" | "feed.chat_deleted":
                self._chat.append(message)
                self.call()

    def ask(self, most: int) -> Question:
        """For a roll call, about ``most`` sockets. Then comes ``settle``, or ``ask_again`` if it fails."""
        # Spectators who are already in come last.
        visits = list(islice(sorted(self._to_call, key=self._spectators.__contains__), most))
        for visit in visits:
            del self._to_call[visit]
        # Chat waits for whoever may have lost the right to read it.
        is_in_doubt = any(visit.viewer and not visit.is_vouched_for.is_set() for visit in self._to_call)
        chat = [] if is_in_doubt else self._chat
        self._asked = _Asked(visits, len(self._leavers), len(chat))
        return Question(
            self.match_id,
            self._stream.head if self._players or self._spectators else None,
            [visit.caller for visit in visits],
            [visit.caller for visit in self._leavers if visit.viewer],
            [message["id"] for message in chat if message["type"] == "feed.chat"],
            {visit.language for visit in self._visits if visit.viewer},
        )

    def ask_again(self) -> None:
        asked, self._asked = self._asked, None
        self.call(*(visit for visit in (asked.visits if asked else ()) if visit in self._visits))

    async def settle(self, answer: Answer) -> None:
        asked, found = self._asked, answer.findings
        assert asked
        del self._leavers[: asked.leavers]
        chat, self._chat = self._chat[: asked.chat], self._chat[asked.chat :]
        if found:
            has_started = found.head.seq and not self._stream.head.seq
            if has_started and (others := {*self._players, *self._spectators}.difference(asked.visits)):
                self.doubt(*others)
            self._stream.refresh(found)
        async for visit, verdict in unhurried(zip(asked.visits, answer.verdicts, strict=True)):
            await self._carry_out(visit, verdict, found)
        self._asked = None
        if found:
            await self._tell_everyone()
            await self._pass_on(chat, found)
        if self._to_call or self._chat or (found and self._stream.has_gap):
            self.call()

    async def _carry_out(self, visit: Visit, verdict: Verdict, found: Findings | None) -> None:
        is_arriving = visit.viewer is None
        if isinstance(verdict, Viewer):
            # Also if it has gone meanwhile, so that it is seen off.
            visit.viewer = verdict._replace(match=found.match) if found else verdict
            visit.language = language_of(visit.handshake, verdict.user)
        if visit.is_closed:
            return
        if isinstance(verdict, Viewer) and found:
            if is_arriving:
                await visit.accept()
            await self._seat(visit, is_player=verdict.seat is not None)
            return
        await visit.turn_away(is_one_too_many=verdict == TableRefusal.TOO_MANY_SOCKETS)
        self.remove(visit)

    async def _seat(self, visit: Visit, *, is_player: bool) -> None:
        (self._spectators if is_player else self._players).pop(visit, None)
        (self._players if is_player else self._spectators)[visit] = None
        # Or else what was found may be outdated already.
        if visit not in self._to_call:
            visit.is_vouched_for.set()
        await self._tell(visit)
        if visit in self._owed_a_heartbeat and visit.is_vouched_for.is_set():
            self._owed_a_heartbeat.remove(visit)
            await visit.send(messages.Heartbeat(visit.told.seq))

    async def _tell(self, visit: Visit) -> None:
        if visit.viewer and visit.is_vouched_for.is_set() and not visit.is_closed:
            for text in self._stream.news_for(visit.viewer, visit.language, visit.told):
                await visit.send_text(text)

    async def _tell_everyone(self) -> None:
        for visit in list(self._players):
            await self._tell(visit)
        if self._spectators:
            self._spectators_are_behind = True
            self._telling_spectators = self._telling_spectators or asyncio.create_task(
                self._tell_spectators()
            )
        self._tidy_up()

    async def _tell_spectators(self) -> None:
        """One whose turn comes after several moves gets them in one update."""
        try:
            while self._spectators_are_behind:
                self._spectators_are_behind = False
                async for visit in unhurried(list(self._spectators)):
                    await self._tell(visit)
                await asyncio.sleep(len(self._spectators) / _SPECTATORS_A_SECOND)
        finally:
            self._telling_spectators = None
        self._tidy_up()

    async def _pass_on(self, chat: list[dict[str, Any]], found: Findings) -> None:
        for item in chat:
            if item["type"] == "feed.chat_deleted":
                deleted = messages.as_text(messages.ChatDeleted(item["id"]))
                await self._tell_members(dict.fromkeys(found.tables, deleted), but=set())
            elif item["id"] in found.messages:
                said, blockers = found.messages[item["id"]]
                texts = {language: messages.as_text(messages.Chat(each)) for language, each in said.items()}
                is_reaction = any(each.reaction for each in said.values())
                await self._tell_members(texts, but=blockers, and_screens=is_reaction)

    async def _tell_members(self, texts: dict[str, str], but: set[int], *, and_screens: bool = False) -> None:
        async for visit in unhurried([*self._players, *self._spectators]):
            is_reader = (viewer := visit.viewer) and viewer.is_member and viewer.require_user().pk not in but
            if is_reader or (and_screens and visit.handshake.is_screen):
                await visit.send_text(texts[visit.language])

    def _tidy_up(self) -> None:
        if not (self._asked or self._to_call or self._telling_spectators):
            self._stream.forget_the_past()
