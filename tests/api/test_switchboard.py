import asyncio
from threading import Event, current_thread
from types import SimpleNamespace

import pytest

from games.api.sockets import roll_call, switchboard
from games.api.sockets.audiences import Audiences
from games.matches.refusals import TableRefusal
from tests.support.audience import Tab
from tests.support.server import PATIENCE
from wildcall.serving.local_layer import InProcessChannelLayer


@pytest.mark.slow
def test_a_rush_is_dealt_with_in_bounded_calls_on_one_thread_whatever_fails_first(monkeypatch, caplog):
    sizes, threads, layer = [], set(), InProcessChannelLayer()

    def refuse_all(questions):
        sizes.append(sum(len(question.callers) for question in questions))
        threads.add(current_thread())
        if len(sizes) == 1:
            raise ConnectionError
        return [roll_call.Answer([TableRefusal.NOT_FOUND] * len(each.callers), None) for each in questions]

    async def rush():
        board = Audiences(no_moves=Event())
        audiences = [board.enter(tab.visit) for tab in tabs]
        audiences[0].remove(tabs[0].visit)
        async with asyncio.timeout(PATIENCE):
            while not all(tab.visit.is_closed for tab in tabs) or layer._groups:
                await asyncio.sleep(0.01)

    monkeypatch.setattr(roll_call, "take", refuse_all)
    monkeypatch.setattr(switchboard, "get_channel_layer", lambda: layer)
    tabs = [Tab(SimpleNamespace(id=f"match{number % 7}")) for number in range(121)]
    asyncio.run(rush())
    assert (max(sizes), sum(sizes[1:]), len(threads)) == (switchboard.SOCKETS_A_CALL, 120, 1)
    assert "will be taken again" in caplog.text
