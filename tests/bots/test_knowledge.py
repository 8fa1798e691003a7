"""What bots make of what they have seen, and that they use nothing else."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from games.bots import LEVELS, choose_move
from games.bots.judgement import policy, profiles
from games.bots.search.worlds import Worlds
from games.engine import event_views as seen
from games.engine.events import CardTurnedUp
from games.engine.views import view_of
from tests.bots.kit import history_of, model_of, positions, with_other_secret_events, with_other_secrets
from tests.engine.kit import Table


@pytest.mark.parametrize("level", LEVELS)
def test_cards_that_a_bot_cannot_see_do_not_change_its_move(level):
    for state, log in positions():
        seat = state.turn
        other_state, other_log = with_other_secrets(state, seat), with_other_secret_events(log, seat)
        assert other_state.hands != state.hands
        move = choose_move(level, view_of(state, seat), Random(1), history_of(log, seat))
        assert move == choose_move(level, view_of(other_state, seat), Random(1), history_of(other_log, seat))


def test_an_imagined_player_does_not_see_the_other_imagined_hands():
    weights = profiles.load("table_points").moves
    for state, _ in positions():
        one, other = model_of(state), model_of(with_other_secrets(state, state.turn))
        moves = one.moves()
        assert policy.scored(one, state.turn, moves, weights) == policy.scored(
            other, state.turn, moves, weights
        )


@pytest.mark.parametrize("remembered", [0, 3, 10_000])
def test_an_imagined_deal_is_a_whole_deck_that_fits_the_view(remembered):
    for state, log in positions():
        view = view_of(state, state.turn)
        history = history_of(log, state.turn)[::-1][:remembered][::-1]
        table = Worlds(view, history, Random(1)).imagine()
        assert Counter(chain(*table.hands, table.pile, table.discard)) == Counter(
            state.rules.box.decks["light"]
        )
        assert (list(map(len, table.hands)), len(table.pile)) == (view.hand_sizes, view.draw_count)
        assert (table.hands[state.turn], table.discard[-1]) == (list(view.hand), view.top)


def test_earlier_rounds_in_a_history_change_nothing():
    state, log = next(position for position in positions() if position[0].round > 1)
    view, everything = view_of(state, state.turn), [seen.view_event(event, state.turn) for event in log]
    one, other = (
        Worlds(view, history, Random(1)).imagine() for history in (everything, history_of(log, state.turn))
    )
    assert (one.hands, one.discard) == (other.hands, other.discard)


def imagined_hands(table, dealt, seat):
    history = [seen.RoundDealt(1, 1, tuple(dealt.split()), [3, 3]), CardTurnedUp("R5")]
    worlds = Worlds(table.view(seat), history + history_of(table.events, seat), Random(1))
    return [worlds.imagine().hands[1 - seat] for _ in range(100)]


def test_a_seat_that_drew_on_red_is_imagined_with_hardly_any():
    table = Table(["G1 G2 G3", "B1 B2 B3"])
    assert sum(card[0] == "R" for hand in imagined_hands(table, "B1 B2 B3", 1) for card in hand) > 45
    table.draw(0)
    table.pass_(0)
    assert sum(card[0] == "R" for hand in imagined_hands(table, "B1 B2 B3", 1) for card in hand) < 15


def test_a_hand_given_away_is_remembered():
    table = Table(["R7 G2 G3", "B1 B2 B3"], seven_zero=True)
    table.play(0, "R7", target=1)
    assert {tuple(sorted(hand)) for hand in imagined_hands(table, "R7 G2 G3", 0)} == {("G2", "G3")}


def test_a_hand_shown_in_a_challenge_is_remembered():
    table = Table(["W4 G2 G3", "B1 B2 B3"])
    table.play(0, "W4", "green")
    table.challenge(1)
    assert {tuple(sorted(hand)) for hand in imagined_hands(table, "B1 B2 B3", 1)} == {("G2", "G3")}
