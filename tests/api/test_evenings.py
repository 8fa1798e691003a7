"""A run of rematches: its group, its tally, and what its host changes in between."""

import pytest

from games.engine.commands import Abort, Play
from games.matches import moderating
from games.matches.lobby import hosting, rematches, seating
from games.matches.log import writer
from tests.api.conftest import error_of
from tests.support.factories import UserFactory, deal, dealt_match, fresh, submit, waiting_match
from tests.support.handovers import hand_over
from tests.support.news import changes_shown_to, logged_in, news_on_pages
from tests.support.ranked import beat


def won_by_the_first_seat(match):
    seats = match.seats.all()
    submit(deal(match, ["R1", "G1", "G2", "G3"][: len(seats)]), seats[0].player, Play("R1"))
    return fresh(match)


@pytest.fixture
def first(clock, ana, ben):
    """Ana, who hosts, has beaten Ben and Sprocket."""
    match = dealt_match([ana, ben, None], ["R1", "G1", "G2"], rules={"target": 0})
    submit(match, ana, Play("R1"))
    clock.advance(60)
    return fresh(match)


def again(clock, match, *people):
    clock.advance(60)
    for person in people:
        rematch = rematches.offer_or_accept(match.id, person)
    return fresh(rematch)


def tally(api, user, match):
    lines = api(user, f"GET matches/{match.id}/tally/").json()["lines"]
    return [(line["name"], line["wins"], line["played"]) for line in lines]


def test_the_tally_counts_each_finished_match_up_to_the_one_in_view(api, clock, first, ana, ben):
    second = won_by_the_first_seat(again(clock, first, ben, ana))
    third = again(clock, second, ana, ben)
    writer.submit_for_server(third, Abort("moderator"))
    fourth = again(clock, third, ana)
    assert tally(api, ana, first) == []
    assert tally(api, ana, fourth) == [("ana", 2, 2), ("Sprocket", 0, 2), ("ben", 0, 2)]
    assert "Wins after 2 matches" in logged_in(ana).get(f"/m/{fourth.id}/").text
    seating.join(fourth.id, ben)
    won_by_the_first_seat(fresh(fourth))
    assert [tally(api, ana, match)[0] for match in (second, fourth)] == [("ana", 2, 2), ("ana", 3, 3)]
    assert "Wins after 3 matches" in logged_in(ben).get(f"/m/{fourth.id}/tally/").text


def test_an_annulled_match_drops_out_of_it(api, clock, duel, ana, ben):
    ranked = beat(duel, ana, ben)
    rematch = again(clock, ranked, ana)
    assert tally(api, ana, rematch) == [("ana", 1, 1), ("ben", 0, 1)]
    moderating.annul(ranked)
    assert tally(api, ana, rematch) == []


def test_it_starts_afresh_after_a_long_break_or_from_a_match_that_the_group_has_left_behind(
    api, clock, first, ana, ben
):
    second = won_by_the_first_seat(again(clock, first, ana, ben))
    assert tally(api, ben, again(clock, first, ben)) == []
    clock.advance(13 * 3600)
    assert tally(api, ana, again(clock, second, ana)) == []


def test_a_passer_by_is_not_shown_it(api, clock, ana, ben, cy):
    match = dealt_match([ana, ben], ["R1", "G1"], rules={"target": 0}, public=True)
    submit(match, ana, Play("R1"))
    assert tally(api, cy, again(clock, match, ana)) == []


def test_a_rematch_seats_those_who_sat_there_last_and_admits_everyone_else(api, clock, ana, ben, cy):
    match = dealt_match([ana, ben, None, None], ["R1", "G1", "G2", "G3"], rules={"target": 0})
    clock.advance(60)
    hand_over(match, 1, to=cy, by=ana)
    hand_over(match, 2, to=UserFactory(username="dee"), by=ana)
    submit(match, ana, Play("R1"))
    seats = api(ben, f"GET matches/{again(clock, match, ana).id}/").json()["table"]["seats"]
    assert [seat["name"] for seat in seats] == ["ana", "cy", "dee", "Pixel"]


