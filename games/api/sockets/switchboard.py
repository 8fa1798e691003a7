"""This process's sockets of one kind: one channel for all that they hear, and one roll call at a time."""

import asyncio
import logging
import random
from collections.abc import Callable, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from threading import Event
from typing import Any, Generic, Protocol, TypeVar

from channels.layers import get_channel_layer

from games.api.sockets.pacing import giving_way, unhurried
from games.api.sockets.threads import in_thread
from games.matches.live.presence import RENEW_SECONDS

logger = logging.getLogger(__name__)

SOCKETS_A_CALL = 50
# A lone socket is served at once. In a rush, those who come during the rest share the next call's queries.
_REST_SECONDS = 0.1
_SECONDS_AFTER_A_FAULT = 1


class Question(Protocol):
    @property
    def size(self) -> int:
        """How many sockets it is about."""


class Party(Protocol):
    """Sockets that ask together. After ``ask`` comes ``settle``, or ``ask_again`` if the call fails."""

    @property
    def groups(self) -> Set[str]:
        """Those of the channel layer that it must be hearing before it asks."""

    @property
    def is_deserted(self) -> bool: ...
    async def hear(self, message: dict[str, Any]) -> None: ...
    def beat(self) -> None: ...
    def ask(self, most: int) -> Question: ...
    def ask_again(self) -> None: ...
    async def settle(self, answer: Any) -> None: ...


P = TypeVar("P", bound=Party)


class Switchboard(Generic[P]):
    """``take`` answers the questions, on a thread whose queries give way until ``no_moves`` is set."""

    def __init__(
        self, take: Callable[[Any], Sequence[object]], no_moves: Event, sockets_a_call: int = SOCKETS_A_CALL
    ) -> None:
        self._take, self._no_moves, self._sockets_a_call = take, no_moves, sockets_a_call
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="roll_call")
        self._groups_of: dict[P, set[str]] = {}
        self._hearers: dict[str, set[P]] = {}
        self._waiting: dict[P, None] = {}
        self._is_wanted = asyncio.Event()
        self._channel = ""
        self._tasks: list[asyncio.Task[None]] = []

    def line_up(self, party: P) -> None:
        """It is kept until a roll call finds it deserted."""
        self._tasks = self._tasks or [asyncio.create_task(job) for job in (self._call_rolls(), self._beat())]
        self._groups_of.setdefault(party, set())
        self._waiting[party] = None
        self._is_wanted.set()

    def _note_answer(self, party: P, question: Any, answer: Any) -> None:
        """For subclasses."""

    def _forget(self, party: P) -> None:
        del self._groups_of[party]
        self._waiting.pop(party, None)

    @property
    def _layer(self) -> Any:
        return get_channel_layer()

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
                if message.get("sender") != self._channel:
                    for party in list(self._hearers.get(message["group"], ())):
                        await party.hear(message)
            except Exception:
                logger.exception("A message of the feed was lost.")

    async def _beat(self) -> None:
        # Or all of a machine's web processes would take theirs at the same instant.
        await asyncio.sleep(random.random())
        for second in count():
            await asyncio.sleep(1)
            for party in self._groups_of:
                if _second_of(party) == second % RENEW_SECONDS:
                    party.beat()

    async def _call_rolls(self) -> None:
        while await self._is_wanted.wait():
            asked: dict[P, Question] = {}
            try:
                await self._gather(asked)
                await self._call_roll(asked)
            except Exception as problem:
                logger.warning("A roll call failed, and will be taken again: %r", problem)
                for party in asked:
                    party.ask_again()
                await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
            await asyncio.sleep(_REST_SECONDS)
            if not self._waiting:
                self._is_wanted.clear()

    async def _gather(self, asked: dict[P, Question]) -> None:
        """Questions are put only now, so a socket that has given up waiting costs nothing."""
        room, is_layer_up = self._sockets_a_call, True
        for party in list(self._waiting):
            if room <= 0:
                break
            # Before the database is read, so that nothing falls between the two.
            if party.groups - self._groups_of[party]:
                is_layer_up = is_layer_up and await self._subscribe(party)
                if not is_layer_up:
                    continue
            del self._waiting[party]
            asked[party] = question = party.ask(room)
            room -= max(1, question.size)

    async def _call_roll(self, asked: dict[P, Question]) -> None:
        take = partial(self._take, list(asked.values()))
        answers = await in_thread(self._thread, giving_way, self._no_moves, take)
        async for (party, question), answer in unhurried(zip(asked.items(), answers, strict=True)):
            await party.settle(answer)
            self._note_answer(party, question, answer)
        for party in asked:
            await self._tidy_up_after(party)

    async def _subscribe(self, party: P) -> bool:
        try:
            if not self._channel:
                self._channel = await self._layer.new_channel()
                self._tasks.append(asyncio.create_task(self._listen()))
            while missing := party.groups - self._groups_of[party]:
                for group in missing:
                    if group not in self._hearers:
                        await self._layer.group_add(group, self._channel)
                    self._hearers.setdefault(group, set()).add(party)
                    self._groups_of[party].add(group)
        except Exception as problem:
            logger.warning("New sockets wait for the channel layer: %r", problem)
            await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
            return False
        return True

    async def _tidy_up_after(self, party: P) -> None:
        unheard = []
        for group in self._groups_of[party].difference(party.groups):
            self._groups_of[party].remove(group)
            self._hearers[group].remove(party)
            if not self._hearers[group]:
                del self._hearers[group]
                unheard.append(group)
        if party.is_deserted:
            self._forget(party)
        for group in unheard:
            await self._layer.group_discard(group, self._channel)


def _second_of(party: Party) -> int:
    """Of its heartbeat. An address in memory would not do, as objects of one size lie evenly spaced."""
    return hash(str(id(party))) % RENEW_SECONDS
