import pytest

from accounts.models import SiteSettings, User
from games.coaching import tasks
from games.engine import commands as cmd
from games.engine.legality import legal_moves
from games.matches.models import Match, Uptime
from games.matches.practice import script, starting
from games.matches.refusals import RefusedError
from games.ranking.models import Result
from games.records import export
from games.records.verify import verify
from tests.support.factories import fresh, started_match, state_of, submit
from tests.support.records import exported, play_on

LESSONS = dict(script.LESSONS.values())


def learn(site, match, learner, *, forgets):
    """Dawdles, and tries every wrong move before the right one."""
    for name, moves in LESSONS.items():
        if name == "late_call" and not forgets:
            continue
        site.run_for(hours=1)
        before = state_of(match)
        for wrong in set(legal_moves(before, 0)) - set(moves):
            with pytest.raises(RefusedError, match="not_the_lesson"):
                submit(match, learner, wrong)
        assert state_of(match) == before
        move = next(move for move in reversed(moves) if move in legal_moves(before, 0))
        yield name
        submit(match, learner, cmd.Play(move.card, uno=not forgets) if name == "call" else move)


@pytest.mark.parametrize("forgets", [False, True])
def test_a_slow_and_wayward_learner_wins_it_and_it_counts_for_nothing(site, api, ana, forgets):
    match = starting.tutorial(ana)
    assert len(list(learn(site, match, ana, forgets=forgets))) == 8 + forgets
    assert state_of(match).winners == (0,)
    events = [entry.event for entry in verify(export.read(exported(match)))]
    assert [event.bluff for event in events if type(event).__name__ == "Challenged"] == [True]
    assert not Result.objects.exists()
    assert api(ana, "GET me/matches/").json()["results"] == []


def test_the_rules_say_why_a_card_does_not_fit(ana):
    with pytest.raises(RefusedError, match="card_does_not_match"):
        submit(starting.tutorial(ana), ana, cmd.Play("B3"))


def test_it_is_offered_until_it_is_taken(client, db):
    assert "New here?" in client.get("/").text
    assert not Match.objects.exists()
    assert 'id="tutorial"' in client.post("/tutorial/", follow=True).text
    assert User.objects.get().is_guest
    assert "New here?" not in client.get("/").text


def test_it_is_not_offered_again_once_declined_and_can_still_be_found(client, db):
    home = client.post("/tutorial/skip/", follow=True).text
    assert "New here?" not in home
    assert 'href="/tutorial/"' in home
    assert "Start the tutorial" in client.get("/tutorial/").text
    assert not User.objects.exists()


def test_it_is_not_offered_to_someone_who_has_played(client, ana):
    client.force_login(ana)
    assert "New here?" in client.get("/").text
    started_match([ana, None])
    assert "New here?" not in client.get("/").text


def test_skipping_or_starting_over_leaves_nothing_waiting(client, ana):
    client.force_login(ana)
    real, first = started_match([ana, None]), starting.tutorial(ana)
    client.post(f"/m/{first.id}/again/")
    assert Match.objects.filter(exercise="tutorial", status="playing").exclude(pk=first.pk).count() == 1
    assert fresh(first).status == "aborted"
    assert "Tutorial ·" in client.get("/matches/").text
    client.post("/tutorial/skip/")
    assert list(Match.objects.filter(status="playing")) == [real]
    assert "Tutorial ·" not in client.get("/matches/").text


def test_a_site_without_guests_asks_for_a_login(client, db):
    SiteSettings.objects.create(guests_open=False)
    assert "takes no guests" in client.post("/tutorial/", follow=True).text


def test_the_coach_and_the_bots_cope_with_a_round_that_had_no_deal(site, api, ana, monkeypatch, caplog):
    monkeypatch.setattr(tasks.hint, "delay", tasks.hint)
    match = starting.tutorial(ana)
    for name in learn(site, match, ana, forgets=False):
        assert name == "catch" or api(ana, f"POST matches/{match.id}/hint/").status_code == 200
    api(ana, f"POST matches/{match.id}/review/")
    tasks.sweep()
    assert api(ana, f"GET matches/{match.id}/review/").json()["status"] == "done"
    as_tutor = starting.play_on(ana, fresh(match), 6, 1)
    submit(as_tutor, ana, cmd.Resume())
    # Or the time that `play_on` skips would count as an outage.
    Uptime.objects.all().delete()
    assert play_on(as_tutor).status == "finished"
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
