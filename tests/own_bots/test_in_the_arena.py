import json
from contextlib import closing
from itertools import chain

import pytest
from django.core.management import CommandError, call_command

from games.arena import own_seats
from games.arena.contest import Contest
from games.arena.match import Match
from games.arena.standings import tally
from games.engine import events as ev
from games.engine.editions import EDITIONS
from games.engine.options import Rules
from games.engine.referee import judge
from games.own_bots.asking import OwnBot
from tests.own_bots.kit import DOCUMENTED_BOT, FIRST_MOVE, wildcall, write_bot


def arena(capsys, name, *flags):
    """Its result, what it complained of, and what it wrote to standard error."""
    complaint = None
    try:
        call_command(
            "arena", f"--seats={name},easy", "--matches=2", "--target=0", "--processes=1", *flags, "--json"
        )
    except CommandError as error:
        complaint = str(error)
    out, err = capsys.readouterr()
    return out and json.loads(out), complaint, err


def played(name, levels, rules, seed="0"):
    match = Match.seeded(levels, rules, seed)
    with closing(OwnBot(name)) as bot:
        seats = {seat: bot for seat, level in enumerate(levels) if not level}
        return own_seats.play_with_own_bots(match, seats, 60), match


@pytest.mark.end_to_end
def test_the_documented_bot_plays_as_printed_with_no_database(tmp_path):
    (tmp_path / "mybot.py").write_text(DOCUMENTED_BOT)
    run = wildcall(tmp_path, "arena", "--seats", "mybot.py:choose,hard", "--matches", "4", "--target", "0")
    assert (run.returncode, run.stderr, (tmp_path / "no-data").exists()) == (0, "", False)
    rows = [line.split() for line in run.stdout.splitlines()[2:]]
    assert ([row[0] for row in rows], sum(int(row[1]) for row in rows)) == (["mybot.py:choose", "hard"], 4)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_documented_bot_plays_every_edition(tmp_path, edition):
    (tmp_path / "mybot.py").write_text(DOCUMENTED_BOT)
    faults, match = played(
        f"{tmp_path}/mybot.py:choose", [None, "easy", None], Rules(edition=edition, target=0)
    )
    assert (faults, type(match.log[-1])) == ({}, ev.MatchEnded)


@pytest.mark.end_to_end
def test_a_bot_that_prints_and_uses_random_gives_one_result_on_any_number_of_cores(tmp_path):
    plays = '[move for move in view["legal"] if "card" in move] or view["legal"]'
    write_bot(tmp_path, f'print("thinking"); return random.choice({plays}) | {{"uno": True}}')
    flags = ["arena", "--seats=mybot:choose,random", "--matches=6", "--target=60", "--json"]
    alone, shared = (wildcall(tmp_path, *flags, f"--processes={count}") for count in (1, 2))
    assert json.loads(alone.stdout) == json.loads(shared.stdout)
    assert set(alone.stderr.split()) == {"thinking"}


@pytest.mark.parametrize(
    ("body", "told", "results"),
    [
        (
            "return view['cards']",
            'raised KeyError.\nTraceback (most recent call last):\n  File "BOT", line 3',
            [],
        ),
        ("sys.exit()", "raised SystemExit.", []),
        ("input()", "raised EOFError.", []),
        ("os._exit(3)", "died, with exit status 3.", []),
        ("ctypes.string_at(0)", 'File "BOT", line 3 in choose', []),
        ("return None", "returned None, where one of view['legal'] was due.", []),
        ("return object", "which is not JSON.", []),
        (
            "return {'type': 'play', 'card': 'WS', 'color': 'red'}",
            "not legal: card_not_held.",
            ["card_not_held"],
        ),
        ("return {'type': 'resign'}", "not legal: `type` is not a move.", ["invalid"]),
        ("return {'type': 'wait', 'seconds': 1}", "not legal: `type` is not a move.", ["ok"]),
        ("return view['legal'][0] | {'uno': 'yes'}", "Expected `bool`", ["invalid"]),
    ],
)
def test_a_fault_forfeits_its_match_and_is_reported_with_a_case(tmp_path, capsys, body, told, results):
    result, complaint, err = arena(capsys, write_bot(tmp_path, body))
    assert (result["wins"], result["faults"]) == ([0, 2], [2, 0])
    assert complaint == "Faults: 2. Each forfeited its match."
    assert told.replace("BOT", str(tmp_path / "mybot.py")) in err
    assert "child.py" not in err
    case, _second = (json.loads(line) for line in err.splitlines() if line.startswith("{"))
    assert judge(case)["results"] == results


@pytest.mark.slow
@pytest.mark.parametrize(
    "body", ["time.sleep(3600)", "10 ** 10 ** 10"], ids=["waiting", "inside the interpreter"]
)
def test_a_hang_is_ended_and_shown_by_its_line(tmp_path, capsys, body):
    result, _complaint, err = arena(capsys, write_bot(tmp_path, body), "--move-seconds=0.2")
    assert result["faults"] == [2, 0]
    assert f'more than 0.2 s.\nIt was here, innermost first:\n  File "{tmp_path}/mybot.py", line 3' in err


