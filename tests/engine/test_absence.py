import pytest

from games.engine.commands import EndPause, HandOver, Pause, Resume, TakeSeat
from games.engine.state import Phase
from tests.engine.kit import Table, refused

HANDS = ["G1 G2", "G3 G4", "G6 G7"]


def test_a_timeout_draws_and_passes_even_when_a_card_fits():
    table = Table(["R1 G2", "G3 G4"], draw="R2")
    table.time_out()
    assert (table.turn, table.hands[0], table.state.timeouts) == (1, "R1 R2 G2", (1, 0))


def test_a_timeout_accepts_a_penalty():
    table = Table(["W4 R1 G2", "G3 G4"])
    table.play(0, "W4", "green")
    table.time_out()
    assert (table.turn, table.hand_sizes) == (0, [2, 6])


def test_a_timeout_names_the_commonest_color():
    table = Table.dealt("W")
    table.time_out()
    assert (table.color, table.turn) == ("green", 0)


def test_a_forced_timeout_plays_an_honest_card_with_the_call():
    table = Table(["W4 R1", "G3 G4"], force_play=True)
    table.time_out()
    assert (table.top, table.uno_window) == ("R1", None)


def test_the_clock_cannot_run_out_during_the_uno_window():
    table = Table(["R1 R2", "G3 G4"])
    table.play(0, "R1")
    with refused("uno_window_open"):
        table.time_out()


def test_the_third_timeout_seats_a_stand_in_and_the_player_may_come_back():
    table = Table(HANDS).assume(timeouts=(2, 0, 0))
    with refused("no_stand_in"):
        table.do(0, TakeSeat())
    table.time_out()
    assert table.stand_ins == (0,)
    table.do(0, TakeSeat())
    assert (table.stand_ins, table.state.timeouts) == ((), (0, 0, 0))


def test_a_players_own_command_clears_the_timeouts():
    table = Table(HANDS).assume(timeouts=(2, 2, 0))
    table.draw(0)
    assert table.state.timeouts == (0, 2, 0)


def test_in_a_ranked_match_the_third_timeout_forfeits():
    table = Table(HANDS).assume(timeouts=(2, 0, 0), ranked=True)
    table.time_out()
    with refused("forfeited"):
        table.do(0, TakeSeat())
    assert table.forfeits == table.stand_ins == (0,)


def test_a_casual_match_that_all_timed_out_of_is_aborted():
    table = Table(HANDS).assume(timeouts=(2, 3, 0), stand_ins=(1,), bots=(2,))
    table.time_out()
    assert (table.phase, table.winners) == (Phase.ABORTED, ())


def test_forfeits_rank_last_and_an_earlier_one_lower():
    table = Table(HANDS, scores=(400, 300, 0))
    table.resign(0)
    assert table.phase == Phase.PLAYING
    assert table.view(0).legal == table.view(0).table_commands == []
    table.resign(1)
    assert (table.winners, table.places) == ((2,), (3, 2, 1))


def test_the_match_ends_when_only_bots_are_left():
    table = Table(HANDS, scores=(400, 10, 20)).assume(bots=(1, 2))
    table.resign(0)
    assert table.places == (3, 2, 1)


def test_a_partner_plays_on_and_wins_without_the_seat_that_resigned():
    table = Table(["R1", "G1", "G2", "G3"], teams=True, target=0)
    table.resign(2)
    table.play(0, "R1")
    assert (table.winners, table.places) == ((0,), (1, 2, 4, 2))


def test_a_pause_holds_every_move_until_anyone_resumes():
    table = Table(HANDS)
    table.do(1, Pause())
    with refused("paused"):
        table.draw(0)
    with refused("paused"):
        table.time_out()
    table.do(2, Resume())
    table.draw(0)
    with refused("not_paused"):
        table.server(EndPause())


def test_only_casual_live_tables_pause():
    for table in (Table(HANDS).assume(ranked=True), Table(HANDS, pace="daily")):
        with refused("cannot_pause"):
            table.do(0, Pause())


def test_a_seat_changes_hands_with_its_cards_and_without_its_timeouts_or_stand_in():
    table = Table(HANDS)
    table.assume(bots=(1,), stand_ins=(2,), timeouts=(0, 0, 3))
    table.server(HandOver(1, bot=False))
    table.server(HandOver(2, bot=True))
    assert (table.state.bots, table.state.stand_ins, table.state.timeouts) == ((2,), (), (0, 0, 0))
    assert table.hands == HANDS


@pytest.mark.parametrize(
    ("seat", "facts"),
    [
        (0, {"ranked": True}),
        (0, {"strict": True}),
        (0, {"forfeits": (0,)}),
        (0, {"bots": (0,)}),
        (0, {"bots": (1,), "stand_ins": (2,)}),
        (3, {}),
    ],
)
def test_no_seat_goes_to_a_bot_that_counts_was_resigned_is_a_bots_or_is_the_last_persons(seat, facts):
    table = Table(HANDS)
    table.assume(**facts)
    with refused("seat_not_free"):
        table.server(HandOver(seat, bot=True))
