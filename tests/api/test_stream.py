from games.api.sockets.stream import Stream
from games.engine.commands import Play
from games.matches import log
from games.matches.access import viewer_of
from games.matches.lobby import hosting, seating
from tests.support.factories import dealt_match, fresh, submit, waiting_match


def test_a_lost_delivery_is_mended_from_the_log_and_a_repeated_one_ignored(ana, ben):
    match = dealt_match([ana, ben], ["R1 R2 R3", "R4 R6 R7"])
    stream = Stream(viewer_of(match.id, ana), after=0)
    stream.catch_up(stream.viewer)
    lost = submit(match, ana, Play("R1"))
    submit(match, ben, Play("R4"))
    delivered = log.read(match.id, after=lost.seq)

    assert stream.follow(delivered) is None
    [update] = stream.catch_up(viewer_of(match.id, ana))
    assert [event["seq"] for event in update.events] == [5, 6, 7, 8]
    assert stream.follow(delivered) == stream.catch_up(viewer_of(match.id, ana)) == []


def test_a_viewer_whose_seat_was_renumbered_at_the_start_is_not_shown_the_old_seats_hand(ana, ben):
    match = waiting_match(ana, open_seats=2)
    seating.join(match.id, ben)
    hosting.add_bot(match.id, ana, "normal")
    outdated = viewer_of(match.id, ben)
    stream = Stream(outdated, after=0)
    hosting.move_up(match.id, ana, str(fresh(match).seats.all()[1].pk))
    hosting.start(match.id, ana)

    assert stream.catch_up(outdated)[0].seq == 0
    assert stream.follow(log.read(match.id)) is None
    assert stream.catch_up(viewer_of(match.id, ben))[0].view.seat == 0
