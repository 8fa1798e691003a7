from random import Random

import pytest
from msgspec.structs import replace

from games.bots.coach import Reason
from games.bots.coach.report import Mistake
from games.coaching import tasks
from games.coaching.comparing import compare
from games.engine import commands as cmd
from games.engine.views import view_of
from games.matches import sharing
from games.matches.practice import starting
from games.matches.queries.access import viewer_of
from tests.api.conftest import error_of
from tests.engine.kit import Table
from tests.support.factories import dealt_match, fresh, submit

# Either Skip wins at once. After the 1, the other seat goes out.
HANDS = ["RS RR R1", "R9"]
FLAGGED_AT = 4


@pytest.fixture
def source(api, ana, ben, monkeypatch):
    monkeypatch.setattr(tasks.compare, "delay", tasks.compare)
    match = dealt_match([ana, ben], HANDS, rules={"target": 0})
    submit(match, ana, cmd.Play("R1"))
    submit(match, ben, cmd.Play("R9"))
    api(ana, f"POST matches/{match.id}/review/")
    tasks.sweep()
    return fresh(match)


def retry(api, user, match):
    return api(user, f"POST matches/{match.id}/retry/")


def test_each_try_is_told_how_it_compares(api, ana, source):
    def standing_after(move):
        match = starting.play_on(ana, source, FLAGGED_AT, 0)
        assert retry(api, ana, match).json()["standing"] == "not_tried"
        submit(match, ana, move)
        return retry(api, ana, match).json()["standing"]

    assert standing_after(cmd.Play("R1")) == "same"
    assert {standing_after(cmd.Play("RS")), standing_after(cmd.Play("RR"))} == {"best", "as_good"}
    assert standing_after(cmd.Draw()) in ("worse", "no_better")


def test_a_try_that_never_came_is_not_judged(api, ana, source):
    match = starting.play_on(ana, source, FLAGGED_AT, 0)
    submit(match, ana, cmd.Resign())
    assert retry(api, ana, match).json()["standing"] == "overtaken"


def test_there_is_nothing_to_compare_elsewhere_or_for_a_stranger(api, ana, cy, source):
    sharing.share(viewer_of(source.id, ana))
    for user, match in (
        (ana, source),
        (ana, starting.play_on(ana, source, FLAGGED_AT, 1)),
        (cy, starting.play_on(cy, source, FLAGGED_AT, 0)),
    ):
        assert error_of(retry(api, user, match)) == (409, "nothing_to_compare")


def test_the_review_of_a_practice_counts_in_its_own_events(api, ana, source):
    match = starting.play_on(ana, source, FLAGGED_AT, 0)
    submit(match, ana, cmd.Play("R1"))
    submit(match, ana, cmd.Resign())
    api(ana, f"POST matches/{match.id}/review/")
    tasks.sweep()
    review = api(ana, f"GET matches/{match.id}/review/").json()["review"]
    assert [(mistake["position_seq"], mistake["seq"]) for mistake in review["mistakes"]] == [(2, 3)]
    assert ([chance["seq"] for chance in review["chances"]], review["luck"]["deals"]) == ([3], 0)


def test_a_move_is_worse_or_no_better_by_what_it_gives_up():
    view = view_of(Table(["RS RR R1", "G9"], top="R5", target=0).state, 0)
    skip, reverse, one = (cmd.Play(card) for card in ("RS", "RR", "R1"))
    flagged = Mistake(5, 4, 1, played=reverse, better=skip, cost=0, cost_error=0, reason=Reason.GO_OUT)
    assert compare(view, [], one, flagged, Random(0)) == "worse"
    assert compare(view, [], reverse, replace(flagged, played=one), Random(0)) == "as_good"


def test_a_move_between_the_two_has_improved_and_one_among_equals_is_unclear():
    view = view_of(Table(["RS RR R1", "G9 G8 G7"], top="R5", target=0).state, 0)
    skip, reverse, one = (cmd.Play(card) for card in ("RS", "RR", "R1"))
    flagged = Mistake(5, 4, 1, played=cmd.Draw(), better=skip, cost=0, cost_error=0, reason=Reason.GO_OUT)
    assert compare(view, [], one, flagged, Random(0)) == "improved"
    assert compare(view, [], reverse, replace(flagged, played=skip), Random(0)) == "unclear"
