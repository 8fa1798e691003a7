import re
import subprocess
import sys
from unittest.mock import patch

import psutil
import pytest

from games.bots.coach import Reason
from games.coaching import asking, reviews, tasks
from games.coaching.explanations import explain
from games.engine import events as ev
from games.engine.commands import Play, Resign
from games.engine.options import Rules
from games.matches.log import writer
from games.ranking import matchmaking, queue
from groundwork.thinking import NoAnswerError
from tests.api.conftest import error_of
from tests.engine.kit import cards
from tests.support.factories import UserFactory, dealt_match, fresh, started_match, submit
from tests.support.programs import ROOT
from tests.support.ranked import match_of
from tests.support.server import Server, wait_for
from tests.support.services import is_alive

# The Skip wins at once. After the 1, the other seat goes out.
HANDS = ["RS R1", "R9"]


@pytest.fixture
def at_once(monkeypatch):
    """The hint's task runs in place of being sent. The browser's tests have a real worker."""
    monkeypatch.setattr(tasks.hint, "delay", tasks.hint)


def thrown_away(ana, ben):
    match = dealt_match([ana, ben], HANDS, rules={"target": 0}, public=True)
    submit(match, ana, Play("R1", uno=True))
    submit(match, ben, Play("R9"))
    return match


def test_a_hint_is_given_in_practice_on_ones_turn(api, at_once, ana):
    match = dealt_match([ana, None], HANDS)
    hint = api(ana, f"POST matches/{match.id}/hint/").json()
    assert (hint["move"], hint["reason"]) == ({"type": "play", "card": "RS"}, "go_out")
    submit(match, ana, Play("R1", uno=True))
    assert error_of(api(ana, f"POST matches/{match.id}/hint/")) == (409, "nothing_to_hint")


def test_a_hint_is_in_the_words_of_the_edition(api, at_once, ana):
    match = started_match([ana, None], {"edition": "dos"})
    dealt = ev.RoundDealt(1, 1, (("R3", "R4", "G9"), ("B1", "B3", "B4")), cards("R7 Y10 Y1 Y3 Y4 Y5"))
    writer.write(fresh(match), lambda head: [dealt, ev.RowFilled(("R7", "Y10")), ev.TurnBegan(0)])
    assert api(ana, f"POST matches/{match.id}/hint/").json() == {
        "move": {"type": "match", "card": "R7", "with": ["R3", "R4"]},
        "reason": "go_out",
        "explanation": "With it, this turn can empty the hand.",
    }


def test_no_hint_is_given_against_a_person_their_bot_or_their_stand_in_or_for_a_rating(api, duel, ana, ben):
    queue.join(duel, ana)
    matchmaking.seat_together(duel, [ana.pk], bots="normal")
    abandoned = dealt_match([ana, ben, None], [*HANDS, "G1"])
    submit(abandoned, ben, Resign())
    others = [dealt_match([ana, other], HANDS) for other in (ben, UserFactory(is_bot=True))]
    for match in (match_of(duel, ana), abandoned, *others):
        assert error_of(api(ana, f"POST matches/{match.id}/hint/")) == (403, "no_hints")


def test_a_review_is_asked_for_worked_out_once_and_kept_for_all_who_see_the_match(api, site, ana, ben, cy):
    route = f"matches/{thrown_away(ana, ben).id}/review/"
    assert api(ana, f"GET {route}").json()["status"] == "not_requested"
    assert error_of(api(cy, f"POST {route}?seat=0")) == (403, "not_seated")
    assert error_of(api(ana, f"POST {route}?seat=2")) == (400, "invalid")
    assert api(ana, f"POST {route}").json()["status"] == "waiting"
    for _ in range(2):
        tasks.sweep()
    site.work()
    done = api(None, f"GET {route}?seat=0").json()
    [mistake] = done["review"]["mistakes"]
    assert (done["status"], mistake["played"]["card"], mistake["better"]["card"]) == ("done", "R1", "RS")
    assert done["explanations"] == {"go_out": explain(Reason.GO_OUT, Rules())}
    assert api(ben, f"POST {route}?seat=0").json() == done
    assert reviews.Review.objects.get().attempts == 1


def test_a_running_match_is_not_reviewed(api, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    for query in ("", "?seat=1"):
        assert error_of(api(ana, f"POST matches/{match.id}/review/{query}")) == (409, "not_finished")


def test_progress_is_stored_and_a_review_that_keeps_failing_is_given_up_until_asked_again(
    api, site, ana, ben
):
    def halfway(work, patience, on_progress):
        on_progress(1, 2)
        seen.append(api(ana, f"GET {route}").json())
        raise NoAnswerError

    route, seen = f"matches/{thrown_away(ana, ben).id}/review/", []
    api(ana, f"POST {route}")
    with patch.object(reviews._thinkers, "run", halfway):
        for _ in range(5):
            tasks.sweep()
            site.work()
    assert [(answer["status"], answer["percent_done"]) for answer in seen] == [("running", 50)] * 3
    assert [api(ana, f"{method} {route}").json()["status"] for method in ("GET", "POST")] == [
        "failed",
        "waiting",
    ]


def test_a_player_has_only_so_many_reviews_under_way(api, ana, ben):
    answers = [api(ana, f"POST matches/{thrown_away(ana, ben).id}/review/") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 409]


def test_an_account_can_become_a_bot_unless_it_has_played_ranked(client, duel, ana, ben):
    queue.join(duel, ben)
    for user, is_bot in [(ana, True), (ben, False)]:
        client.force_login(user)
        client.post("/account/bot/")
        assert client.get("/api/v1/me/").json()["is_bot"] == is_bot


def test_the_example_bot_in_the_docs_accepts_an_invitation_and_plays_it_out(server):
    *_, program = re.findall(r"```python\n(.*?)```", (ROOT / "docs/own-bots.md").read_text(), re.S)
    person, bot = server.player(), server.player(is_bot=True)
    match_id = person.create({"player": bot.name}, rules={"target": 0, "hand_size": 3})
    token = bot.headers["Authorization"].split()[1]
    with subprocess.Popen([sys.executable, "-c", program, server.url, token]) as running:
        try:
            wait_for(lambda: person.match(match_id)["status"] == "playing")
            assert person.play_out(match_id)[-1]["status"] == "finished"
        finally:
            running.kill()
    assert person.match(match_id)["table"]["seats"][1]["kind"] == "bot_account"
    assert "timed_out" not in {event["type"] for event in person.events(match_id)}


@pytest.mark.end_to_end
def test_the_real_expert_thinks_in_a_child_process_that_does_not_outlive_a_killed_server(tmp_path):
    with Server(tmp_path, is_seeded=True, WILDCALL_PAUSE_SCALE="0") as server:
        player = server.player()
        match_id = player.create({"bot": "expert"}, {"bot": "expert"}, rules={"target": 0, "hand_size": 3})
        assert player.play_out(match_id)[-1]["status"] == "finished"
        children = psutil.Process(server.process.pid).children()
        assert (bool(children), " ERROR " in server.output()) == (True, False)
    wait_for(lambda: not any(map(is_alive, children)), "the children to end")


def test_a_hint_is_left_to_a_worker_and_is_there_on_asking_again_if_that_was_slow(api, site, ana):
    route = f"POST matches/{dealt_match([ana, None], HANDS).id}/hint/"
    with patch.object(asking, "PATIENCE_SECONDS", 0):
        assert error_of(api(ana, route)) == (409, "coach_busy")
    site.work()
    assert (api(ana, route).json()["reason"], site.empty_broker()) == ("go_out", [])
