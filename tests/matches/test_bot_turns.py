import os
import time
from functools import partial
from unittest.mock import patch

import pytest

from games import bots
from games.engine.commands import Challenge, Play
from games.engine.event_views import RoundDealt
from games.matches import tasks
from games.matches.clock import bot_turns
from groundwork.thinking import NoAnswerError, Thinkers
from tests.support.factories import dealt_match, fresh, state_of, submit


def bots_turn(ana, level):
    match = dealt_match([ana, None], ["R1 Y2 Y3", "R7 R8 G4 W"])
    match.seats.filter(number=1).update(bot=level)
    submit(match, ana, Play("R1"))
    return fresh(match)


def test_a_bot_is_given_its_own_view_and_the_round_as_it_saw_it(clock, ana):
    with patch.object(bots, "choose_move", wraps=bots.choose_move) as choose:
        clock.run_next(bots_turn(ana, "hard"))
    _, view, _, history = choose.call_args.args
    assert history[0] == RoundDealt(1, 1, view.hand, [3, 4])
    assert "Y2" not in repr((view, history))


@pytest.mark.parametrize("fault", [{"side_effect": ZeroDivisionError}, {"return_value": Challenge()}])
def test_a_bot_that_fails_or_cheats_makes_a_legal_move_instead(clock, ana, caplog, fault):
    match = bots_turn(ana, "hard")
    with patch.object(bots, "choose_move", **fault):
        clock.run_next(match)
    assert (state_of(match).top, match.id in caplog.text) == ("R7", True)


def test_the_expert_is_handed_to_its_own_queue_once_and_moves_from_there(site, clock, ana):
    match = bots_turn(ana, "expert")
    clock.advance(1.5)
    for _ in range(2):
        tasks.run_due(match.id)
    [message] = site.empty_broker()
    assert (message.delivery_info["routing_key"], fresh(match).seq) == ("thinking", match.seq)
    for _ in range(2):
        tasks.think(*message.payload[0])
    assert state_of(match).turn == 0


def test_the_expert_thinks_during_its_pause_and_moves_at_the_end_of_it(site, clock, ana):
    match = bots_turn(ana, "expert")
    assert clock.run_next(match) == 0
    [message] = site.empty_broker()
    clock.advance(0.7)
    tasks.think(*message.payload[0])
    assert fresh(match).seq == match.seq
    with patch.object(bots, "choose_move") as choose:
        assert 0.8 <= 0.7 + clock.run_next(match) <= 1.4
    assert (state_of(match).turn, choose.called, site.empty_broker()) == (0, False, [])


def test_an_expert_that_overruns_is_replaced_for_that_move_and_its_late_answer_ignored(clock, ana):
    match = bots_turn(ana, "expert")
    clock.run_next(match)
    assert 5.8 <= clock.run_next(match) <= 6.4
    seq = fresh(match).seq
    tasks.think(match.id, match.seq, 1)
    assert match.seq < seq == fresh(match).seq


def test_an_expert_whose_process_dies_is_replaced_at_once(clock, ana, caplog):
    match = bots_turn(ana, "expert")
    clock.advance(1.5)
    with patch.object(bot_turns.thinkers, "run", side_effect=NoAnswerError):
        tasks.think(match.id, match.seq, 1)
    assert (fresh(match).seq > match.seq, "The expert bot failed" in caplog.text) == (True, True)


@pytest.mark.parametrize(
    ("work", "patience", "reason"),
    [
        (partial(int, "R7"), 60, "ValueError"),
        (partial(os._exit, 1), 60, "ended"),
        (partial(time.sleep, 60), 0.1, "silent"),
    ],
)
def test_a_child_process_is_kept_until_it_fails_dies_or_hangs_and_then_replaced(work, patience, reason):
    thinkers = Thinkers(1)
    first = thinkers.run(os.getpid, patience=60)
    assert thinkers.run(os.getpid, patience=60) == first != os.getpid()
    with pytest.raises(NoAnswerError, match=reason) as failure:
        thinkers.run(work, patience=patience)
    assert "R7" not in str(failure.value)
    assert thinkers.run(os.getpid, patience=60) != first
