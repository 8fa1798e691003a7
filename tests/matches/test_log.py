import pytest
from django.db import IntegrityError, connection, transaction

from games.engine.cards import Color
from games.engine.commands import CallUno, Draw, Pass, Pause, Play, Resume
from games.engine.event_views import view_event
from games.engine.evolve import fold
from games.engine.refusals import Refusal
from games.matches import log
from games.matches.models import Event, Snapshot
from games.matches.refusals import MESSAGES, RefusedError, TableRefusal
from tests.support.factories import dealt_match, fresh, started_match, state_of, submit
from tests.support.refusals import refused


@pytest.fixture
def match(ana, ben):
    return dealt_match([ana, ben], ["R1 R2 R3", "R4 R6 G1"])


@pytest.mark.parametrize("statement", ["UPDATE matches_event SET type = 'x'", "DELETE FROM matches_event"])
def test_after_all_migrations_the_database_refuses_to_change_an_event(match, statement):
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)
    assert [entry.seq for entry in log.read(match.id)] == [1, 2, 3, 4]


def test_a_repeated_command_changes_nothing_and_gives_the_first_answer(match, ana, ben):
    first = submit(match, ana, Play("R1"), "same")
    latest = submit(match, ben, Play("R4"))
    # Legal again by now, were it a new command.
    assert submit(match, ana, Play("R2"), "same") == first
    assert submit(match, ana, Play("R1"), "same") == first
    assert fresh(match).seq == latest.seq


def test_two_seats_may_use_one_id(match, ana, ben):
    submit(match, ana, Play("R1"), "1")
    assert submit(match, ben, Play("R4"), "1").state.top == "R4"


def test_a_refused_commands_id_can_be_used_again(match, ana):
    with refused("card_not_held"):
        submit(match, ana, Play("B9"), "1")
    assert submit(match, ana, Play("R1"), "1").state.top == "R1"


def test_a_move_for_a_turn_that_has_passed_is_stale(match, ana, ben):
    submit(match, ana, Play("R1"), seen=match.seq)
    submit(match, ben, Play("R4"))
    with refused("stale"):
        submit(match, ana, Draw(), seen=match.seq)


def test_another_seats_uno_call_makes_no_move_stale(ana, ben):
    match = dealt_match([ana, ben], ["R1 R2", "R4 R6 G1"])
    seen = submit(match, ana, Play("R1")).seq
    submit(match, ana, CallUno())
    assert submit(match, ben, Play("R4"), seen=seen).state.top == "R4"


def test_a_writer_whose_cache_is_behind_catches_up_before_accepting_or_refusing(match, ana, ben):
    # Commit hooks never run inside a test, so the cache stays as if another process had done the writing.
    log.latest(match)
    submit(match, ana, Draw())
    assert log.remembered(match.id).seq == match.seq
    with refused("only_drawn_card"):
        submit(match, ana, Play("R1"))
    submit(match, ana, Pass())
    assert submit(match, ben, Play("R4")).state.turn == 0


def test_snapshots_shorten_a_cold_load_and_change_no_position(match, ana, django_assert_num_queries):
    for _ in range(log.SNAPSHOT_EVERY + 10):
        submit(match, ana, Pause())
        live = submit(match, ana, Resume())
    assert sorted(match.snapshots.values_list("seq", flat=True)) == [100, 200]
    with django_assert_num_queries(2):
        assert log.head_at(match.id) == live
    with_snapshots = [log.head_at(match.id, seq) for seq in (99, 100, 101, 205)]
    Snapshot.objects.update(format=0, data={"from": "another version"})
    assert [log.head_at(match.id, seq) for seq in (99, 100, 101, 205)] == with_snapshots
    assert fold(entry.event for entry in log.read(match.id)) == live.state


def test_the_log_holds_no_name_card_text_or_command_id(ana, ben):
    match = started_match([ana, ben], {"custom_cards": [{"effect": "none", "text": "sing a line"}]})
    submit(match, ana, Pause(), "a private id")
    stored = str(list(Event.objects.values("data", "command_key")))
    assert not [word for word in ("ana", "sing a line", "a private id") if word in stored]
    assert match.rules.custom_cards[0].text == "sing a line"


def test_the_summary_follows_the_log(ana, ben):
    match = dealt_match([ana, ben], ["R1", "W"], rules={"target": 50})
    assert (match.status, match.turn) == ("playing", 0)
    submit(match, ana, Play("R1"))
    match = fresh(match)
    assert (match.status, match.turn, match.due_at, match.code) == ("finished", None, None, None)
    assert [(seat.score, seat.place) for seat in match.seats.all()] == [(50, 1), (0, 2)]
    assert state_of(match).winners == (0,)


def test_every_refusal_but_invalid_has_a_message_of_its_own():
    assert set(MESSAGES) == {*Refusal, *TableRefusal} - {TableRefusal.INVALID}


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Play("H9"), "That card matches neither the suit nor the rank."),
        (Play("HA"), "Name a suit with that card."),
        (Play("HA", Color.RED), "That suit is not part of this edition."),
        (Play("S3", more=True), "You hold no other card of that rank."),
    ],
)
def test_with_an_ordinary_pack_a_refusal_speaks_of_suits_and_ranks(ana, ben, move, message):
    match = dealt_match([ana, ben], ["H9 HA S3", "C3 C4"], top="S6", rules={"edition": "last_card"})
    with pytest.raises(RefusedError) as refusal:
        submit(match, ana, move)
    assert refusal.value.message == message


def test_a_round_that_a_bot_has_read_is_kept_up_to_date_with_no_further_query(
    ana, ben, django_capture_on_commit_callbacks, django_assert_num_queries
):
    match = dealt_match([ana, ben], ["R1 R2 R3", "R4 G4 G5"])
    before = log.round_as_seen(match.id, log.latest(match), 1)
    with django_capture_on_commit_callbacks(execute=True):
        head = submit(match, ana, Play("R1"))
    with django_assert_num_queries(0):
        kept = log.round_as_seen(match.id, head, 1)
    assert kept == [view_event(entry.event, 1) for entry in log.read(match.id, head.round_seq - 1)]
    assert log.round_as_seen(match.id, log.head_at(match.id, match.seq), 1) == before == kept[:-2]
