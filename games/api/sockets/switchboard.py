"""Every socket of this process, by match: one channel for the feed, and one roll call at a time."""

import asyncio
import logging
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from threading import Event
from typing import Any

from channels.layers import get_channel_layer

from games.api.sockets import roll_call
from games.api.sockets.audience import Audience
from games.api.sockets.pacing import giving_way, unhurried
from games.api.sockets.roll_call import Answer, Question
from games.api.sockets.threads import in_thread
from games.api.sockets.visit import Visit
from games.matches.live import feed
from games.matches.live.presence import RENEW_SECONDS
from games.matches.queries.access import Viewer

logger = logging.getLogger(__name__)

SOCKETS_A_CALL = 50
# A lone socket is served at once. In a rush, those who come during the rest share the next call's queries.
_REST_SECONDS = 0.1
_SECONDS_AFTER_A_FAULT = 1


class Switchboard:
    """Roll calls have one thread, whose queries give way until ``no_moves`` is set."""

    def __init__(self, no_moves: Event) -> None:
        self._no_moves = no_moves
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="roll_call")
        self._audiences: dict[str, Audience] = {}
        self._subscribed: set[str] = set()
        self._waiting: dict[Audience, None] = {}
        self._is_wanted = asyncio.Event()
        self._channel = ""
        self._tasks: list[asyncio.Task[None]] = []

    def enter(self, visit: Visit) -> Audience:
        self._tasks = self._tasks or [asyncio.create_task(job) for job in (self._call_rolls(), self._beat())]
        match_id = visit.handshake.match_id
        if match_id not in self._audiences:
            self._audiences[match_id] = Audience(match_id, self._line_up)
        self._audiences[match_id].add(visit)
        return self._audiences[match_id]

    @property
    def _layer(self) -> Any:
        return get_channel_layer()

    def _line_up(self, audience: Audience) -> None:
        self._waiting[audience] = None
        self._is_wanted.set()

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
                audience = self._audiences.get(message["match"])
                if audience and message.get("sender") != self._channel:
                    await audience.hear(message)
            except Exception:
                logger.exception("A message of the feed was lost.")

    async def _beat(self) -> None:
        # Or all of a machine's web processes would take theirs at the same instant.
        await asyncio.sleep(random.random())
        for second in count():
            await asyncio.sleep(1)
            for match_id, audience in self._audiences.items():
                if hash(match_id) % RENEW_SECONDS == second % RENEW_SECONDS:
                    audience.beat()

    async def _call_rolls(self) -> None:
        while await self._is_wanted.wait():
            asked: dict[Audience, Question] = {}
            try:
                await self._gather(asked)
                await self._call_roll(asked)
            except Exception as problem:
                logger.warning("A roll call failed, and will be taken again: %r", problem)
                for audience in asked:
                    audience.ask_again()
                await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
            await asyncio.sleep(_REST_SECONDS)
            if not self._waiting:
                self._is_wanted.clear()

    async def _gather(self, asked: dict[Audience, Question]) -> None:
        """Questions are put only now, so a socket that has given up waiting costs nothing."""
        room, is_layer_up = SOCKETS_A_CALL, True
        for audience in list(self._waiting):
            if room <= 0:
                break
            # Before the match is read, so that nothing falls between the two.
            if audience.match_id not in self._subscribed and not audience.is_deserted:
                is_layer_up = is_layer_up and await self._subscribe(audience.match_id)
                if not is_layer_up:
                    continue
            del self._waiting[audience]
            asked[audience] = question = audience.ask(room)
            room -= max(1, len(question.callers))

    async def _call_roll(self, asked: dict[Audience, Question]) -> None:
        take = partial(roll_call.take, list(asked.values()))
        answers = await in_thread(self._thread, giving_way, self._no_moves, take)
        async for (audience, question), answer in unhurried(zip(asked.items(), answers, strict=True)):
            await audience.settle(answer)
            if _has_changed_company(question, answer):
                feed.publish(audience.match_id, "presence", sender=self._channel)
        for audience in asked:
            await self._close_if_deserted(audience)

    async def _subscribe(self, match_id: str) -> bool:
        try:
            if not self._channel:
                self._channel = await self._layer.new_channel()
                self._tasks.append(asyncio.create_task(self._listen()))
            await self._layer.group_add(feed.group_of(match_id), self._channel)
        except Exception as problem:
            logger.warning("New sockets wait for the channel layer: %r", problem)
            await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
            return False
        self._subscribed.add(match_id)
        return True

    async def _close_if_deserted(self, audience: Audience) -> None:
        if audience.is_deserted and self._audiences.get(audience.match_id) is audience:
            del self._audiences[audience.match_id]
            self._waiting.pop(audience, None)
            self._subscribed.discard(audience.match_id)
            await self._layer.group_discard(feed.group_of(audience.match_id), self._channel)


def _has_changed_company(question: Question, answer: Answer) -> bool:
    judged = zip(question.callers, answer.verdicts, strict=True)
    has_arrivals = any(not caller.viewer and isinstance(verdict, Viewer) for caller, verdict in judged)
    return has_arrivals or bool(question.leavers)
