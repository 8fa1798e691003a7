"""Many tables' moves in one commit."""

from datetime import timedelta

import pytest

from games.engine.commands import Draw, Pause, Play
from games.matches import log
from games.matches.log import writer
from games.matches.queries.access import viewer_of
from tests.support.factories import dealt_match, fresh, submit

HANDS = ["RS RS R3", "R4 R6 G1"]


@pytest.fixture
def matches(ana, ben):
    dealt = [dealt_match([ana, ben], HANDS, public=True) for _ in range(4)]
    for match in dealt:
        log.latest(match)
    return dealt


def sent(match, user, command, command_id="1"):
    return writer.Submission(viewer_of(match.id, user), command, command_id)


def test_each_is_stored_as_if_alone_in_the_same_few_statements(
    clock, matches, ana, django_assert_num_queries
):
    submissions = [sent(match, ana, Play("R3")) for match in matches]
    # Two, and the savepoint that stands for the transaction.
    with django_assert_num_queries(4):
        heads = writer.submit_together(submissions)
    assert heads == [log.head_at(match.id) for match in matches]
    for stored, head in zip(map(fresh, matches), heads, strict=True):
        ends_at = head.clock_since + timedelta(seconds=30)
        assert (stored.seq, stored.turn, stored.status) == (6, 1, "playing")
        assert (stored.clock_since, stored.clock_ends_at, stored.due_at) == (
            head.clock_since,
            ends_at,
            ends_at,
        )
    assert [writer.submit(submission) for submission in submissions] == heads


def test_refusals_spectators_unknown_heads_and_a_second_for_one_match_are_left_over(matches, ana, ben, cy):
    sound, illegal, watched, forgotten = matches
    del log._heads[forgotten.id]
    heads = writer.submit_together(
        [
            sent(illegal, ben, Draw()),
            sent(sound, ana, Play("RS")),
            sent(sound, ben, Pause()),
            sent(watched, cy, Draw()),
            sent(forgotten, ana, Draw()),
        ]
    )
    assert [head is not None for head in heads] == [False, True, False, False, False]
    assert [fresh(match).seq for match in matches] == [heads[1].seq, 4, 4, 4]


@pytest.mark.parametrize("is_a_repeat", [False, True])
def test_if_one_loses_a_race_or_is_a_repeat_the_others_are_stored(matches, ana, is_a_repeat):
    # Commit hooks never run inside a test, so this process's head stays behind until it reads the log.
    seq = submit(matches[1], ana, Play("RS"), "1" if is_a_repeat else "another").seq
    if is_a_repeat:
        log.latest(matches[1])
    heads = writer.submit_together([sent(match, ana, Play("RS")) for match in matches])
    assert [head and head.seq for head in heads] == [seq, None, seq, seq]
    assert [log.head_at(match.id).seq for match in matches] == [seq] * 4


def test_a_match_that_ends_is_no_longer_kept_in_memory(ana, ben, django_capture_on_commit_callbacks):
    match = dealt_match([ana, ben], ["R1", "W"], rules={"target": 0})
    log.latest(match)
    with django_capture_on_commit_callbacks(execute=True):
        [head] = writer.submit_together([sent(match, ana, Play("R1"))])
    assert (log.latest(fresh(match)), log.remembered(match.id)) == (head, None)
    assert (fresh(match).status, fresh(match).seats.all()[0].place) == ("finished", 1)
