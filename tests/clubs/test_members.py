import msgspec
import pytest

from accounts import bans, guests
from games.clubs import access, closing, members, running, seasons, tables, tasks
from games.clubs.models import Club
from games.matches.lobby import rematches, seating
from games.matches.models import Status
from games.matches.queries.access import viewer_of
from games.personal_data.download import everything_about
from games.personal_data.erasure import erase
from tests.support.clubs import club_of, finish, played_at, playing_at, season_table
from tests.support.factories import GuestFactory, fresh
from tests.support.news import changes_shown_to, logged_in, news_on_pages
from tests.support.refusals import refused


def admins(club):
    return sorted(admin.name for admin in access.admins_of(club))


def test_a_removed_member_is_told_loses_sight_and_stays_out(ana, ben, cy):
    club = club_of(ana, ben, cy, private=True)
    watched, waiting = playing_at(club, ana, cy), tables.open_table(club, cy)
    seating.admit(watched, ben)
    seating.join(waiting.id, ben)
    for _press in range(2):
        members.remove(club, ana, ben)

    assert news_on_pages(ben) == [
        "An admin removed you from “The Garcías”. Only one of its admins can let you back in."
    ]
    for look in (
        lambda: access.club_for(club.slug, ben),
        lambda: access.club_for(club.slug, None, club.key),
        lambda: viewer_of(watched.id, ben),
        lambda: viewer_of(waiting.id, ben),
    ):
        with refused("not_found"):
            look()
    with refused("not_welcome"):
        members.join(club, ben)

    members.let_back_in(club, ana, ben)
    members.join(club, ben)
    assert changes_shown_to(ben) == ["let_back_into_club"]


def test_a_removed_member_can_finish_the_match_that_they_are_in(ana, ben):
    club = club_of(ana, ben, private=True)
    match = playing_at(club, ben, ana)
    members.remove(club, ana, ben)
    assert finish(match).status == Status.FINISHED
    assert season_table(club) == [(1, "ana", 0)]


def test_signing_up_is_no_way_back_in(ana, ben):
    club = club_of(ana, guest := GuestFactory())
    members.remove(club, ana, guest)
    guests.claim(guest, ben)
    with refused("not_welcome"):
        members.join(club, ben)


@pytest.mark.parametrize("goes", ["leaves", "is erased", "is banned"])
def test_when_the_last_admin_goes_the_longest_standing_account_takes_over(ana, ben, cy, goes):
    club = club_of(ana, GuestFactory(), ben, cy)
    if goes == "is banned":
        bans.ban(ana, "Spam.", None)
        tasks.find_admins()
    else:
        erase(ana) if goes == "is erased" else members.leave(club, ana)
    tasks.find_admins()
    assert admins(club) == (["ana", "ben"] if goes == "is banned" else ["ben"])
    assert changes_shown_to(ben) == ["inherited_club"]


def test_the_last_admin_cannot_step_down_and_only_admins_appoint(ana, ben):
    club = club_of(ana, ben)
    with refused("last_admin"):
        members.set_admin(club, ana, ana, is_admin=False)
    with refused("not_admin"):
        members.set_admin(club, ben, ben, is_admin=True)
    members.set_admin(club, ana, ben, is_admin=True)
    members.set_admin(club, ben, ana, is_admin=False)
    assert admins(club) == ["ben"]
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["no_longer_club_admin"], ["made_club_admin"])


def test_the_last_member_closes_the_club_by_leaving(ana):
    members.leave(club_of(ana), ana)
    assert not Club.objects.exists()


@pytest.mark.parametrize("by_the_admin", [True, False])
def test_a_block_with_an_admin_keeps_someone_out(ana, ben, by_the_admin):
    ana.blocks.create(blocked=ben) if by_the_admin else ben.blocks.create(blocked=ana)
    with refused("not_welcome"):
        members.join(club_of(ana), ben)


def test_two_members_with_a_block_are_not_offered_each_others_tables(ana, ben, cy):
    club = club_of(ana, ben, cy)
    ben.blocks.create(blocked=cy)
    bens, cys = tables.open_table(club, ben), tables.open_table(club, cy)
    assert [set(tables.seen_by(club, one)) for one in (ana, ben, cy)] == [{bens, cys}, {bens}, {cys}]
    with refused("not_welcome"):
        seating.join(bens.id, cy)


