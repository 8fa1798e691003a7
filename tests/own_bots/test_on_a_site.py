import json
import signal
import socket
from contextlib import closing
from random import Random

import msgspec
import pytest

from games.arena.match import Match
from games.arena.own_seats import play_with_own_bots
from games.engine import events as ev
from games.engine.referee import judge
from games.own_bots.asking import OwnBot
from games.records import export
from games.records.verify import verify
from tests.own_bots.kit import (
    DOCUMENTED_BOT,
    playing,
    recorded,
    recording_bot,
    token_of,
    wildcall,
    write_bot,
)
from tests.support.server import PATIENCE, Server, wait_for

SHORT = {"target": 0, "hand_size": 3}


@pytest.mark.end_to_end
def test_the_documented_bot_plays_many_matches_as_printed_and_carries_on_after_a_restart(tmp_path):
    (tmp_path / "mybot.py").write_text(DOCUMENTED_BOT)
    with Server(tmp_path, is_seeded=True, WILDCALL_PAUSE_SCALE="0") as server:
        person, bot = server.player(), server.player(is_bot=True)

        def invite(**rules):
            return person.create({"player": bot.name}, rules={"target": 0} | rules, turn_seconds=0)

        def play_until_dealt(match_id):
            wait_for(lambda: person.match(match_id)["view"]["round"], "the deal")
            return match_id

        waiting = invite()
        with playing(tmp_path, bot, "mybot.py:choose") as running:
            matches = [
                play_until_dealt(each) for each in (waiting, invite(edition="flip"), invite(edition="dos"))
            ]
            server.kill()
            wait_for(lambda: "Not connected" in running.output())
            server.start()
            matches.append(play_until_dealt(invite(**SHORT)))
            for match_id in matches:
                assert person.play_out(match_id)[-1]["status"] == "finished"
                assert "stand_in_seated" not in {event["type"] for event in person.events(match_id)}
            wait_for(
                lambda: running.output().count(": won.") + running.output().count(": place 2 of 2.") == 4
            )
            running.send_signal(signal.SIGINT)
            assert running.wait(PATIENCE) == 0
        assert "Traceback" not in running.output()
        assert " ERROR " not in server.output()


@pytest.mark.parametrize("rules", [{"rounds": 2, "hand_size": 4}, {"edition": "flip", "target": 0}], ids=str)
def test_a_bot_is_given_the_same_on_a_site_as_in_the_arena(server, tmp_path, rules):
    host, guest = server.player(is_bot=True), server.player(is_bot=True)
    names = [recording_bot(tmp_path, name) for name in ("host", "guest", "arena")]
    with playing(tmp_path, host, names[0]), playing(tmp_path, guest, names[1]):
        match_id = host.create({"player": guest.name}, rules=rules, turn_seconds=0)
        wait_for(lambda: host.match(match_id)["status"] == "finished")
    log = [entry.event for entry in verify(export.read(host.http.get(f"matches/{match_id}/export/").content))]
    opening = log[: next(at for at, event in enumerate(log) if isinstance(event, ev.RoundDealt))]

    again = Match([None, None], opening, Random(0))
    with closing(OwnBot(names[2])) as bot:
        assert play_with_own_bots(again, {0: bot, 1: bot}, PATIENCE) == {}
    assert msgspec.to_builtins(again.log) == msgspec.to_builtins(log)
    on_the_site = recorded(tmp_path, "host") + recorded(tmp_path, "guest")
    assert sorted(on_the_site, key=lambda call: call[1][-1]["seq"]) == recorded(tmp_path, "arena")


def test_after_a_fault_a_move_is_made_for_it_and_it_goes_on_until_its_token_ends(server, tmp_path):
    person, bot = server.player(), server.player(is_bot=True)
    first_hangs = 'os.path.exists("hung") or (os.mkdir("hung"), time.sleep(3600))'
    name = write_bot(tmp_path, f"{first_hangs}; return {{'type': 'catch', 'target': 0}}")
    with playing(tmp_path, bot, name, "--move-seconds=1", "--faults=faults") as running:
        match_id = person.create({"player": bot.name}, rules={"rounds": 2}, turn_seconds=0)
        wait_for(lambda: person.match(match_id)["status"] == "playing")
        assert person.play_out(match_id)[-1]["status"] == "finished"
        hang, *others = map(json.loads, (tmp_path / "faults").read_text().splitlines())
        assert f"In match {match_id}, {name} took more than 1 s." in hang["fault"]
        verdicts = {tuple(judge(case)["results"]) for case in others}
        assert verdicts - {()} == {("nothing_to_catch",)}
        assert "The position, for `wildcall referee`:" in running.output()

        assert bot.http.get("me/").is_success
        server.backstage("update", model="accounts.User", where={"pk": bot.id}, values={"is_active": False})
        assert running.wait(PATIENCE) == 1
    assert "refuses the token in WILDCALL_TOKEN" in running.output()


def test_it_takes_its_seat_back_from_a_stand_in(server, tmp_path):
    person, bot = server.player(), server.player(is_bot=True)
    match_id = server.backstage(
        "with_stand_in", usernames=[bot.name, person.name], hands=["R1 R2 R3", "G1 G2"]
    )
    assert wait_for(lambda: (view := person.match(match_id)["view"])["turn"] == 1 and view["stand_ins"]) == [
        0
    ]
    with playing(tmp_path, bot, write_bot(tmp_path, "return view['legal'][0]")):
        wait_for(lambda: person.match(match_id)["view"]["stand_ins"] == [])
    person.send(match_id, {"type": "resign"}).raise_for_status()


def test_a_wrong_site_or_token_gets_one_clear_line(server, tmp_path):
    name, token = write_bot(tmp_path, "pass"), token_of(server.player(is_bot=True))
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        for site, typed, complaint in [
            (server.url, "", "Set WILDCALL_TOKEN"),
            (server.url, f"{token}\n{token}", "must hold one token"),
            (f"{server.url}/api/v1/", "wrong", f"{server.url} refuses the token"),
            (server.url.removeprefix("http://"), token, "--site must be an address like"),
            (nowhere, token, f"Cannot reach Wildcall at {nowhere}."),
        ]:
            run = wildcall(tmp_path, "bot", name, "--site", site, WILDCALL_TOKEN=typed)
            assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
            assert complaint in run.stderr
            assert token not in run.stderr
