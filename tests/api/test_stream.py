"""Each socket gets every event once and in order, whenever it comes and whatever the feed loses."""

from games.api.sockets import roll_call
from games.chat import actions as chat
from games.engine.commands import Play
from games.matches.lobby import hosting, seating
from games.matches.models import Admission
from games.matches.queries.access import viewer_of
from tests.support.audience import Sockets
from tests.support.factories import dealt_match, fresh, submit, waiting_match

HANDS = ["R1 R2 R3", "R4 R6 R7"]


def seqs_in(tab):
    return [event["seq"] for message in tab.news() for event in message.get("events", ())]


def test_a_lost_delivery_is_mended_from_the_log_and_a_repeated_one_ignored(ana, ben):
    sockets = Sockets(match := dealt_match([ana, ben], HANDS))
    tab = sockets.open(ana)
    lost = submit(match, ana, Play("R1"))
    submit(match, ben, Play("R4"))

    sockets.hear_entries(after=lost.seq)
    assert tab.news() == []
    sockets.call_roll()
    assert seqs_in(tab) == [5, 6, 7, 8]
    sockets.hear_entries(after=lost.seq)
    assert (tab.news(), sockets.wants_roll_call) == ([], False)


def test_deliveries_that_overtake_each_other_are_put_in_order_without_the_log(ana, ben):
    sockets = Sockets(match := dealt_match([ana, ben], HANDS))
    tab = sockets.open(ana)
    submit(match, ana, Play("R1"))
    submit(match, ben, Play("R4"))
    sockets.hear_entries(after=6)
    sockets.hear_entries(after=4, upto=6)
    assert seqs_in(tab) == [5, 6, 7, 8]


def test_a_move_made_during_a_handshake_waits_for_nobody_and_reaches_the_newcomer_too(ana, ben):
    sockets = Sockets(match := dealt_match([ana, ben], HANDS))
    seated, newcomer = sockets.open(ana), sockets.knock(ben, after=2)
    [answer] = roll_call.take([sockets.ask()])
    submit(match, ana, Play("R1"))
    sockets.hear_entries(after=4)
    assert seqs_in(seated) == [5, 6]
    sockets.settle(answer)
    assert (seqs_in(newcomer), seqs_in(seated)) == ([3, 4, 5, 6], [])


def test_spectators_share_one_update_and_get_it_after_the_players(ana, ben):
    sockets = Sockets(match := dealt_match([ana, ben], HANDS, public=True))
    tabs, texts = [sockets.open(), sockets.open(), sockets.open(ben)], []
    for tab in tabs:
        tab.texts = texts
    submit(match, ana, Play("R1"))
    sockets.hear_entries(after=4)
    for_player, for_one, for_another = texts
    assert '"R4"' in for_player
    assert '"R4"' not in for_one
    assert for_one is for_another


def test_a_viewer_whose_seat_was_renumbered_at_the_start_is_not_shown_the_old_seats_hand(ana, ben):
    sockets = Sockets(match := waiting_match(ana, open_seats=2))
    seating.join(match.id, ben)
    hosting.add_bot(match.id, ana, "normal")
    tab = sockets.open(ben)
    hosting.move_up(match.id, ana, str(fresh(match).seats.all()[1].pk))
    hosting.start(match.id, ana)

    # The feed said nothing, and it is somebody else's roll call that finds the start.
    sockets.knock(ana)
    sockets.settle(*roll_call.take([sockets.ask()]))
    sockets.hear_entries(after=0)
    assert tab.news() == []
    sockets.call_roll()
    assert tab.news()[0]["view"]["seat"] == 0


def test_after_a_change_at_the_table_nothing_is_sent_to_whoever_it_shut_out(ana, ben, cy):
    sockets = Sockets(match := dealt_match([ana, ben], HANDS))
    seating.admit(match, cy)
    stays, goes = sockets.open(ana), sockets.open(cy)
    stays.news()
    Admission.objects.update(barred=True)
    sockets.hear("table")
    submit(match, ana, Play("R1"))
    sockets.hear_entries(after=4)
    sockets.hear("chat", id=chat.say(viewer_of(match.id, ana), "Gone?").pk)
    # One at a time, as in a crowd.
    sockets.settle(*roll_call.take([sockets.ask(most=1)]))
    sockets.call_roll()
    assert (goes.news(), goes.close_code) == ([], 4404)
    assert sorted(stays.kinds()) == ["chat", "presence", "table", "update"]


def test_chat_goes_in_order_to_members_who_have_not_blocked_its_author(ana, ben, cy):
    sockets = Sockets(match := dealt_match([ana, ben], HANDS, public=True))
    seating.admit(match, cy)
    ben.blocks.create(blocked=ana)
    tabs = [sockets.open(ana), sockets.open(ben), sockets.open(cy), sockets.open()]
    for tab in tabs:
        tab.news()
    message_id = chat.say(viewer_of(match.id, ana), "Hello").pk
    sockets.hear("chat", id=message_id)
    [answer] = roll_call.take([sockets.ask()])
    sockets.hear("chat_deleted", id=message_id)
    sockets.settle(answer)
    sockets.call_roll()
    both = ["chat", "chat_deleted"]
    assert [tab.kinds() for tab in tabs] == [both, ["chat_deleted"], both, []]
