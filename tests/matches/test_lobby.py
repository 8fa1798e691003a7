from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import guests
from games.engine.commands import Play
from games.matches.live import presence
from games.matches.lobby import creating, hosting, rematches, seating, upkeep
from games.matches.queries import listings
from games.matches.queries.access import Viewer, viewer_of
from games.matches.queries.seat_names import seat_names
from tests.support.factories import GuestFactory, dealt_match, fresh, submit, table_settings, waiting_match
from tests.support.refusals import refused


def names(match):
    return seat_names(fresh(match))


def seat_id(match, number):
    return str(fresh(match).seats.all()[number].pk)


def test_a_match_starts_once_everyone_named_has_accepted(ana, ben, cy):
    seats = [creating.invited_seat(ana, name) for name in (" BEN ", "cy")]
    match = creating.create_match(ana, table_settings(), seats)
    seating.join(match.id, ben)
    assert fresh(match).status == "waiting"
    seating.join(match.id, cy)
    seating.join(match.id, cy)
    assert (fresh(match).status, fresh(match).seq) == ("playing", 1)


def test_a_table_with_open_seats_waits_for_its_host_and_drops_those_left_open(ana, ben):
    match = waiting_match(ana, open_seats=3)
    with refused("too_few_players"):
        hosting.start(match.id, ana)
    seating.join(match.id, ben)
    with refused("not_host"):
        hosting.start(match.id, ben)
    hosting.start(match.id, ana)
    assert (fresh(match).status, names(match)) == ("playing", ["ana", "ben"])


def test_nobody_joins_a_full_or_started_table(ana, ben, cy):
    match = waiting_match(ana)
    seating.join(match.id, ben)
    with refused("table_full"):
        seating.join(match.id, cy)
    hosting.start(match.id, ana)
    with refused("already_started"):
        seating.join(match.id, cy)


def test_the_host_adds_and_removes_bots_and_seats(ana):
    match = waiting_match(ana)
    for _ in range(9):
        hosting.add_bot(match.id, ana, "random")
    with refused("invalid"):
        hosting.add_seat(match.id, ana)
    hosting.remove(match.id, ana, seat_id(match, 1))
    assert names(match)[:3] == ["ana", "Open seat", "Pixel"]
    hosting.remove(match.id, ana, seat_id(match, 1))
    assert len(names(match)) == 9


def test_the_host_arranges_partners_who_need_all_four_seats(ana, ben):
    match = waiting_match(ana, 3, {"teams": True})
    seating.join(match.id, ben)
    hosting.add_bot(match.id, ana, "normal")
    hosting.move_up(match.id, ana, seat_id(match, 2))
    assert names(match) == ["ana", "Sprocket", "ben", "Open seat"]
    with refused("too_few_players"):
        hosting.start(match.id, ana)
    with refused("invalid"):
        hosting.remove(match.id, ana, seat_id(match, 3))


def test_a_click_on_an_outdated_page_removes_nobody(ana, ben):
    match = waiting_match(ana, 2)
    open_seat = seat_id(match, 1)
    seating.join(match.id, ben)
    with refused("seat_changed"):
        hosting.remove(match.id, ana, open_seat)


def test_a_removed_player_stays_out_until_invited(ana, ben):
    match = waiting_match(ana)
    seating.join(match.id, ben)
    hosting.remove(match.id, ana, seat_id(match, 1))
    with refused("not_found"):
        viewer_of(match.id, ben)
    with refused("not_welcome"):
        seating.join(match.id, ben)
    with refused("not_welcome"):
        seating.admit(match, ben)
    hosting.invite(match.id, ana, "ben")
    seating.join(match.id, ben)
    assert names(match) == ["ana", "ben"]


def test_a_block_stops_invitations_and_joining_both_ways(ana, ben):
    ben.blocks.create(blocked=ana)
    for host, other in [(ana, ben), (ben, ana)]:
        match = waiting_match(host, public=True)
        assert match not in listings.open_tables(other)
        with refused("invalid"):
            hosting.invite(match.id, host, other.username)
        with refused("not_welcome"):
            seating.join(match.id, other)


def test_a_block_keeps_two_apart_at_a_strangers_public_table_but_not_at_a_friends_private_one(ana, ben, cy):
    ben.blocks.create(blocked=ana)
    for first, second in [(ana, ben), (ben, ana)]:
        public, private = waiting_match(cy, 3, public=True), waiting_match(cy, 3)
        assert public in listings.open_tables(second)
        for match in (public, private):
            seating.join(match.id, first)
        assert public not in listings.open_tables(second)
        with refused("not_welcome"):
            seating.join(public.id, second)
        seating.join(private.id, second)
        assert second.username in names(private)


def test_when_the_host_leaves_someone_else_hosts_and_the_last_one_closes_the_table(ana, ben):
    match = waiting_match(ana, 2)
    hosting.add_bot(match.id, ana, "normal")
    seating.join(match.id, ben)
    seating.leave(match.id, ana)
    assert fresh(match).host == ben
    seating.leave(match.id, ben)
    assert (fresh(match).status, seating.find_by_code(match.code)) == ("aborted", None)


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_host_who_stays_away_hands_over_to_someone_present(clock, ana, ben, comes_back):
    match = waiting_match(ana)
    upkeep.host_went_away(match.id, ana)
    seating.join(match.id, ben)
    assert clock.until_due(match) == 120
    clock.advance(clock.until_due(match))
    for user in [ben, ana] if comes_back else [ben]:
        presence.renew(presence.Socket(viewer_of(match.id, user), user.username, looking=True))
    clock.run_next(match)
    assert (fresh(match).host, fresh(match).status) == (ana if comes_back else ben, "waiting")