def test_the_host_changes_the_game_in_between_and_the_others_are_told_what(api, first, ana, ben):
    rematch = api(ana, f"POST matches/{first.id}/rematch/?to_change=true").json()["id"]
    assert api(ben, f"POST matches/{first.id}/rematch/").json()["status"] == "waiting"
    route, wanted = f"PATCH matches/{rematch}/settings/", {"rules": {"edition": "flip", "jump_in": True}}
    assert error_of(api(ben, route, wanted)) == (403, "not_host")
    table = api(ana, route, wanted | {"seats": 4}).json()["table"]
    assert (table["rules"]["edition"], table["turn_seconds"], len(table["seats"])) == ("flip", 30, 4)
    [news] = news_on_pages(ben)
    for words in ("The game is now Flip.", "To 500 points", "“Jump-in” now applies.", "now 4 seats"):
        assert words in news
    assert (changes_shown_to(ana), "“Jump-in” now applies." in logged_in(ben).get(f"/m/{rematch}/").text) == (
        [],
        True,
    )

    hosting.start(rematch, ana)
    assert api(ben, f"GET matches/{rematch}/").json()["view"]["rules"]["edition"] == "flip"
    assert error_of(api(ana, route, wanted)) == (409, "already_started")
    assert "settings_changed" not in changes_shown_to(ben)


@pytest.mark.parametrize(
    ("lose_the_seat", "told"),
    [
        (lambda table: hosting.start(table.id, table.host), "uninvited"),
        (
            lambda table: hosting.remove(table.id, table.host, str(table.seats.get(invited=True).pk)),
            "uninvited",
        ),
        (lambda table: seating.leave(table.id, table.host), "uninvited"),
        (lambda table: moderating.abort(table, "Spam"), "table_closed"),
    ],
    ids=["started", "taken back", "deserted", "closed"],
)
def test_whoever_has_lost_their_seat_is_no_longer_told_that_the_table_waits(
    api, first, ana, ben, lose_the_seat, told
):
    rematch = rematches.offer_or_accept(first.id, ana, to_change=True)
    api(ana, f"PATCH matches/{rematch.id}/settings/", {"rules": {"edition": "flip"}})
    assert changes_shown_to(ben) == ["settings_changed"]
    lose_the_seat(fresh(rematch))
    assert changes_shown_to(ben) == [told]


def test_the_host_can_still_change_a_rematch_that_another_was_quicker_to_offer(first, ana, ben):
    rematch = rematches.offer_or_accept(first.id, ben)
    page = logged_in(ana).post(f"/m/{first.id}/rematch/", {"change": ""})
    assert page.url == f"/m/{rematch.id}/settings/"
    assert (fresh(rematch).status, fresh(rematch).host) == ("waiting", ana)
    assert changes_shown_to(ben) == ["rematch_taken_over"]


def test_nobody_else_takes_over_a_rematch_that_way(first, ana, ben):
    rematch = rematches.offer_or_accept(first.id, ana, to_change=True)
    rematches.offer_or_accept(first.id, ben, to_change=True)
    assert fresh(rematch).host == ana


def test_alone_with_bots_one_press_starts_at_once_and_the_other_waits(clock, ana):
    match = dealt_match([ana, None], ["R1", "G1"], rules={"target": 0})
    submit(match, ana, Play("R1"))
    second = again(clock, match, ana)
    assert second.status == "playing"
    assert (
        rematches.offer_or_accept(won_by_the_first_seat(second).id, ana, to_change=True).status == "waiting"
    )


def test_a_change_that_cannot_be_made_changes_nothing(api, ana, ben, cy):
    match = waiting_match(ana, open_seats=4)
    for person in (ben, cy):
        seating.join(match.id, person)
    for wanted in ({"seats": 2}, {"rules": {"edition": "dos"}}, {"turn_seconds": 601}, {"pace": "daily"}):
        assert error_of(api(ana, f"PATCH matches/{match.id}/settings/", wanted)) == (400, "invalid")
    assert api(ana, f"PATCH matches/{match.id}/settings/", {"public": False}).status_code == 200
    assert (len(fresh(match).seats.all()), changes_shown_to(ben)) == (5, [])


def test_the_hosts_form_starts_from_the_table_and_keeps_its_length_in_another_edition(ana, ben):
    match = waiting_match(ana, open_seats=2, rules={"target": 0, "jump_in": True}, turn_seconds=45)
    seating.join(match.id, ben)
    address = f"/m/{match.id}/settings/"
    assert logged_in(ben).get(address).url == f"/m/{match.id}/"

    def save_as_shown(query=""):
        form = logged_in(ana).get(address + query).context["form"]
        shown = {field.name: field.value() for field in form if field.value() not in (None, False)}
        assert logged_in(ana).post(address + query, shown).status_code == 302
        return fresh(match)

    assert (save_as_shown().options, changes_shown_to(ben)) == (match.options, [])
    changed = save_as_shown("?edition=flip")
    assert (changed.rules.edition, changed.rules.target, changed.turn_seconds) == ("flip", 0, 45)
    assert "The game is now Flip. “Jump-in” no longer applies. It waits" in news_on_pages(ben)[0]
