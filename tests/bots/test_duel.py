"""What ``expert`` adds in a one-round duel."""

from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from benchmarks.tuning import duel
from games.arena.contest import Contest
from games.arena.match import Match, play_match
from games.bots import choose_move
from games.bots.classic.duel import network
from games.bots.classic.duel.habits import SIGNS
from games.bots.classic.duel.mind import DuelMind
from games.bots.classic.duel.sight import INPUTS, Sight
from games.bots.coach.moments import decisions
from games.bots.minds import best_mind_for
from games.bots.reading import turn_moves
from games.engine.commands import Draw, Pass, Play
from games.engine.events import CardTurnedUp, TurnBegan
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import Rules
from games.engine.views import view_of
from tests.bots.kit import history_of, model_of, with_other_secrets
from tests.engine.kit import Table

ONE_ROUND = Rules(target=0)


def mind_at(table, seat=0):
    return DuelMind(table.view(seat), [CardTurnedUp("R5"), *history_of(table.events, seat)], Random(1))


def turns_of_a_duel():
    log = play_match(["expert", "random"], ONE_ROUND, "duel")
    turns = [log[:seq] for seq, event in enumerate(log, start=1) if event == TurnBegan(0)]
    assert len(turns) > 10
    return [(fold(so_far), so_far) for so_far in turns]


@pytest.mark.parametrize(
    ("rules", "seats", "is_used"),
    [
        (ONE_ROUND, 2, True),
        (Rules(target=0, uno_call="off"), 2, True),
        (ONE_ROUND, 3, False),
        (Rules(), 2, False),
        (Rules(target=0, stacking="any"), 2, False),
        (Rules(target=0, edition="flip"), 2, False),
    ],
)
def test_the_network_plays_only_the_table_that_it_was_trained_at(rules, seats, is_used):
    moment = next(decisions(play_match(["normal"] * seats, rules, "tables"), 0))
    assert isinstance(best_mind_for(moment.view, moment.history, Random(1)), DuelMind) == is_used


@pytest.mark.slow
def test_a_rival_is_read_from_its_moves():
    def share_taken_for_careless(level):
        logs = (play_match(["expert", level], ONE_ROUND, f"style:{seed}") for seed in range(20))
        moments = (each for log in logs for each in decisions(log, 0))
        return mean(DuelMind(each.view, each.history, Random(1)).carelessness > 0.5 for each in moments)

    assert share_taken_for_careless("hard") < 1 / 6
    assert share_taken_for_careless("random") > 1 / 3


def test_a_rival_that_challenges_is_not_taken_for_careless():
    def after(answer):
        table = Table(["W4 G2 G3", "B1 B2 B3"], target=0)
        table.play(0, "W4", "green")
        answer(table, 1)
        return mind_at(table).carelessness

    assert after(Table.draw) == 0
    assert after(Table.challenge) < -3


def test_a_rival_that_held_a_card_back_is_not_taken_for_careless():
    table = Table(["R2 G2 G3", "R1 B2 B3"], draw="Y1", target=0).assume(turn=1)
    table.draw(1)
    table.pass_(1)
    table.play(0, "R2")
    table.play(1, "R1")
    assert mind_at(table).carelessness < -3


def test_faces_that_it_has_not_seen_change_no_opinion():
    for state, log in turns_of_a_duel():
        one, other = (
            DuelMind(view_of(each, 0), history, Random(1))
            for each, history in [(state, history_of(log, 0)), with_other_secrets(state, log, 0)]
        )
        assert (one.opinions, one.carelessness) == (other.opinions, other.carelessness)


def test_it_counts_the_same_cards_unseen_as_its_training_does(monkeypatch):
    turns, sights = turns_of_a_duel(), []

    def noted(*arguments):
        sights.append(Sight(*arguments))
        return sights[-1]

    monkeypatch.setattr("games.bots.classic.duel.mind.Sight", noted)
    for state, log in turns:
        DuelMind(view_of(state, 0), history_of(log, 0), Random(1))
        assert sights[-1].unseen == Sight(model_of(state), 0).unseen
        assert sorted(sights[-1].unseen.elements()) == sorted(state.draw_pile + state.hands[1])


@pytest.mark.parametrize("remembered", [0, 3, 20])
def test_it_moves_legally_on_the_end_of_a_history(remembered):
    for state, log in turns_of_a_duel():
        view, history = view_of(state, 0), history_of(log, 0)[::-1][:remembered][::-1]
        move = choose_move("expert", view, Random(1), history)
        assert (replace(move, uno=False) if isinstance(move, Play) else move) in view.legal


@pytest.mark.parametrize("card", ["R1", "RS", "W", "W4"])
def test_it_plays_its_last_card_against_the_careless(card):
    table = Table([card, "B1 B2 B3"], target=0)
    mind = mind_at(table)
    mind.carelessness = 5
    [(_, move)] = mind.scored(turn_moves(table.view(0)))
    assert move.card == card


@pytest.mark.parametrize("seed", range(5))
def test_it_goes_out_against_a_rival_that_only_draws(seed):
    match = Match.seeded(["expert", None], ONE_ROUND, f"idle:{seed}")
    while match.play_on() is not None and len(match.steps) < 1000:
        legal = legal_moves(match.state, 1)
        match.move(1, next(move for move in [Draw(), Pass(), *legal] if move in legal))
    assert match.state.winners == (0,)


@pytest.mark.slow
def test_even_a_hasty_expert_beats_random_more_often_than_hard_does():
    def wins(level):
        return sum(0 in each.winners for each in Contest((level, "random"), ONE_ROUND, 120, 0).outcomes(1))

    assert wins("expert") > wins("hard")


def test_training_gives_a_network_of_the_shape_that_is_shipped():
    for each in (network.Network(duel.train(rounds=40, seed=1).tables()), network.load()):
        assert (len(each.signs), len(each.hidden)) == (SIGNS.size, INPUTS)
        assert {len(row) for row in each.hidden} == {len(each.output)} == {duel.UNITS}
        assert any(each.signs)
