"""The seam itself, with a roll of the tests' own."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.engine import commands as cmd
from games.engine.state import Phase
from games.matches import moderating, origins, sharing, signals
from games.matches.lobby import creating, hosting, rematches, seating
from games.matches.log import writer
from games.matches.log.exporting import export_of
from games.matches.models import Match, Origin, Seat
from games.matches.queries import listings
from games.matches.queries.access import require_may_ask_to_join, viewer_of, viewers_of
from games.notifications.models import Notice
from games.records.verify import verify
from tests.support import factories
from tests.support.factories import UserFactory, fresh, state_of, submit
from tests.support.news import changes_shown_to, logged_in
from tests.support.refusals import refused

HANDS = ["R1 G2", "G3 G4"]


@pytest.fixture(autouse=True)
def _a_notice_puts_its_player_on_the_roll(monkeypatch):
    monkeypatch.setattr(origins, "_rolls", list(origins._rolls))
    origins.admit(Notice.objects.filter(kind="roll"), "origin")


def origin_of(*people, **fields):
    origin = Origin.objects.create(kind="rules", key="flip", name="<b>Friday</b>", **fields)
    Notice.objects.bulk_create(Notice(player=person, origin=origin, kind="roll") for person in people)
    return origin


def sees(user, match):
    listed = match in listings.history_of(match.seats.all()[0].player, user)
    [viewer] = viewers_of([(fresh(match), user)])
    assert listed == (viewer is not None)
    return listed


def test_its_people_and_those_of_its_parent_watch_and_nobody_else(ana, ben, cy):
    elder, stranger = UserFactory(), UserFactory()
    match = factories.started_match([ana, ben], origin=origin_of(cy, parent=origin_of(elder)))
    origin_of(stranger)
    assert [sees(user, match) for user in (cy, elder, stranger, None)] == [True, True, False, False]
    assert not viewer_of(match.id, cy).is_member


def test_any_number_of_watchers_is_judged_with_the_same_queries(ana, ben, django_assert_num_queries):
    watchers = UserFactory.create_batch(6)
    matches = [factories.started_match([ana, ben], origin=origin_of(*watchers)) for _match in range(3)]
    with django_assert_num_queries(2):
        assert all(viewers_of([(match, user) for match in matches for user in watchers]))


def test_a_move_costs_no_more_queries_for_having_an_origin(ana, ben):
    def queries(**settings):
        match, client = factories.dealt_match([ana, ben], HANDS, **settings), logged_in(ana)
        with CaptureQueriesContext(connection) as made:
            answer = client.post(
                f"/api/v1/matches/{match.id}/commands/", {"type": "draw", "id": "1"}, "application/json"
            )
        assert answer.status_code == 200
        return len(made)

    assert queries(origin=origin_of(strict=True)) == queries()


def test_a_private_origins_table_is_closed_to_outsiders_who_hold_its_invitation(ana, ben, cy):
    origin = origin_of(ana, ben, is_private=True)
    match = factories.waiting_match(ana, open_seats=2, origin=origin, public=True)
    assert not match.public
    assert logged_in(cy).get(f"/join/{match.code}/").status_code == 404
    with refused("not_found"):
        require_may_ask_to_join(match.id, cy)
    with refused("not_welcome"):
        seating.join(match.id, cy)
    with refused("invalid"):
        hosting.invite(match.id, ana, "cy")
    with refused("invalid"):
        factories.started_match([ana, cy], origin=origin)
    require_may_ask_to_join(match.id, ben)
    seating.join(match.id, ben)


def test_going_private_hides_the_matches_of_its_children_too(ana, ben, cy):
    parent = origin_of()
    match = factories.started_match([ana, ben], origin=origin_of(parent=parent), public=True)
    assert sees(cy, match)
    origins.set_private(parent, True)
    assert not sees(cy, match)


def test_a_rematch_keeps_the_origin_and_leaves_out_whoever_it_has_lost(ana, ben):
    origin = origin_of(ana, ben, is_private=True)
    match = factories.dealt_match([ana, ben], HANDS, origin=origin)
    submit(match, ben, cmd.Resign())
    ben.notices.all().delete()
    rematch = fresh(rematches.offer_or_accept(match.id, ana))
    assert (rematch.origin, rematch.ranked, rematch.seats.all()[1].is_open) == (origin, False, True)
    with refused("not_found"):
        viewer_of(rematch.id, ben)


def test_a_strict_table_has_no_pause_or_rematch_and_one_timeout_seats_a_stand_in(ana, ben):
    settings = factories.table_settings(turn_seconds=30, origin=origin_of(strict=True))
    [match] = creating.start_together(settings, [[Seat(player=ana), Seat(player=ben)]])
    writer.submit_for_server(fresh(match), cmd.Deal())
    with refused("cannot_pause"):
        submit(match, ana, cmd.Pause())
    late = state_of(match).turn
    writer.submit_for_server(fresh(match), cmd.TimeOut())
    assert state_of(match).stand_ins == (late,)
    assert changes_shown_to([ana, ben][late]) == ["stand_in_at_once"]

    submit(match, [ben, ana][late], cmd.Resign())
    with refused("no_rematch"):
        rematches.offer_or_accept(match.id, ana)
    moderating.annul(fresh(match))
    assert len(verify(export_of(fresh(match)))) == fresh(match).seq


def test_one_person_among_bots_is_no_practice_at_a_strict_table(ana):
    settings = factories.table_settings(origin=origin_of(strict=True))
    [match] = creating.start_together(settings, [[Seat(player=ana), creating.bot_seat("easy")]])
    assert not fresh(match).is_practice


def test_apps_hear_of_an_end_an_annulment_and_a_stop(ana, ben, monkeypatch):
    heard = []
    monkeypatch.setattr(signals.concluded, "_listeners", [heard.append])
    match = factories.dealt_match([ana, ben], HANDS, origin=origin_of())
    submit(match, ana, cmd.Draw())
    submit(match, ben, cmd.Resign())
    moderating.annul(fresh(match))
    moderating.abort(factories.dealt_match([ana, ben], HANDS))
    assert [(state.phase, state.annulled) for _match, state in heard] == [
        (Phase.FINISHED, False),
        (Phase.FINISHED, True),
        (Phase.ABORTED, False),
    ]
    assert "points_annulled" in changes_shown_to(ana)


def test_it_is_named_and_linked_except_to_whoever_holds_a_shared_replay(ana, ben, client):
    match = factories.dealt_match([ana, ben], HANDS, origin=origin_of())
    submit(match, ben, cmd.Resign())
    path = reverse("rules", args=["flip"])
    assert logged_in(ana).get(f"/api/v1/matches/{match.id}/").json()["table"]["origin"] == {
        "kind": "rules",
        "id": "flip",
        "name": "<b>Friday</b>",
        "path": path,
        "strict": False,
    }
    for page in ("/players/ana/matches/", f"/m/{match.id}/"):
        assert f'href="{path}"><bdi>&lt;b&gt;Friday' in logged_in(ana).get(page).text
    key = sharing.share(viewer_of(match.id, ana)).key
    assert "Friday" not in client.get(f"/api/v1/shared/{key}/").text + client.get(f"/r/{key}/").text
    assert Match.objects.get().origin
