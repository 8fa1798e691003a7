"""Everybody for whom it does not simply go from joining to the podium."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import bans, guests
from accounts.models import Block, User
from games.engine import commands as cmd
from games.engine.options import CustomCard, Rules
from games.matches.live import presence
from games.matches.queries.access import viewer_of
from games.matches.queries.results import points
from games.personal_data import download, erasure
from games.tournaments import creating, entering, hosting, tasks
from tests.support.factories import GuestFactory, UserFactory, started_match, state_of, submit
from tests.support.news import changes_shown_to, logged_in, news_on_pages
from tests.support.refusals import refused
from tests.support.tournaments import (
    current,
    finish,
    made,
    matches_of,
    people_at,
    play_round,
    seated,
    started,
    stay_away,
    table_of_results,
)


def next_round(tournament):
    tournament = current(tournament)
    hosting.start(tournament.pk, tournament.host)


def entry(tournament, person):
    return tournament.entrants.get(player=person)


@pytest.mark.parametrize(
    ("places", "absent", "teams", "earned"),
    [
        ([1, 2, 3], [], False, [12, 6, 0]),
        ([1, 1], [], False, [6, 6]),
        ([1, 2, 2, 2], [], False, [12, 4, 4, 4]),
        ([1, 2, 3, 4], [0, 1], False, [0, 0, 12, 8]),
        ([1, 3, 1, 3], [], True, [12, 0, 12, 0]),
        ([1, 3, 1, 3], [2], True, [12, 6, 0, 6]),
    ],
)
def test_points(places, absent, teams, earned):
    assert points(places, absent, teams=teams) == earned


def test_a_no_show_gains_nothing_from_the_stand_in_and_is_left_out_until_back(four):
    ana, ben, cy, di = four
    tournament = started(four)
    [match] = matches_of(tournament)
    stay_away(match, di)
    finish(match, [ana, ben, cy])
    tasks.sweep()
    assert state_of(match).places[match.seat_of(di).number] == 1
    assert table_of_results(tournament) == {"ana": (1, 12), "ben": (2, 8), "cy": (3, 4), "di": (4, 0)}
    assert entry(tournament, di).opponents_points == 0
    assert [news.split(".")[0] for news in news_on_pages(di)] == ["You missed your table in Friday night"]

    next_round(tournament)
    assert seated(tournament) == {ana, ben, cy}
    entering.join(tournament.pk, di)
    play_round(tournament)
    next_round(tournament)
    assert seated(tournament) == set(four)


@pytest.mark.parametrize("comes_back", ["to the seat", "to the tournament"])
def test_whoever_is_back_before_the_match_ends_is_not_left_out(four, comes_back):
    tournament = started(four)
    [match] = matches_of(tournament)
    stay_away(match, four[0])
    if comes_back == "to the seat":
        submit(match, four[0], cmd.TakeSeat())
    else:
        entering.join(tournament.pk, four[0])
    finish(match, four[1:])
    tasks.sweep()
    next_round(tournament)
    assert seated(tournament) == set(four)
    assert entry(tournament, four[0]).points == (12 if comes_back == "to the seat" else 0)


def test_a_table_where_nobody_came_ends_and_so_does_a_tournament(ana, ben):
    tournament = started([ana, ben], break_seconds=0)
    stay_away(matches_of(tournament)[0], ana, ben)
    tasks.sweep()
    tournament = current(tournament)
    assert (tournament.status, tournament.ending, tournament.round) == ("finished", "too_few", 1)
    assert changes_shown_to(ana) == ["abandoned", "tournament_ran_out"]


def test_a_latecomer_plays_from_the_next_round_but_not_after_the_last_has_begun(ana, ben, cy):
    tournament = started([ana, ben], rounds=2)
    entering.join(tournament.pk, cy)
    assert seated(tournament) == {ana, ben}
    play_round(tournament)
    assert table_of_results(tournament) == {"ana": (1, 12), "ben": (2, 0), "cy": (3, 0)}
    next_round(tournament)
    assert seated(tournament) == {ana, ben, cy}
    entering.join(tournament.pk, cy)
    with refused("already_started"):
        entering.join(tournament.pk, UserFactory())


def test_whoever_passes_the_time_at_another_table_is_told_there(ana, ben):
    presence.renew(presence.Socket(viewer_of(started_match([ana, None]).id, ana), "channel", looking=True))
    tournament = started([ana, ben])
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["tournament_started"], [])
    logged_in(ana).get(f"/m/{matches_of(tournament)[0].id}/")
    assert changes_shown_to(ana) == []


def test_whoever_has_closed_the_site_is_called_to_their_table_for_as_long_as_it_plays(ana, ben, cy):
    tournament = made(cy, [ana, ben], rounds=1)
    ana.attendance.delete()
    next_round(tournament)
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["tournament_started"], [])
    play_round(tournament)
    assert changes_shown_to(ana) == []


def test_whoever_leaves_keeps_their_points_and_can_come_back(four):
    ana = four[0]
    tournament = started(four)
    entering.leave(tournament.pk, ana)
    entering.leave(tournament.pk, ana)
    play_round(tournament)
    next_round(tournament)
    assert (ana in seated(tournament), entry(tournament, ana).points) == (False, 12)
    entering.join(tournament.pk, ana)
    play_round(tournament)
    next_round(tournament)
    assert ana in seated(tournament)


def test_whoever_leaves_before_playing_leaves_no_trace(ana, ben):
    tournament = made(ana, [ben])
    entering.leave(tournament.pk, ben)
    assert table_of_results(tournament) == {}


def test_someone_who_is_removed_forfeits_and_stays_out_until_let_back_in(four):
    ana = four[0]
    tournament = started(four, table_size=2)
    mine, other = sorted(matches_of(tournament), key=lambda match: ana not in people_at(match))
    viewer_of(other.id, ana)
    with refused("not_host"):
        hosting.remove(tournament.pk, four[1], entry(tournament, ana).pk)
    hosting.remove(tournament.pk, tournament.host, entry(tournament, ana).pk)
    assert state_of(mine).forfeits == (mine.seat_of(ana).number,)
    assert ("ana" in table_of_results(tournament), changes_shown_to(ana)) == (False, ["tournament_removed"])
    entering.leave(tournament.pk, ana)
    with refused("not_welcome"):
        entering.join(tournament.pk, ana)
    with refused("not_found"):
        viewer_of(other.id, ana)

    hosting.let_back_in(tournament.pk, tournament.host, entry(tournament, ana).pk)
    assert changes_shown_to(ana) == ["tournament_let_back_in"]
    entering.join(tournament.pk, ana)
    assert "ana" in table_of_results(tournament)


def test_its_people_watch_its_tables_and_strangers_only_if_it_is_public(ana, ben, cy):
    tournament = started([ana, ben])
    [match] = matches_of(tournament)
    viewer_of(match.id, tournament.host)
    with refused("not_found"):
        viewer_of(match.id, cy)
    viewer_of(matches_of(started([ana, ben], public=True))[0].id, None)


def test_a_block_keeps_a_pair_apart_and_out_of_each_others_tournaments(four):
    ana, ben = four[:2]
    Block.objects.create(blocker=ben, blocked=ana)
    with refused("not_welcome"):
        made(ana, [ben])
    tournament = started(four, table_size=2, break_seconds=0)
    for _round in range(3):
        assert not any({ana, ben} <= set(people_at(match)) for match in matches_of(tournament))
        play_round(tournament)


def test_at_the_only_table_whoever_made_the_block_is_told_and_the_other_is_not(ana, ben, cy):
    Block.objects.create(blocker=ben, blocked=ana)
    tournament = started([ana, ben, cy])
    assert [changes_shown_to(person) for person in (ana, ben, cy)] == [[], ["seated_with_blocked"], []]
    play_round(tournament)
    assert changes_shown_to(ben) == []


def test_a_bot_account_plays_only_where_it_is_allowed(ana, ben, cy):
    program = UserFactory(is_bot=True)
    with refused("not_eligible"):
        made(ana, [program])
    assert seated(started([ana, program], bot_accounts=True)) == {ana, program}

    tournament = made(ana, [ana, cy])
    User.objects.filter(pk=cy.pk).update(is_bot=True)
    with refused("too_few_players"):
        next_round(tournament)
    entering.join(tournament.pk, ben)
    next_round(tournament)
    assert seated(tournament) == {ana, ben}
    assert "not open to bot accounts" in logged_in(cy).get(f"/t/{tournament.pk}/").text


def test_a_banned_host_is_not_seated_and_the_first_to_join_takes_over(ana, ben, cy):
    tournament = made(ana, [ana, ben, cy])
    bans.access_ended.send(ana)
    assert current(tournament).host == ana
    bans.ban(ana, "Abuse", None)
    assert changes_shown_to(ben) == ["tournament_handed_over"]
    hosting.start(tournament.pk, ben)
    assert seated(tournament) == {ben, cy}


def test_a_host_who_erases_their_account_takes_their_words_and_leaves_the_results(four):
    ana, ben = four[:2]
    rules = Rules(target=0, custom_cards=(CustomCard("swap_hands", "Sing for Ana"),))
    tournament, unjoined = made(ana, four, name="Ana turns 30", rules=rules), made(ana)
    next_round(tournament)
    play_round(tournament)
    [held] = [one for one in download.everything_about(ana)["tournaments"] if one.id == tournament.pk]
    assert (
        held.name,
        download.everything_about(ana)["records"]["tournaments.entrant.player"][0]["points"],
    ) == (
        "Ana turns 30",
        12,
    )
    erasure.erase(ana)
    tournament = current(tournament)
    assert (tournament.host, tournament.name, tournament.origin.name) == (ben, "Tournament", "Tournament")
    assert "Ana" not in str(tournament.options) + str(matches_of(tournament)[0].options)
    assert (table_of_results(tournament)["Deleted player"], current(unjoined).status) == ((1, 12), "aborted")
    next_round(tournament)
    assert seated(tournament) == set(four[1:])


def test_a_guest_who_signs_up_keeps_their_tournaments(ana, ben):
    guest = GuestFactory()
    hosted, both = made(guest, [guest, ben]), made(ben, [guest, ana])
    guests.claim(guest, ana)
    assert (current(hosted).host, current(hosted).author) == (ana, ana)
    assert (list(table_of_results(hosted)), list(table_of_results(both))) == (["ana", "ben"], ["ana"])


def test_limits(ana, ben, cy, monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 2)
    monkeypatch.setattr(creating, "MOST_HOSTED", 1)
    tournament = made(ana, [ana, ben, ben])
    with refused("table_full"):
        entering.join(tournament.pk, cy)
    with refused("too_many_matches"):
        made(ana)
    with refused("muted"):
        made(UserFactory(muted_until=timezone.now() + timedelta(hours=1)))
