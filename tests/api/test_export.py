import gzip
import json

import pytest
from django.utils import timezone

from games.engine.commands import Abort, Resign
from games.matches.log import exporting, writer
from games.matches.models import Match
from games.records import export
from games.records.verify import verify
from tests.api.conftest import error_of
from tests.support.factories import started_match, submit, waiting_match
from tests.support.records import play_on


def resigned(user, **scene):
    match = started_match([user, None], **scene)
    submit(match, user, Resign())
    return match.id


def ids_in(response):
    return [json.loads(line)["id"] for line in response.getvalue().splitlines()]


def test_each_of_my_finished_matches_is_one_line_as_its_own_route_gives_it(api, ana, ben):
    played = play_on(
        started_match([ana, ben], rules={"target": 0, "custom_cards": [{"effect": "none", "text": "é\n"}]})
    )
    latest, _theirs, _playing, _waiting = (
        resigned(ana),
        resigned(ben),
        started_match([ana, None]),
        waiting_match(ana),
    )
    response = api(ana, "GET me/export/", HTTP_ACCEPT="application/x-ndjson")
    assert (response.streaming, response["Content-Type"]) == (True, "application/x-ndjson")
    lines = response.getvalue().splitlines()
    assert lines == [api(ana, f"GET matches/{each}/export/").content for each in (latest, played.id)]
    assert len(verify(export.read(lines[1]))) == played.seq
    assert (
        gzip.decompress(api(ana, "GET me/export/", HTTP_ACCEPT_ENCODING="gzip").getvalue()).splitlines()
        == lines
    )


def test_it_takes_the_filters_of_the_list_and_never_gives_a_match_in_play(api, ana):
    classic, flip = resigned(ana), resigned(ana, rules={"edition": "flip"})
    aborted, _playing = started_match([ana, None]), started_match([ana, None])
    writer.submit_for_server(aborted, Abort("dropped"))
    wanted = {"": [flip, classic], "edition=flip": [flip], "result=won": [], "status=playing": []}
    wanted |= {"status=aborted": [aborted.id], "turn=mine": []}
    assert {query: ids_in(api(ana, f"GET me/export/?{query}")) for query in wanted} == wanted
    assert error_of(api(ana, "GET me/export/?since=yesterday")) == (400, "invalid")
    assert error_of(api(None, "GET me/export/")) == (401, "not_authenticated")


@pytest.mark.parametrize("at_one_moment", [False, True])
def test_none_is_skipped_or_repeated_between_two_queries(api, ana, monkeypatch, at_one_moment):
    monkeypatch.setattr(exporting, "_MATCHES_A_QUERY", 2)
    made = [resigned(ana) for _ in range(5)]
    if at_one_moment:
        Match.objects.update(created_at=timezone.now())
    assert sorted(ids_in(api(ana, "GET me/export/"))) == sorted(made)
