import re
import subprocess
import sys
from io import StringIO
from pathlib import Path
from typing import get_args

import httpx
import msgspec
import pytest
from django.core.management import call_command

from games.api.sockets import messages
from games.engine.commands import SeatCommand
from games.engine.event_views import EventView
from games.engine.options import Rules
from games.engine.refusals import FOREIGN, Refusal
from games.engine.tagged import Tagged
from games.engine.views import View
from games.matches.refusals import TableRefusal
from tests.support.programs import ROOT
from tests.support.server import Server


@pytest.mark.slow
def test_the_schema_is_valid_and_made_without_warnings():
    schema = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=schema)
    defined = set(re.findall(r"^    (\w+):$", schema.getvalue(), re.M))
    assert set(re.findall(r"#/components/schemas/([\w.]+)", schema.getvalue())) <= defined


def test_the_api_browser_loads_nothing_from_elsewhere(server):
    page = httpx.get(f"{server.url}/api/v1/docs/").text
    sources = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(sources) > 2
    assert [source for source in sources if not source.startswith("/") or source.startswith("//")] == []
    assert {httpx.get(server.url + source).status_code for source in sources} == {200}


def test_the_docs_name_every_command_event_message_refusal_and_field():
    docs = "".join((ROOT / "docs" / page).read_text() for page in ("api.md", "events.md", "rules.md"))
    sent = [kind for kind in vars(messages).values() if isinstance(kind, type) and Tagged in kind.__bases__]
    for kind in [*get_args(SeatCommand), *get_args(EventView), *sent]:
        # An event and a socket's message may have the same tag, and then each has a row.
        rows = re.findall(rf"^\| `{kind.__struct_config__.tag}` \|.*", docs, re.M)
        assert any(all(f"`{field}`" in row for field in kind.__struct_encode_fields__) for row in rows), kind
    names = [
        *({*Refusal, *TableRefusal} - FOREIGN.keys()),
        *(field.name for kind in (View, Rules) for field in msgspec.structs.fields(kind)),
    ]
    assert [name for name in names if f"`{name}`" not in docs] == []


@pytest.mark.end_to_end
def test_schemathesis_finds_no_server_error_and_no_mismatch_with_the_schema(tmp_path):
    with Server(tmp_path, is_seeded=True, WILDCALL_PAUSE_SCALE="0") as server:
        player, other = server.player(), server.player()
        cups = [player.http.post("tournaments/", json={"name": "Cup"}).json()["id"] for _cup in range(12)]
        for cup in cups:
            other.http.post(f"tournaments/{cup}/join/")
            player.http.post(f"tournaments/{cup}/bots/", json={})
        for cup in cups[:5]:
            player.http.post(f"tournaments/{cup}/start/").raise_for_status()
        for cup in cups[::2]:
            night = {"weekday": 4, "time": "19:30:00"}
            player.http.put(f"tournaments/{cup}/weekly/", json=night).raise_for_status()
        finished = player.create({"bot": "normal"}, rules={"target": 0})
        player.play_out(finished)
        matches = [finished, player.create({"bot": "normal"}), player.create({"open": True}, public=True)]
        # Random ids would only ever be answered with 404.
        (tmp_path / "schemathesis.toml").write_text(f"""
            [dictionaries.matches]
            values = {matches}
            [dictionaries.names]
            values = {[player.name, other.name]}
            [dictionaries.tournaments]
            values = {cups}
            [parameters]
            "path.tournament_id" = {{ dictionary = "tournaments", probability = 0.9 }}
            "path.match_id" = {{ dictionary = "matches", probability = 0.9 }}
            "path.username" = {{ dictionary = "names", probability = 0.7 }}
        """)
        checks = ["not_a_server_error"]
        checks += [f"{part}_conformance" for part in ("status_code", "content_type", "response_schema")]
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/schema/"]
        command += ["--header", f"Authorization: {player.headers['Authorization']}"]
        command += ["--checks", ",".join(checks), "--phases", "fuzzing"]
        command += ["--seed", "1", "--max-examples", "15", "--generation-database", "none"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        assert " ERROR " not in server.output()
        assert player.http.get("me/matches/").json()["results"][0]["id"] not in matches, "It made no match."
