from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.openmetrics import parser as openmetrics
from prometheus_client.parser import text_string_to_metric_families

from games.engine.commands import Play
from games.matches import tasks
from games.matches.live import presence
from games.matches.models import Match
from games.matches.queries.access import viewer_of
from tests.support.factories import dealt_match, started_match, submit

TOKEN = "a token of twenty or more"


def test_healthz_fails_when_workers_miss_their_deadlines_but_the_web_process_stays_well(client, ana):
    started_match([ana, None])
    assert client.get("/healthz").status_code == 200
    Match.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    assert [client.get(path).status_code for path in ("/healthz", "/healthz?web")] == [503, 200]


@pytest.mark.parametrize(("token", "sent", "status"), [("", "", 404), (TOKEN, "", 401), (TOKEN, "é", 401)])
def test_metrics_need_their_token(client, db, settings, token, sent, status):
    settings.METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": f"Bearer {sent}"}).status_code == status


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("*/*", "text/plain; version=0.0.4"),
        ("application/openmetrics-text;version=1.0.0,text/plain;q=0.5", "application/openmetrics-text"),
    ],
)
def test_metrics_come_in_the_format_that_the_scraper_asks_for(client, db, settings, accept, kind):
    settings.METRICS_TOKEN = TOKEN
    response = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}", "Accept": accept})
    assert response["Content-Type"].startswith(kind)
    parse = openmetrics.text_string_to_metric_families if "open" in kind else text_string_to_metric_families
    assert "wildcall_sockets" in [family.name for family in parse(response.text)]


def test_metrics_count_moves_sockets_and_lateness(
    client, settings, clock, django_capture_on_commit_callbacks, ana, ben
):
    def scrape():
        text = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
        samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
        return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}

    settings.METRICS_TOKEN = TOKEN
    match = dealt_match([ana, ben], ["R1 R2 R3", "R7 R8"])
    before = scrape()
    with django_capture_on_commit_callbacks(execute=True):
        submit(match, ana, Play("R1"))
        clock.advance(32)
        tasks.run_due(match.id)
    presence.renew(presence.Socket(viewer_of(match.id, ana), "a socket", looking=True))
    gained = {name.removeprefix("wildcall_"): value - before[name] for name, value in scrape().items()}
    assert (gained["moves_total player"], gained["move_seconds_count server"], gained["sockets"]) == (1, 1, 1)
    assert [gained[f"deadline_lateness_seconds_bucket {bound}"] for bound in (1.0, 2.5)] == [0, 1]
