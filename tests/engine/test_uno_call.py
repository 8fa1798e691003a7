from games.engine.commands import Draw
from tests.engine.kit import Table, refused


def missed_call(**options):
    table = Table(["R3 R4", "G3 G4", "G5 G6"], **options)
    table.play(0, "R3")
    return table


def test_a_call_made_with_the_card_cannot_be_caught():
    table = Table(["R3 R4", "G3 G4"])
    table.play(0, "R3", uno=True)
    table.wait(2)
    with refused("nothing_to_catch"):
        table.catch(1, 0)


def test_a_catch_works_once_and_only_after_the_grace():
    table = missed_call()
    table.wait(1.4)
    with refused("too_early_to_catch"):
        table.catch(1, 0)
    table.wait(0.1)
    table.catch(2, 0)
    with refused("nothing_to_catch"):
        table.catch(1, 0)
    assert (table.turn, table.hand_sizes) == (1, [3, 2, 2])


def test_nobody_catches_themselves_or_a_bystander():
    table = missed_call()
    table.wait(2)
    for seat, target in [(0, 0), (1, 2), (1, 7)]:
        with refused("nothing_to_catch"):
            table.catch(seat, target)


def test_a_late_call_before_the_catch_is_safe():
    table = missed_call()
    table.wait(2)
    with refused("nothing_to_call"):
        table.call_uno(1)
    table.call_uno(0)
    with refused("nothing_to_catch"):
        table.catch(1, 0)


def test_the_next_turn_waits_for_the_window():
    table = missed_call()
    for _ in range(2):
        with refused("uno_window_open"):
            table.draw(1)
        assert Draw() in table.view(1).legal_after_window
        table.wait(1.9)
    table.call_uno(0)
    table.draw(1)
    assert table.hand_sizes == [1, 3, 2]


def test_the_window_closes_unpunished_four_seconds_after_the_play():
    table = missed_call()
    table.wait(3.9)
    assert table.uno_window
    table.wait(0.1)
    with refused("nothing_to_catch"):
        table.catch(2, 0)
    table.draw(1)
    assert table.hand_sizes == [1, 3, 2]


def test_under_penalty_the_end_of_the_grace_draws_two():
    table = missed_call(uno_call="penalty")
    table.wait(2)
    assert (table.turn, table.hand_sizes, table.uno_window) == (1, [3, 2, 2], None)


def test_under_penalty_a_call_within_the_grace_is_safe():
    table = missed_call(uno_call="penalty")
    table.wait(1)
    table.call_uno(0)
    table.wait(2)
    assert table.hand_sizes == [1, 2, 2]


def test_no_call_is_needed_when_it_is_off():
    assert missed_call(uno_call="off").uno_window is None


def test_over_days_a_catch_needs_no_grace():
    table = missed_call(pace="daily")
    table.catch(2, 0)
    assert table.hand_sizes == [3, 2, 2]


def test_over_days_the_next_move_closes_the_window():
    table = missed_call(pace="daily")
    table.wait(60)
    assert table.uno_window
    table.draw(1)
    with refused("nothing_to_catch"):
        table.catch(2, 0)


def test_over_days_a_penalty_is_drawn_at_once():
    assert missed_call(pace="daily", uno_call="penalty").hand_sizes == [3, 2, 2]
