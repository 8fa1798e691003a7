"""What bots make of what they have seen, and that they use nothing else."""

from collections import Counter
from itertools import chain
from random import Random

import pytest
from msgspec.structs import replace

from games.bots import LEVELS, choose_move
from games.bots.classic.judgement import policy, profiles
from games.bots.classic.model.rulebook import is_modelled
from games.bots.coach import hint
from games.bots.general import policy as general_policy
from games.bots.general.table import Table as GeneralTable
from games.bots.general.table import imagined_table
from games.bots.search.deals import Dealer
from games.bots.search.memory import Memory
from games.engine import event_views as seen
from games.engine import turns
from games.engine.cards import Color, shown
from games.engine.commands import ChooseColor
from games.engine.events import CardTurnedUp
from games.engine.views import view_of
from tests.bots.kit import history_of, model_of, positions, with_other_secrets
from tests.engine.kit import Table


@pytest.mark.slow
@pytest.mark.parametrize("level", [*LEVELS, "hint"])
def test_faces_that_a_seat_has_not_seen_change_neither_its_move_nor_its_hint(level, monkeypatch):
    monkeypatch.setattr("games.bots.coach.hints._ROLLOUTS", 20)

    def answer(state, history):
        view = view_of(state, state.turn)
        return (
            hint(view, history, Random(1))
            if level == "hint"
            else choose_move(level, view, Random(1), history)
        )

    for state, log in positions():
        assert answer(state, history_of(log, state.turn)) == answer(
            *with_other_secrets(state, log, state.turn)
        )


def test_an_imagined_player_does_not_see_the_other_imagined_hands():
    def thoughts(state):
        table = GeneralTable(state, Memory(state.rules.box, len(state.seats)))
        general = general_policy.described(table, state.turn, turns.allowed(state, state.turn))
        if not is_modelled(state.rules):
            return general
        lean, weights = model_of(state), profiles.load("table_points").moves
        return general, sorted(policy.scored(lean, state.turn, lean.moves(), weights))

    for state, log in positions():
        assert thoughts(state) == thoughts(with_other_secrets(state, log, state.turn)[0])


@pytest.mark.parametrize("remembered", [0, 3, 10_000])
def test_an_imagined_deal_is_a_whole_deck_that_gives_the_same_view(remembered):
    for state, log in positions():
        view = view_of(state, state.turn)
        history = history_of(log, state.turn)[::-1][:remembered][::-1]
        imagined = imagined_table(Dealer(view, history, Random(1))).state
        cards = list(chain(*imagined.hands, imagined.draw_pile, imagined.discard, imagined.row))
        for side, deck in state.rules.box.decks.items():
            assert Counter(shown(card, side) for card in cards) == Counter(deck)
        assert (
            replace(
                view_of(imagined, state.turn), seed_hash=view.seed_hash, table_commands=view.table_commands
            )
            == view
        )


def test_earlier_rounds_in_a_history_change_nothing():
    state, log = next(position for position in positions() if position[0].round > 1)
    view, everything = view_of(state, state.turn), [seen.view_event(event, state.turn) for event in log]
    one, other = (
        Dealer(view, history, Random(1)).deal() for history in (everything, history_of(log, state.turn))
    )
    assert one == other


def imagined_hands(table, dealt, seat, sizes=(3, 3)):
    history = [seen.RoundDealt(1, 1, tuple(dealt.split()), list(sizes)), CardTurnedUp("R5")]
    dealer = Dealer(table.view(seat), history + history_of(table.events, seat), Random(1))
    return [dealer.deal().hands[1 - seat] for _ in range(100)]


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


def test_cards_drawn_face_up_are_remembered():
    table = Table(["G1 G2 G3", "WO B2 B3"], draw="Y1 G4 Y2", edition="no_mercy").assume(turn=1)
    table.play(1, "WO")
    table.do(0, ChooseColor(Color.GREEN))
    assert all({"Y1", "G4"} <= set(hand) for hand in imagined_hands(table, "WO B2 B3", 1))


def test_a_seat_that_discarded_all_of_a_color_is_imagined_with_none():
    table = Table(["RA R1 G2 G3", "B1 B2 B3"], edition="extreme")
    table.play(0, "RA")
    hands = imagined_hands(table, "B1 B2 B3", 1, sizes=[4, 3])
    assert {card[0] for hand in hands for card in hand} == set("YGBW")
