import pytest

from games.engine.commands import Draw, Play, Resign
from games.matches.clock.speeds import TEMPOS, BotSpeed
from games.matches.lobby import rematches
from tests.support.factories import dealt_match, fresh, state_of, submit

RELAXED, BRISK, INSTANT = BotSpeed


def lies_in(span, seconds):
    return span[0] - 0.001 <= seconds <= span[1] + 0.001


def test_at_brisk_three_bots_that_each_draw_and_play_wait_under_two_seconds(clock, ana):
    hands = ["R1 G1 G2", "Y7 Y8", "Y8 Y9", "Y6 Y7"]
    match = dealt_match([ana, None, None, None], hands, draw="R2 R3 W", bot_speed=BRISK)
    submit(match, ana, Play("R1"))
    waits = [clock.run_next(match) for _ in range(6)]
    assert (state_of(match).turn, state_of(match).top) == (0, "W")
    assert 1.2 < sum(waits) < 1.6


@pytest.mark.parametrize("speed", BotSpeed)
def test_no_speed_shortens_the_time_to_call(clock, ana, speed):
    match = dealt_match([ana, None], ["R1 G1", "Y1 Y2"], bot_speed=speed)
    submit(match, ana, Play("R1"))
    assert clock.run_next(match) == 1.5
    assert clock.until_due(match) >= 0.4


def test_my_automatic_pass_is_quick_only_where_nobody_could_read_anything_into_it(clock, ana, ben):
    for people, speed in (([ana, None], INSTANT), ([ana, ben], RELAXED)):
        match = dealt_match(people, ["G1 G2", "Y1 Y2"], draw="B9", bot_speed=INSTANT)
        submit(match, ana, Draw())
        assert lies_in(TEMPOS[speed].automatic_move, clock.until_due(match))


def test_instant_is_never_at_once_and_is_not_for_stand_ins_or_bots_left_to_themselves(clock, ana, ben):
    hands, rules = ["R1 G1 G2", "Y1 Y2", "Y3 Y4"], {"target": 0, "play_on": True}
    attended = dealt_match([ana, None, None], hands, bot_speed=INSTANT)
    stood_in = dealt_match([ana, ben, None], hands, bot_speed=INSTANT)
    submit(stood_in, ben, Resign())
    deserted = dealt_match([ana, None, None], ["R1", *hands[1:]], rules=rules, bot_speed=INSTANT)
    for match, span in ((attended, (0.1, 0.1)), (stood_in, (0.4, 0.5)), (deserted, (0.4, 0.5))):
        submit(match, ana, Play("R1"))
        assert lies_in(span, clock.until_due(match))


def test_a_bot_gives_a_lone_person_time_to_jump_in(clock, ana):
    match = dealt_match([ana, None], ["R1 R1 G2", "Y1 Y2"], rules={"jump_in": True}, bot_speed=INSTANT)
    submit(match, ana, Play("R1"))
    assert lies_in(TEMPOS[RELAXED].bot_turn, clock.until_due(match))


@pytest.mark.parametrize(("speed", "seconds"), [(RELAXED, 9), (BRISK, 6), (INSTANT, 4)])
def test_the_score_sheet_shows_for_less_long_at_a_quicker_table(clock, ana, speed, seconds):
    match = dealt_match([ana, None], ["R1", "Y1 Y2"], bot_speed=speed)
    submit(match, ana, Play("R1"))
    assert clock.until_due(match) == seconds


def test_a_rematch_keeps_the_speed_and_the_length_and_starts_at_once(ana):
    match = dealt_match([ana, None], ["R1", "Y1 Y2"], rules={"target": 0, "minutes": 5}, bot_speed=INSTANT)
    submit(match, ana, Play("R1"))
    again = fresh(rematches.offer_or_accept(match.id, ana))
    assert (again.status, again.speed, again.rules) == ("playing", INSTANT, match.rules)