@pytest.mark.slow
def test_a_lobby_that_never_starts_expires(clock, ana, ben):
    match = waiting_match(ana)
    waited = 0
    while fresh(match).status == "waiting":
        waited += clock.run_next(match)
    assert waited == 3 * 3600
    with refused("table_closed"):
        seating.join(match.id, ben)


def test_a_code_forgives_case_spaces_and_dashes(ana):
    match = waiting_match(ana)
    assert seating.find_by_code(f" {match.code[:3].lower()} - {match.code[3:]}\n") == match
    assert seating.find_by_code("") is None


def test_only_public_tables_with_room_are_listed(ana, ben, cy):
    listed, full = waiting_match(ana, public=True), waiting_match(ana, public=True)
    waiting_match(ana)
    seating.join(full.id, cy)
    assert list(listings.open_tables(ben)) == list(listings.open_tables(None)) == [listed]


def test_a_rematch_has_the_same_people_and_rules_and_starts_when_all_ask(ana, ben, cy):
    rules = {"target": 0, "custom_cards": [{"effect": "none", "text": "hum"}]}
    match = dealt_match([ana, ben, None], ["R1", "G1", "G2"], rules=rules, turn_seconds=15)
    seating.admit(match, cy)
    with refused("not_finished"):
        rematches.offer_or_accept(match.id, ana)
    submit(match, ana, Play("R1"))
    with refused("not_seated"):
        rematches.offer_or_accept(match.id, cy)
    again = rematches.offer_or_accept(match.id, ben)
    assert fresh(again).status == "waiting"
    assert rematches.offer_or_accept(match.id, ana) == again
    again = viewer_of(again.id, cy).match
    assert (again.status, names(again), again.rules, again.turn_seconds) == (
        "playing",
        names(match),
        match.rules,
        15,
    )


def test_only_a_match_against_bots_can_be_dropped(ana, ben):
    with refused("others_playing"):
        seating.drop(viewer_of(dealt_match([ana, ben], ["R1", "G1"]).id, ana))
    match = dealt_match([ana, None], ["R1", "G1"])
    seating.drop(viewer_of(match.id, ana))
    assert fresh(match).status == "aborted"


def test_presence_counts_people_not_tabs_and_forgets_a_dead_server(clock, ana, ben):
    match = waiting_match(ana, public=True)
    for channel, user in enumerate([ana, ana, ben, ben, None]):
        presence.renew(presence.Socket(Viewer(match, user, None, False), str(channel), looking=True))
    presence.drop("0")
    assert presence.at(match) == ([0], 2)
    clock.advance(60)
    assert presence.at(match) == ([], 0)


def test_playing_again_from_an_old_result_starts_a_new_match(ana):
    first = dealt_match([ana, None], ["R1", "G1"], rules={"target": 0})
    submit(first, ana, Play("R1"))
    second = rematches.offer_or_accept(first.id, ana)
    seating.drop(viewer_of(second.id, ana))
    assert fresh(rematches.offer_or_accept(first.id, ana)).status == "playing"


def test_someone_too_slow_for_the_rematch_can_watch_it(ana, ben):
    first = dealt_match([ana, ben, None], ["R1", "G1", "G2"], rules={"target": 0})
    submit(first, ana, Play("R1"))
    second = rematches.offer_or_accept(first.id, ana)
    hosting.start(second.id, ana)
    assert rematches.offer_or_accept(first.id, ben) == second
    assert viewer_of(second.id, ben).seat is None


def test_a_removed_guest_can_be_let_back_in(ana):
    match, guest = waiting_match(ana), GuestFactory()
    seating.join(match.id, guest)
    hosting.remove(match.id, ana, seat_id(match, 1))
    hosting.let_back_in(match.id, ana, guest.username)
    seating.join(match.id, guest)
    assert names(match) == ["ana", "Guest"]


def test_a_rematch_does_not_let_in_those_whom_its_host_has_blocked(ana, ben, cy):
    match = dealt_match([ana, ben], ["R1", "G1"], rules={"target": 0})
    seating.admit(match, cy)
    submit(match, ana, Play("R1"))
    ana.blocks.create(blocked=ben)
    cy.blocks.create(blocked=ana)
    again = rematches.offer_or_accept(match.id, ana)
    for person in (ben, cy):
        with refused("not_found"):
            viewer_of(again.id, person)


def test_someone_invited_who_sits_down_as_a_guest_keeps_that_seat_on_logging_in(ana, ben):
    match, guest = waiting_match(ana, open_seats=2), GuestFactory()
    hosting.invite(match.id, ana, "ben")
    seating.join(match.id, guest)
    guests.claim(guest, ben)
    assert [(seat.player, seat.invited) for seat in fresh(match).seats.all()] == [
        (ana, False),
        (None, False),
        (ben, False),
    ]


@pytest.mark.parametrize("code", ["muted", "invalid"])
def test_custom_cards_are_no_way_round_a_mute_or_a_site_without_typed_text(settings, ana, code):
    if code == "muted":
        ana.muted_until = timezone.now() + timedelta(hours=1)
    else:
        settings.REACTIONS_ONLY = True
    with refused(code):
        waiting_match(ana, rules={"custom_cards": [{"effect": "none", "text": "hum"}]})
    assert waiting_match(ana, rules={"custom_cards": [{"effect": "none"}]}).rules.custom_cards
