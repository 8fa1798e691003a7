import re

import pytest

from accounts.models import User
from games.bots.coach import moments
from games.engine import commands as cmd
from games.engine.editions import EDITIONS
from games.engine.event_views import PositionSet
from games.engine.state import Phase
from games.engine.taking_up import position_of
from games.matches import log, sharing
from games.matches.log import writer
from games.matches.models import Match
from games.matches.practice import starting
from games.matches.queries.access import viewer_of
from games.personal_data.download import everything_about
from games.personal_data.erasure import erase
from games.ranking.models import Result
from games.records import export
from games.records.verify import verify
from tests.api.conftest import error_of
from tests.support.factories import dealt_match, fresh, started_match, state_of, submit
from tests.support.records import exported, play_on

DEALT = 4


def resigned(people, hands=("R1 R2 G3", "B7 B8 Y9"), **scene):
    match = dealt_match(people, hands, **scene)
    submit(match, people[0], cmd.Play("R1"))
    submit(match, people[0], cmd.Resign())
    return fresh(match)


def practise(api, user, source, seq=DEALT, seat=0):
    return api(user, f"POST matches/{source.id}/practice/", {"seq": seq, "seat": seat})


def decisions_in(match, seat):
    return list(moments.decisions([entry.event for entry in log.read(match.id)], seat))


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["live", "daily"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_is_taken_up_as_it_stood_and_played_out(ana, ben, edition, pace, caplog):
    rules = {"edition": edition, "target": 0}
    source = play_on(started_match([ana, ben, None], rules, pace=pace), commands=60)
    if not source.is_over:
        writer.submit_for_server(source, cmd.Abort("moderator"))
    source, decisions = fresh(source), decisions_in(source, 1)
    # Or the coach's flagged position would not be the one that is tried.
    assert [starting.require_position(source, each.position_seq, 1).seq for each in decisions] == [
        each.position_seq for each in decisions
    ]
    chosen, results = decisions[-1], Result.objects.count()
    match = fresh(starting.play_on(ana, source, chosen.position_seq, 1))
    head = log.latest(match)
    assert position_of(head.state) == position_of(log.head_at(source.id, chosen.position_seq).state)
    assert [seat.bot for seat in match.seats.all()] == ["hard", "", "normal"]
    remembered = log.round_as_seen(match.id, head, 1)
    assert remembered[: len(chosen.history)] == chosen.history
    assert isinstance(remembered[len(chosen.history)], PositionSet)

    if head.state.paused:
        submit(match, ana, cmd.Resume())
    if not (match := play_on(match, commands=60)).is_over:
        submit(match, ana, cmd.Resign())
    verify(export.read(exported(match)))
    assert Result.objects.count() == results
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_later_round_keeps_its_scores_and_the_match_goes_on_to_its_end(ana, ben):
    source = play_on(started_match([ana, ben], {"target": 0, "rounds": 3, "hand_size": 3}))
    seq = next(each.position_seq for each in decisions_in(source, 0) if each.view.round == 2)
    match = starting.play_on(ana, source, seq, 0)
    assert [seat.score for seat in fresh(match).seats.all()] == list(log.head_at(source.id, seq).state.scores)
    assert any(state_of(match).scores)
    assert state_of(play_on(match)).round == 3
    verify(export.read(exported(match)))


def test_the_other_hands_and_the_seed_are_hidden_again(api, ana, ben):
    source = resigned([ana, ben])
    match = practise(api, ana, source).json()
    assert match["table"]["exercise"] == "position"
    assert match["view"]["seed_hash"] != state_of(source).seed_hash
    for route in ("", "events/", "timeline/", "replay/?seq=2"):
        text = api(ana, f"GET matches/{match['id']}/{route}").text
        assert set(re.findall(r'"([RYGB]\d)"', text)) - {"R5"} == {"R1", "R2", "G3"}
    assert error_of(api(ben, f"GET matches/{match['id']}/")) == (404, "not_found")


def test_only_someone_who_can_see_every_hand_may(api, ana, ben, cy):
    assert error_of(practise(api, ana, dealt_match([ana, ben], ["R1", "B7"]))) == (409, "not_finished")
    assert error_of(practise(api, cy, resigned([ana, ben]))) == (404, "not_found")
    assert practise(api, None, resigned([ana, ben], public=True)).status_code == 401
    assert practise(api, cy, resigned([ana, ben], public=True), seat=1).json()["view"]["hand"] == [
        "Y9",
        "B7",
        "B8",
    ]


@pytest.mark.parametrize(
    ("seq", "seat"), [(0, 0), (1, 0), (2, 0), (9, 0), (99, 0), (4, 2), (-1, 0), ("x", 0)]
)
def test_a_moment_or_seat_that_cannot_be_played_is_refused(api, client, ana, ben, seq, seat):
    source = resigned([ana, ben], public=True)
    assert source.seq == 9
    assert error_of(practise(api, ana, source, seq, seat)) == (400, "invalid")
    assert (
        'role="alert"'
        in client.post(f"/m/{source.id}/practice/", {"seq": seq, "seat": seat}, follow=True).text
    )
    assert (Match.objects.count(), User.objects.count()) == (1, 2)


def test_in_the_midst_of_a_move_it_is_taken_back(api, ana, ben):
    assert practise(api, ana, resigned([ana, ben]), DEALT + 1).json()["view"]["hand"] == ["R1", "R2", "G3"]


def test_it_starts_paused_only_if_something_would_happen_first(api, ana, ben):
    source = resigned([ana, ben])
    assert [practise(api, ana, source, seat=seat).json()["view"]["paused"] for seat in (0, 1)] == [
        False,
        True,
    ]


def test_a_resignation_and_a_handover_stay_behind(api, ana, ben, cy):
    source = dealt_match([ana, ben, cy], ["R1 R2", "B7 B8", "G1 G2"])
    submit(source, ana, cmd.Resign())
    seq = writer.submit_for_server(source, cmd.HandOver(2, bot=True)).seq
    submit(source, ben, cmd.Resign())
    match = practise(api, ana, source, seq).json()
    assert (match["view"]["forfeits"], match["view"]["stand_ins"]) == ([], [])
    assert {"type": "play", "card": "R1"} in match["view"]["legal"]
    assert (
        error_of(api(ana, f"PUT matches/{match['id']}/seats/request/", {"seat": 1}))[1] == "seats_are_fixed"
    )


def test_a_shared_link_lets_a_stranger_play_on_and_opens_nothing_else(client, ana, ben):
    source = resigned([ana, ben])
    link, wanted = sharing.share(viewer_of(source.id, ana)), {"seq": DEALT, "seat": 0}
    page = client.post(f"/r/{link.key}/practice/", wanted, follow=True).text
    assert "counts for nothing" in page
    assert source.id not in page
    sharing.withdraw(viewer_of(source.id, ana))
    assert "no such match" in client.post(f"/r/{link.key}/practice/", wanted, follow=True).text


def test_one_is_open_at_a_time_and_none_is_history(api, client, ana, ben):
    source = resigned([ana, ben])
    first, second = (practise(api, ana, source).json()["id"] for _ in range(2))
    assert Match.objects.get(pk=first).abort_reason == "dropped"

    def listed(route):
        return {match["id"] for match in api(ana, f"GET {route}").json()["results"]}

    assert listed("me/matches/") == {source.id, second}
    submit(Match.objects.get(pk=second), ana, cmd.Resign())
    assert listed("me/matches/") == listed("players/ana/matches/") == {source.id}
    client.force_login(ana)
    assert second not in client.get("/").text
    assert "not a deal" in client.get(f"/m/{second}/proof/").text
    assert {match.id for match in everything_about(ana)["matches"]} == {source.id, first, second}


def test_practice_from_practice_remembers_the_whole_round(ana, ben):
    first = starting.play_on(ana, resigned([ana, ben]), DEALT, 0)
    seq = submit(first, ana, cmd.Play("R2")).seq
    submit(first, ana, cmd.Resign())
    second = starting.play_on(ana, fresh(first), seq, 1)
    kinds = [event.__struct_config__.tag for event in log.lead_in(second.id)]
    assert kinds == ["round_dealt", "card_turned_up", "turn_began", "card_played", "turn_began"]


def test_it_keeps_nothing_of_the_others_and_outlives_their_erasure(api, ana, ben):
    rules = {"custom_cards": [{"effect": "none", "text": "Ben's secret"}]}
    match = practise(api, ana, resigned([ben, ana], rules=rules))
    assert not re.search("Ben|ben", match.text.replace(match.json()["id"], ""))
    erase(ben)
    practice = Match.objects.get(pk=match.json()["id"])
    assert state_of(practice := starting.again(viewer_of(practice.id, ana))).phase == Phase.PLAYING
    erase(ana)
    assert fresh(practice).is_over