def test_a_double_press_joins_once_and_opens_one_table(ana, ben):
    club = club_of(ana, ben, ben)
    assert club.memberships.count() == 2
    assert tables.open_table(club, ben) == tables.open_table(club, ben)


def test_the_tables_of_a_closed_club_play_on(ana, ben, cy):
    club = club_of(ana, ben, cy, private=True)
    playing, waiting = playing_at(club, ben, ana), tables.open_table(club, cy)
    with refused("not_admin"):
        closing.close_as_admin(club, ben)
    closing.close_as_admin(club, ana)

    assert news_on_pages(cy)[0].startswith("An admin closed “The Garcías”")
    assert finish(playing).status == Status.FINISHED
    assert rematches.offer_or_accept(playing.id, ben).status == Status.WAITING
    seating.join(waiting.id, ana)
    assert fresh(waiting).seat_of(ana)
    with refused("not_found"):
        viewer_of(playing.id, cy)
    with refused("not_found"):
        members.join(club, cy)


def test_members_are_told_when_a_private_club_opens_its_door(ana, ben):
    running.change(club_of(ana, ben, private=True), ana, running.Profile("Open house"))
    assert (changes_shown_to(ana), changes_shown_to(ben)) == ([], ["club_opened"])


def test_an_outsider_who_was_watching_loses_sight_when_the_club_turns_private(ana, ben, cy):
    club = club_of(ana, ben)
    seating.admit(match := playing_at(club, ana, ben), cy)
    running.change(club, ana, running.Profile(club.name, private=True))
    with refused("not_found"):
        viewer_of(match.id, cy)


def test_limits_on_members_and_clubs(ana, ben, cy, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    monkeypatch.setattr(members, "MOST_CLUBS", 1)
    with refused("club_full"):
        members.join(club_of(ana, ben), cy)
    with refused("too_many_clubs"):
        members.join(club_of(cy), ben)
    with refused("too_many_clubs"):
        club_of(ana)


def test_a_members_data_is_handed_over_and_erased(ana, ben, clock):
    club = club_of(ana, ben, private=True)
    played_at(club, ben, ana)
    clock.advance(1)
    seasons.end_now(club, ana)
    data = everything_about(ben)
    assert data["clubs"] == [{"id": club.pk, "slug": club.slug, "name": "The Garcías"}]
    assert {"clubs.membership.player", "clubs.score.player", "clubs.placing.player"} <= set(data["records"])
    assert club.key not in msgspec.json.encode(data).decode()

    erase(ben)
    assert club.memberships.count() == 1
    assert season_table(club, 1) == [(1, "Deleted player", 12), (2, "ana", 0)]
    assert "Deleted player" in logged_in(ana).get(f"/clubs/{club.slug}/").text


def test_a_moderator_renames_a_club_and_only_its_admins_are_told_why(ana, ben, moderator):
    club = club_of(ana, ben, name="Rude words", about="More rude words")
    match = playing_at(club, ana, ben)
    moderator.act("rename", club, name="Card club", reason="Offensive.")
    club = Club.objects.get()
    assert (club.name, club.about, club.slug[:10]) == ("Card club", "", "card-club-")
    assert (fresh(match).origin.name, fresh(match).origin.path) == ("Card club", f"/clubs/{club.slug}/")
    assert ["Offensive." in news_on_pages(one)[0] for one in (ana, ben)] == [True, False]
    assert changes_shown_to(ben) == ["club_renamed"]


def test_a_moderator_closes_a_club_but_not_their_own(ana, ben, moderator):
    assert "leave it to another moderator" in moderator.act("close", club_of(moderator.user))
    played_at(club := club_of(ana, ben), ana, ben)
    assert "1. ana: 12" in moderator.get(f"/admin/clubs/season/{club.seasons.get().pk}/change/").text
    members.remove(club, ana, ben)
    for page in ("club/", f"club/{club.pk}/change/", "membership/?q=ana", "removal/", "season/?q=garcias"):
        assert "Garc" in moderator.get(f"/admin/clubs/{page}").text
    assert moderator.act("close", club) == "The Garcías: Closed. Because."
    assert changes_shown_to(ana) == ["club_closed_by_moderator"]
