import re

import msgspec
import pytest
from django.test import Client

from accounts.models import SiteSettings, User
from games.puzzles import daily, explanations
from games.puzzles.bank import shipped
from games.puzzles.bank.going_out import Slip
from games.puzzles.models import Attempt
from tests.api.conftest import error_of
from tests.support.puzzles import first_puzzle, with_an_honest_wild


@pytest.fixture
def answer(api):
    def send(puzzle, *moves, user=None):
        return api(user, f"POST puzzles/{puzzle.id}/answer/", {"moves": msgspec.to_builtins(moves)})

    return send


def test_the_daily_puzzle_is_the_same_for_everyone_until_midnight(api, clock, ana):
    first = api(None, "GET puzzles/daily/").json()
    assert (first["day"], first["progress"]) == ("2030-01-01", None)
    clock.advance(24 * 3600 - 1)
    assert api(ana, "GET puzzles/daily/").json()["id"] == first["id"]
    clock.advance(1)
    assert api(ana, "GET puzzles/daily/").json()["id"] != first["id"]


def test_a_puzzle_shows_no_hidden_card_and_nothing_of_its_answer(api, client):
    puzzle = with_an_honest_wild()
    shown = api(None, f"GET puzzles/{puzzle.id}/")
    assert set(shown.json()) == {"id", "kind", "level", "goal", "day", "view", "progress"}
    for text in (shown.content.decode(), client.get(f"/puzzles/{puzzle.id}/").text):
        cards = set(re.findall(r'"([RYGB][0-9SRD]|W4?)"', text))
        assert cards == {*puzzle.position.hands[puzzle.position.turn], puzzle.start.top}
        assert puzzle.source not in text


def test_a_line_goes_on_move_by_move_with_the_rivals_replies(answer, ana):
    puzzle = with_an_honest_wild()
    moves = puzzle.solution.moves
    assert answer(puzzle).json()["view"]["legal"]
    middle = answer(puzzle, *moves[:2], user=ana).json()
    assert (middle["status"], middle["solution"], middle["explanation"]) == ("go_on", None, None)
    assert middle["view"]["hand"] == [moves[2].card]
    [drawn] = [event for event in middle["events"] if event["type"] == "cards_drawn"]
    assert (drawn["count"], drawn["cards"]) == (4, None)
    assert not Attempt.objects.exists()

    end = answer(puzzle, *moves, user=ana).json()
    assert (end["status"], end["solution"]) == ("solved", msgspec.to_builtins(moves))
    assert "Wild Draw Four is no bluff" in end["explanation"]
    assert end["progress"]["solved"] == 1
    assert end["progress"]["level"] > 2


def test_a_bluff_is_wrong_and_is_told_so(answer, ana):
    puzzle = with_an_honest_wild()
    end = answer(puzzle, puzzle.solution.moves[1], puzzle.solution.moves[0], user=ana).json()
    assert (end["status"], end["view"]["legal"], end["events"]) == ("wrong", [], [])
    assert end["explanation"].startswith("That is a bluff")
    assert end["progress"]["level"] < 2


def test_a_missed_call_can_be_made_late_but_is_caught_by_playing_on(answer):
    puzzle = with_an_honest_wild()
    first, second, last = puzzle.solution.moves
    silent = msgspec.structs.replace(second, uno=False)
    assert answer(puzzle, first, silent).json()["view"]["legal"] == [{"type": "call_uno"}]
    assert answer(puzzle, first, silent, {"type": "call_uno"}, last).json()["status"] == "solved"
    caught = answer(puzzle, first, silent, last).json()
    assert caught["status"] == "wrong"
    assert "without making the call" in caught["explanation"]


def test_any_color_will_do_for_a_last_wild(answer):
    puzzle = first_puzzle("go_out", lambda puzzle: puzzle.solution.moves[-1].card == "W")
    for color in ("red", "yellow", "green", "blue"):
        last = {"type": "play", "card": "W", "color": color}
        assert answer(puzzle, *puzzle.solution.moves[:-1], last).json()["status"] == "solved"


def test_a_wrong_move_is_set_against_the_best_whatever_else_its_command_carries(answer):
    puzzle = first_puzzle("best_move", lambda puzzle: puzzle.solution.tempting.reason == "keep_wild")
    best, wrong = puzzle.solution.answers[0], puzzle.solution.tempting
    end = answer(puzzle, msgspec.to_builtins(wrong.move) | {"uno": True, "target": 1, "id": "a"}).json()
    assert (end["status"], end["solution"]) == ("wrong", [msgspec.to_builtins(best.move)])
    assert "It keeps a wild" in end["explanation"]
    assert f"about {best.percent}%, against {wrong.percent}% for your move" in end["explanation"]


@pytest.mark.slow
def test_every_puzzle_is_solved_by_its_own_solution_and_can_be_explained(answer):
    for puzzle in shipped.puzzles().values():
        end = answer(puzzle, *puzzle.solution.moves).json()
        assert end["status"] == "solved", puzzle.id
        assert not re.search(r"%\(|None|  ", end["explanation"]), end["explanation"]
    assert len({explanations.explain(with_an_honest_wild(), slip) for slip in Slip}) == len(Slip)


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({}, (400, "invalid")),
        ({"moves": "R7"}, (400, "invalid")),
        ({"moves": [None]}, (400, "invalid")),
        ({"moves": [{"type": "resign"}]}, (400, "invalid")),
        ({"moves": [{"type": "draw"}] * 31}, (400, "invalid")),
        ({"moves": [{"type": "play", "card": "HA"}]}, (400, "invalid")),
        ({"moves": [{"type": "play", "card": "WS", "color": "red"}]}, (409, "card_not_held")),
        ({"moves": [{"type": "pass"}]}, (409, "draw_first")),
        ({"moves": [{"type": "call_uno"}]}, (409, "nothing_to_call")),
        ({"moves": [{"type": "catch", "target": 9}]}, (409, "nothing_to_catch")),
    ],
)
def test_what_is_no_legal_move_is_refused_and_costs_nothing(api, ana, body, error):
    for puzzle in (with_an_honest_wild(), first_puzzle("best_move", lambda puzzle: not puzzle.start.penalty)):
        assert error_of(api(ana, f"POST puzzles/{puzzle.id}/answer/", body)) == error
    assert not Attempt.objects.exists()


def test_a_missing_puzzle_or_level_is_named(api, client):
    assert error_of(api(None, "POST puzzles/nothing/answer/", {"moves": []})) == (404, "not_found")
    assert client.get("/puzzles/nothing/").status_code == 404
    assert error_of(api(None, "GET puzzles/next/?level=11")) == (400, "invalid")
    assert [api(None, f"GET puzzles/next/{query}").json()["level"] for query in ("", "?level=9")] == [2, 9]


@pytest.mark.parametrize("guests_open", [True, False])
def test_only_the_page_makes_a_guest_and_only_where_the_site_takes_them(answer, guests_open):
    site = SiteSettings.current()
    site.guests_open = guests_open
    site.save()
    puzzle, browser = daily.puzzle_of(daily.today()), Client()
    assert answer(puzzle, *puzzle.solution.moves).json()["progress"] is None
    assert browser.get("/puzzles/daily/", follow=True).status_code == 200
    assert not User.objects.exists()
    browser.post("/puzzles/guest/")
    body = {"moves": msgspec.to_builtins(puzzle.solution.moves)}
    end = browser.post(f"/api/v1/puzzles/{puzzle.id}/answer/", body, "application/json").json()
    assert end["status"] == "solved"
    assert (end["progress"] and end["progress"]["streak"]) == (1 if guests_open else None)
