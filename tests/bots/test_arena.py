import json
import subprocess

import pytest
from django.core.management import CommandError, call_command

from games.arena import contest as contests
from games.arena.contest import Contest
from games.arena.standings import tally, wilson_interval
from games.engine.events import MatchEnded
from games.engine.options import Rules
from tests.support.server import WILDCALL, environment


@pytest.mark.end_to_end
def test_the_arena_needs_no_database_and_any_number_of_cores_agrees(tmp_path):
    flags = ["--seats", "hard,random,easy", "--matches", "12", "--target", "0", "--seed", "7", "--json"]
    run = subprocess.run(
        [*WILDCALL, "arena", *flags], env=environment(tmp_path / "data"), capture_output=True
    )
    assert (run.returncode, run.stderr, (tmp_path / "data").exists()) == (0, b"", False)
    result = json.loads(run.stdout)
    contest = Contest(("hard", "random", "easy"), Rules(target=0), 12, 7)
    assert (result["matches"], sum(result["wins"])) == (12, 12)
    assert (
        result["wins"] == tally(contest, contest.outcomes(1)).wins == tally(contest, contest.outcomes(3)).wins
    )


def test_every_level_takes_every_seat_and_is_credited_there(monkeypatch):
    seatings = []

    def hard_wins(levels, rules, seed):
        seatings.append(levels.index("hard"))
        return [MatchEnded((levels.index("hard"),), (), False, "")]

    monkeypatch.setattr(contests, "play_match", hard_wins)
    contest = Contest(("easy", "hard", "random"), Rules(), 6, 0)
    assert tally(contest, contest.outcomes(1)).wins == [0, 6, 0]
    assert sorted(seatings) == [0, 0, 1, 1, 2, 2]


def test_intervals_are_wilsons():
    assert wilson_interval(50, 100) == (0.4038, 0.5962)
    assert (wilson_interval(0, 10), wilson_interval(10, 10)) == ((0, 0.2775), (0.7225, 1))


def test_the_plain_report_has_a_line_for_each_seat(capsys):
    call_command("arena", "--seats=easy,random", "--matches=1", "--target=0")
    rows = [line.split()[:3] for line in capsys.readouterr().out.splitlines()[2:]]
    assert [row[0] for row in rows] == ["easy", "random"]
    assert sorted(row[1:] for row in rows) == [["0", "0.0%"], ["1", "100.0%"]]


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--seats=hard,best", "no level 'best'"),
        ("--seats=hard", "2 to 10 seats"),
        ("--matches=0", "--matches must be 1 or more"),
        ("--matches=" + "9" * 30, "--matches is too large"),
        ("--matches=many", "invalid int value"),
        ("--processes=0", "--processes must be 1 or more"),
        ("--target=2001", "--target must be from 0 to 2000"),
        ("--rules={", "--rules cannot be read"),
        ('--rules={"stack": true}', "unknown field `stack`"),
        ('--rules={"teams": true}', "exactly four seats"),
        ('--rules={"edition": "tres"}', "`edition` must be one of classic, flip"),
        ('--rules={"edition": "dos", "jump_in": true}', "Dos does not take the option “jump_in”"),
    ],
)
def test_a_bad_flag_gets_a_clear_line(flag, complaint):
    with pytest.raises(CommandError, match=complaint):
        call_command("arena", "--seats=hard,random", "--matches=2", flag)


@pytest.mark.parametrize(
    ("flags", "edition", "target"),
    [
        ([], "classic", 500),
        (['--rules={"edition": "dos"}'], "dos", 200),
        (['--rules={"edition": "flip", "target": 900}', "--target=0"], "flip", 0),
    ],
)
def test_the_target_is_the_editions_unless_one_is_given(capsys, flags, edition, target):
    call_command("arena", "--seats=normal,random", "--matches=1", "--json", *flags)
    rules = json.loads(capsys.readouterr().out)["rules"]
    assert (rules["edition"], rules["target"]) == (edition, target)
