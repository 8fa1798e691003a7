import json
import re
import subprocess
from importlib.metadata import version

import pytest
from django.core.management import get_commands

from tests.support.server import WILDCALL, Server, environment

pytestmark = pytest.mark.end_to_end

CASE = {
    "start": {"hands": [["RD", "G1"], ["B2"]], "discard": ["R5"], "draw": ["Y1", "Y2", "Y3"]},
    "steps": [{"seat": 0, "type": "play", "card": "RD", "uno": True}],
}


def referee(tmp_path, *arguments, **options):
    env = environment(tmp_path / "data")
    return subprocess.run([*WILDCALL, "referee", *arguments], env=env, capture_output=True, **options)


def output_of(tmp_path, *arguments):
    env = environment(tmp_path / "data")
    return subprocess.check_output([*WILDCALL, *arguments], env=env, text=True)


@pytest.mark.parametrize("arguments", [[], ["-h"], ["--help"]])
def test_the_bare_command_explains_each_of_its_own_commands_and_makes_no_data_folder(tmp_path, arguments):
    explained = re.findall(r"^  (\S.*?)  +\S", output_of(tmp_path, *arguments), re.MULTILINE)
    own = {name for name, app in get_commands().items() if app == "wildcall"}
    assert set(", ".join(explained).split(", ")) == own
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("arguments", [["--version"], ["version"], ["serve", "--version"]])
def test_the_version_is_that_of_wildcall(tmp_path, arguments):
    assert output_of(tmp_path, *arguments).startswith(f"Wildcall {version('wildcall')},")


def test_the_referee_answers_every_line_and_needs_no_database(tmp_path):
    lines = [json.dumps(CASE), "{", "", "[" * 100_000, "7", json.dumps(CASE)]
    results = [
        json.loads(line) for line in referee(tmp_path, input="\n".join(lines).encode()).stdout.splitlines()
    ]
    assert [result.get("top") for result in results] == ["RD", None, None, None, "RD"]
    assert results[1]["error"]["message"].startswith("Line 2 ")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_referee_reads_a_file_however_an_editor_saved_it(tmp_path, encoding):
    (tmp_path / "cases").write_bytes(f"{json.dumps(CASE)}\r\n{json.dumps(CASE)}\r\n".encode(encoding))
    lines = referee(tmp_path, tmp_path / "cases").stdout.splitlines()
    assert [json.loads(line)["results"] for line in lines] == [["ok"], ["ok"]]


def test_the_referee_explains_a_missing_file(tmp_path):
    result = referee(tmp_path, "nothing.jsonl", text=True)
    assert (result.returncode, result.stderr) == (
        1,
        "CommandError: Cannot read nothing.jsonl: No such file or directory.\n",
    )


def test_create_player_works_before_the_first_serve_and_one_bad_name_creates_none(tmp_path):
    site = Server(tmp_path, is_first_start=True)
    refusal = site.run("create_player", "fox", "owl", "FOX")
    assert (refusal.returncode, refusal.stdout) == (1, "")
    assert "'FOX': That name is taken" in refusal.stderr
    assert len(set(site.run("create_player", "fox", "owl", "--bot").stdout.split())) == 2


def test_an_admin_can_be_made_before_the_first_serve_with_no_address(tmp_path):
    site = Server(tmp_path, is_first_start=True, DJANGO_SUPERUSER_PASSWORD="plum orchard 9")
    assert site.run("createsuperuser", "--noinput", "--username", "boss").returncode == 0
    with site:
        assert "createsuperuser" not in site.output()


@pytest.mark.parametrize("indent", [0, 2, "\t"])
def test_the_referee_reads_cases_that_a_formatter_laid_out_over_several_lines(tmp_path, indent):
    laid_out = json.dumps(CASE, indent=indent, sort_keys=True)
    text = "\n".join([laid_out, "{", json.dumps(CASE), laid_out])
    results = [json.loads(line) for line in referee(tmp_path, input=text.encode()).stdout.splitlines()]
    assert [result.get("top") for result in results] == ["RD", None, "RD", "RD"]