@pytest.mark.end_to_end
def test_every_fault_is_kept_with_the_true_cards_and_the_bots_arguments(tmp_path, capsys):
    _result, _complaint, err = arena(
        capsys, write_bot(tmp_path, "1 / 0"), "--matches=7", f"--faults={tmp_path}/f"
    )
    assert (err.count("raised ZeroDivisionError."), err.count("Traceback")) == (7, 5)
    kept = [json.loads(line) for line in (tmp_path / "f").read_text().splitlines()]
    for case in kept:
        start, view = case["start"], case["view"]
        cards = chain(*start["hands"], start["discard"], start["draw"])
        assert sorted(cards) == sorted(Rules().box.decks["light"])
        assert sorted(start["hands"][view["seat"]]) == sorted(view["hand"])
        assert case["events"][0]["type"] == "round_dealt"
    assert len(wildcall(tmp_path, "referee", "f").stdout.splitlines()) == len(kept) == 7


def test_the_others_play_on_after_a_forfeit(tmp_path):
    faults, match = played(write_bot(tmp_path, "1 / 0"), [None, "easy", "easy"], Rules(target=0))
    assert (list(faults), match.log[-1].places[0], match.log[-1].early) == ([0], 3, False)


def test_any_spelling_that_the_api_takes_is_no_fault(tmp_path):
    body = 'return {"color": "red", "target": 1, "more": False, "id": "x", "uno": True} | view["legal"][0]'
    assert played(write_bot(tmp_path, body), [None, "easy"], Rules(target=0))[0] == {}


def test_a_bot_that_misses_its_call_may_make_it_late_or_be_caught_by_either_kind_of_bot(tmp_path):
    name = write_bot(
        tmp_path, 'return None if view["uno_window"] and random.random() < 0.7 else view["legal"][0]'
    )
    faults, match = played(name, [None, None, "easy"], Rules(rounds=20, hand_size=3))
    assert faults == {}
    assert {event.seat for event in match.log if isinstance(event, ev.UnoCaught)} == {0, 1, 2}
    assert any(isinstance(event, ev.UnoCalled) and event.seat < 2 for event in match.log)
    assert any(isinstance(event, ev.UnoWindowClosed) for event in match.log)


def test_a_bot_may_jump_in_or_let_the_chance_go(tmp_path):
    name = write_bot(tmp_path, f'return None if view["seat"] == 0 != view["turn"] else {FIRST_MOVE}')
    faults, match = played(name, [None, None, "easy"], Rules(rounds=8, jump_in=True))
    jumpers = {event.seat for event in match.log if isinstance(event, ev.CardPlayed) and event.jump_in}
    assert (faults, jumpers) == ({}, {1, 2})


def test_a_round_that_would_not_end_is_abandoned(tmp_path, monkeypatch):
    monkeypatch.setattr(own_seats, "MOST_EVENTS_A_ROUND", 300)
    name = write_bot(tmp_path, f'return {FIRST_MOVE} if len(view["hand"]) > 5 else view["legal"][-1]')
    monkeypatch.setattr("games.arena.contest.own_bot", lambda _name: bot)
    contest = Contest((name, name), Rules(target=0), 1, 0, 60)
    with closing(OwnBot(name)) as bot:
        standings = tally(contest, contest.outcomes(1))
    assert (standings.wins, standings.abandoned) == ([0, 0], 1)


def test_a_bot_can_import_its_neighbors_and_be_saved_as_windows_does(tmp_path):
    folder = tmp_path / "my bots"
    folder.mkdir()
    write_bot(folder, f"return {FIRST_MOVE}", "games")
    (folder / "é.py").write_bytes("from games import choose as pick\r\n".encode("utf-8-sig"))
    assert played(f"{folder}/é.py:pick", [None, "easy"], Rules(target=0))[0] == {}


@pytest.mark.parametrize(
    ("name", "source", "complaint"),
    [
        ("mybot.py", "", "name a file and a function, as in mybot.py:choose"),
        ("mybot.py:", "", "Name a file and a function"),
        ("other.py:choose", "", "There is no file FOLDER/other.py."),
        ("other:choose", "", "There is no module other."),
        ("mybot.py:chose", "def choose(view, events): pass", "no function 'chose'. It has: choose."),
        ("mybot.py:choose", "def choose(view): pass", "must take two arguments"),
        ("mybot.py:choose", "async def choose(view, events): pass", "not an async one"),
        ("mybot.py:choose", "def choose(", "SyntaxError: '(' was never closed"),
        ("mybot.py:choose", "import missing", "No module named 'missing'"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why_before_any_match(
    tmp_path, monkeypatch, capsys, name, source, complaint
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot.py").write_text(source)
    result, told, _err = arena(capsys, name)
    assert not result
    assert complaint.replace("FOLDER", str(tmp_path)) in told
