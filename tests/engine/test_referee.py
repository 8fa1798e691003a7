import pytest

from games.engine.referee import judge

POSITION = {"hands": [["RD", "G1"], ["B2"]], "discard": ["R5"], "draw": ["Y1", "Y2", "Y3"]}


def test_a_case_reports_each_step_and_the_position_reached():
    steps = [
        {"seat": 1, "type": "draw"},
        {"seat": 0, "type": "play", "card": "RD"},
        {"type": "wait", "seconds": 2},
        {"seat": 1, "type": "catch", "target": 0},
    ]
    assert judge({"start": POSITION, "steps": steps, "name": "ignored"}) == {
        "results": ["not_your_turn", "ok", "ok", "ok"],
        "hands": (("G1", "Y3", "R5"), ("B2", "Y1", "Y2")),
        "top": "RD",
        "color": "red",
        "turn": 0,
        "direction": 1,
        "penalty": 0,
        "draw_count": 0,
        "scores": (0, 0),
        "round_winner": None,
        "winners": (),
    }


@pytest.mark.parametrize(
    ("step", "named"),
    [
        (None, "object"),
        ({"type": "draw"}, "seat"),
        ({"seat": 2, "type": "draw"}, "`seat`"),
        ({"seat": -1, "type": "draw"}, "`seat`"),
        ({"seat": 0, "type": "resign"}, "`type`"),
        ({"seat": 0, "type": "play", "card": "W", "color": "wild"}, "color"),
        ({"seat": 0, "type": "play", "card": "Z9"}, "`card`"),
        ({"type": "wait", "seconds": -1}, "seconds"),
        ({"seat": 1, "type": "play", "card": "R10"}, "`card` is not part of Classic"),
        ({"seat": 0, "type": "play", "card": "W", "color": "purple"}, "`color` is not part of Classic"),
        ({"seat": 0, "type": "place", "card": "G1"}, "`type` is not part of Classic"),
    ],
)
def test_a_malformed_step_is_refused_and_the_next_is_taken(step, named):
    result = judge({"start": POSITION, "steps": [step, {"seat": 0, "type": "draw"}]})
    assert result["results"] == ["invalid", "ok"]
    [problem] = result["problems"]
    assert problem["step"] == 0
    assert named in problem["message"]


@pytest.mark.parametrize(
    ("rules", "start", "reason"),
    [
        ({"stackng": "same"}, POSITION, "stackng"),
        ({"target": 2001}, POSITION, "target"),
        ({"hand_size": True}, POSITION, "hand_size"),
        ({"teams": True}, POSITION, "four seats"),
        ({"teams": True, "scoring": "lowest_wins"}, POSITION | {"hands": [["R1"]] * 4}, "lowest-wins"),
        ({"force_play": True, "play_drawn": False}, POSITION, "Forced play"),
        ({"draw_until_playable": True, "play_drawn": False}, POSITION, "until playable"),
        ({"custom_cards": [{"effect": "none", "text": "x" * 141}]}, POSITION, "text"),
        ({}, POSITION | {"hands": [["R1"]]}, "2 to 10"),
        ({}, POSITION | {"hands": [["R1"], []]}, "needs a card"),
        ({}, POSITION | {"discard": []}, "top card"),
        ({}, POSITION | {"draw": ["R10"]}, "'R10' is not a card"),
        ({}, POSITION | {"turn": 2}, "turn"),
        ({}, POSITION | {"scores": [1]}, "scores"),
        ({}, {"seats": 2, "dealer": 0, "deck": ["R1"] * 14 + ["W4"]}, "no card to turn up"),
        ({}, {"seats": 10**9, "deck": []}, "2 to 10"),
        ({"edition": "uno"}, POSITION, "`edition` must be one of classic, flip"),
        ({"edition": "flip"}, POSITION, "'RD' is not a card of Flip, whose cards are written like R1/P1"),
        ({"edition": "no_mercy"}, POSITION | {"hands": [["R1"] * 25, ["R2"]]}, "25 cards is out"),
        ({}, POSITION | {"side": "dark"}, "no dark `side`"),
        ({}, POSITION | {"launcher": [2]}, "no `launcher`"),
        ({}, POSITION | {"row": ["R1"]}, "no `row`"),
        ({}, POSITION | {"color": "pink"}, "`color` cannot be pink"),
        ({}, POSITION | {"drawn": "B2"}, "`drawn` is not in the hand"),
        ({}, POSITION | {"penalty": {"count": 2, "kind": "hit_two"}}, "no penalty of that `kind`"),
        ({}, POSITION | {"penalty": {"count": 4, "kind": "draw_four", "suspect": 2}}, "`suspect`"),
        ({}, POSITION | {"uno_window": {"seat": 2, "catchable": True}}, "`uno_window`"),
        ({}, POSITION | {"progress": {"bonuses": -1}}, "`bonuses`"),
        ({}, POSITION | {"last_turns": [0]}, "needs `minutes`"),
        ({"minutes": 1}, POSITION | {"last_turns": [2]}, "`last_turns` has a seat"),
        ({}, POSITION | {"hands": [["R1"], ["R2"], []], "out": [2]}, "No seat can be `out`"),
        ({"edition": "no_mercy"}, POSITION | {"hands": [["R1"], []], "out": [1]}, "another seat"),
        ({"edition": "no_mercy"}, POSITION | {"out": [7]}, "`out` must list seats"),
    ],
)
def test_a_case_that_cannot_start_says_why(rules, start, reason):
    assert reason in judge({"rules": rules, "start": start})["error"]["message"]


@pytest.mark.parametrize(
    ("rules", "start", "extra"),
    [
        (
            {"edition": "flip"},
            {"hands": [["R1/P1"], ["R2/P2"]], "discard": ["R3/T3"], "side": "dark"},
            {"side": "dark"},
        ),
        ({"edition": "dos"}, {"hands": [["R1"], ["R3"]], "discard": [], "row": ["G4"]}, {"row": ("G4",)}),
        ({"edition": "no_mercy"}, POSITION, {"out": ()}),
        ({"play_on": True, "target": 0}, POSITION, {"out": ()}),
    ],
)
def test_the_result_also_has_what_is_particular_to_the_game(rules, start, extra):
    result = judge({"rules": rules, "start": {"draw": []} | start})
    assert {name: result[name] for name in result.keys() - judge({"start": POSITION}).keys()} == extra
