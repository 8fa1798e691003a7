import asyncio
import json

import pytest

from games.matches import signals
from groundwork.waiting import stand_aside
from wildcall.serving import gate, strain

MOVE, NEW_MATCH = "/api/v1/matches/abc/commands/", "/api/v1/matches/"


class Site:
    """Its requests stay at work until they are told to finish, and its time passes only when it is told."""

    def __init__(self, monkeypatch):
        self.now, self.at_work, self.answers, self._tasks = 0, {}, {}, {}
        monkeypatch.setattr(gate, "time", self)
        monkeypatch.setattr(gate, "_LONGEST_HOLD_SECONDS", 3600)
        monkeypatch.setattr(strain.Strain, "measure_for_a_moment", lambda self: asyncio.Event().wait())
        self.gate = gate.Gate(self._application)

    def monotonic(self):
        return self.now

    async def _application(self, scope, receive, send):
        self.at_work[scope["name"]] = finished = asyncio.Event()
        if scope["path"] == "/waits/":
            await asyncio.to_thread(stand_aside)
            self.has_stood_aside.set()
        if scope["path"] == "/streams/":
            await send({"type": "http.response.start", "headers": []})
            await finished.wait()
            finished.clear()
            del self.at_work[scope["name"]]
            await send({"type": "http.response.body", "more_body": True})
            self.at_work[scope["name"]] = finished
        await finished.wait()
        del self.at_work[scope["name"]]

    async def ask(self, name, path=NEW_MATCH):
        async def send(message):
            self.answers[name] = self.answers.get(name, {}) | message

        scope = {"name": name, "path": path, "method": "GET", "headers": []}
        self._tasks[name] = asyncio.create_task(self.gate(scope, None, send))
        await self.settle()

    async def finish(self, name):
        self.at_work[name].set()
        await self.settle()

    async def hang_up(self, name):
        self._tasks[name].cancel()
        await self.settle()

    def strain(self, lag, cpu_share):
        for _ in range(50):
            self.gate._strain.note(0.05 + lag, (0.05 + lag) * cpu_share)
        self.gate._heed_strain()

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)


@pytest.fixture
def run(monkeypatch):
    return lambda scene: asyncio.run(scene(Site(monkeypatch)))


def test_one_player_and_one_newcomer_are_at_work_and_the_rest_wait_their_turn(run):
    async def scene(site):
        for name in ("first", "gone", "second"):
            await site.ask(name)
        for name in ("player", "other player"):
            await site.ask(name, MOVE)
        await site.ask("health", "/healthz")
        await site.hang_up("gone")
        assert list(site.at_work) == ["first", "player", "health"]
        for done, following in [("first", "second"), ("player", "other player")]:
            await site.finish(done)
            assert list(site.at_work)[-1] == following

    run(scene)


def test_behind_a_long_line_a_newcomer_is_refused_at_once_and_told_when_to_come_back(run):
    async def scene(site):
        for name in ("first", "second", "third"):
            await site.ask(name)
        site.now += 9
        await site.ask("program")
        await site.ask("browser", "/")
        await site.ask("player", MOVE)
        program, browser = site.answers.pop("program"), site.answers.pop("browser")
        assert (program["status"], browser["status"], site.answers) == (503, 503, {})
        assert 3 <= int(dict(program["headers"])[b"Retry-After"]) <= 10
        assert json.loads(program["body"])["error"]["code"] == "busy"
        assert b"Matches under way go on" in browser["body"]

    run(scene)


def test_a_crowd_that_comes_at_once_is_refused_from_where_the_wait_would_be_too_long(run):
    async def scene(site):
        for name in range(100):
            await site.ask(name)
            site.now += 0.4
            await site.finish(name)
        for name in range(30):
            await site.ask(name)
        assert list(site.answers) == list(range(22, 30))

    run(scene)


def test_under_strain_newcomers_wait_and_are_then_refused_while_players_go_on(run):
    async def scene(site):
        site.strain(lag=0.2, cpu_share=1)
        await site.ask("early")
        await site.ask("player", MOVE)
        assert (list(site.at_work), site.answers) == (["player"], {})
        site.now += 3
        await site.ask("late")
        site.strain(lag=0.2, cpu_share=1)
        await site.settle()
        assert {name: answer["status"] for name, answer in site.answers.items()} == {
            "early": 503,
            "late": 503,
        }
        site.strain(lag=0.2, cpu_share=0.3)
        await site.ask("on a crowded machine")
        assert list(site.at_work) == ["player", "on a crowded machine"]

    run(scene)


def test_bots_that_are_late_are_a_strain_too_until_they_have_caught_up(run):
    async def scene(site):
        site.strain(lag=0, cpu_share=1)
        for _ in range(10):
            signals.timed.send(signals.Timing("lateness", 2))
        site.gate._heed_strain()
        await site.ask("newcomer")
        assert not site.at_work
        site.strain(lag=0, cpu_share=1)
        await site.settle()
        assert list(site.at_work) == ["newcomer"]

    run(scene)


def test_a_request_that_stands_aside_frees_its_place_once(run):
    async def scene(site):
        site.has_stood_aside = asyncio.Event()
        await site.ask("login", "/waits/")
        await site.has_stood_aside.wait()
        for name in ("first", "second", "third"):
            await site.ask(name)
        await site.finish("login")
        assert list(site.at_work) == ["first"]

    run(scene)


def test_a_streamed_answer_goes_to_the_back_of_the_line_after_each_piece(run):
    async def scene(site):
        await site.ask("export", "/streams/")
        await site.ask("first")
        await site.finish("export")
        await site.ask("second")
        for at_work in ("first", "export", "second"):
            assert list(site.at_work) == [at_work]
            await site.finish(at_work)

    run(scene)
