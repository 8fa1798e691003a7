"""Actor-critic learning: moves that turn out better than the outlook expected gain weight."""

from collections import defaultdict
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from games.bots import uniform
from games.bots.general import outlook, policy
from games.bots.general.position import Features
from games.bots.general.table import Table
from games.bots.general.traits import Weights, summed, traits_of
from games.bots.search.memory import Memory
from games.engine import turns
from games.engine.commands import Deal, TurnMove
from games.engine.decide import decide_for_server, start_match
from games.engine.event_views import view_event
from games.engine.evolve import fold
from games.engine.options import Rules
from games.engine.state import State
from games.engine.views import past_view

# How much of a move's credit comes from what follows, rather than from the next outlook.
_TRACE = 0.8
_MOST_MOVES = 400


class Climber:
    """RMSProp over the weights of each trait. A table's gradient goes to every trait that it has."""

    def __init__(self, priors: dict[str, float]) -> None:
        self.weights: dict[str, dict[str, float]] = defaultdict(dict, any=dict(priors))
        self.squares: dict[tuple[str, str], float] = {}
        self.gradient: dict[str, float] = defaultdict(float)

    def add(self, features: Features, pull: float) -> None:
        for name, amount in features.items():
            self.gradient[name] += amount * pull

    def step(self, traits: list[str], rate: float) -> None:
        for name, slope in self.gradient.items():
            for trait in traits:
                square = 0.97 * self.squares.get((trait, name), slope**2) + 0.03 * slope**2
                self.squares[trait, name] = square
                # The constant keeps a feature that is seldom seen near its prior.
                change = rate * slope / (sqrt(square) + 0.02)
                self.weights[trait][name] = self.weights[trait].get(name, 0) + change
        self.gradient.clear()


class Choice(NamedTuple):
    seat: int
    # Each option's features, with how much more it was taken than expected.
    pulls: list[tuple[Features, float]]


class Moment(NamedTuple):
    """The start of a turn, and the choices made until the next."""

    state: State
    hands: dict[int, Features]
    chances: dict[int, float]
    choices: list[Choice]


class Learner:
    def __init__(self, moves: Climber, hands: Climber, rng: Random) -> None:
        self.moves, self.hands, self.rng = moves, hands, rng

    def practice(self, rules: Rules, seats: int, rounds: int) -> None:
        """Every other round is against random players."""
        traits = traits_of(rules, seats)
        weights = Weights(summed(self.moves.weights, traits), summed(self.hands.weights, traits))
        for number in range(rounds):
            self._play(self._deal(rules, seats), weights, range(seats if number % 2 else 1))

    def _deal(self, rules: Rules, seats: int) -> Table:
        state = fold([start_match(rules, seats, self.rng.randbytes(32).hex())])
        events = decide_for_server(state, Deal())
        assert isinstance(events, list)
        return Table(
            fold(events, state), Memory(rules.box, seats, [view_event(each, None) for each in events])
        )

    def _play(self, table: Table, weights: Weights, learners: range) -> None:
        start, moments = table.state, list[Moment]()
        for _ in range(_MOST_MOVES):
            state, seat = table.state, table.state.turn
            if table.is_between_turns or not moments:
                hands = {each: outlook.hand_features(state, each) for each in state.seats_in}
                moments.append(Moment(state, hands, outlook.round_chances(hands, weights.hands), []))
            move, *others = moves = turns.allowed(state, seat)
            if others and seat in learners:
                move = self._choose(table, moves, weights, moments[-1].choices)
            elif others:
                move = uniform.choose(past_view(state, seat), moves, self.rng, ())
            table = table.after(seat, move)
            if (winner := outlook.winner_since(start, table.state)) is not None:
                for learner in learners:
                    self._learn_moves(learner, moments, table.state, winner)
                # The outlook is for equals, so only self-play teaches it.
                if len(learners) > 1:
                    self._learn_outlook(moments, winner)
                return

    def _choose(
        self, table: Table, moves: list[TurnMove], weights: Weights, choices: list[Choice]
    ) -> TurnMove:
        options = policy.described(table, table.state.turn, moves)
        odds = [exp(policy.worth(features, weights.moves)) for features in options.values()]
        taken, total = self.rng.choices(list(options), odds)[0], sum(odds)
        pulls = [
            (options[move], (move == taken) - each / total) for move, each in zip(options, odds, strict=True)
        ]
        choices.append(
            Choice(table.state.turn, [(features, pull) for features, pull in pulls if abs(pull) > 0.005])
        )
        return taken

    def _learn_moves(self, seat: int, moments: list[Moment], end: State, winner: int) -> None:
        stakes = outlook.stakes_for(end.rules, moments[0].state.scores, seat)
        outcome, swing = outlook.judge(end, stakes, {winner: 1}).of_match, stakes.swing()
        for moment in reversed(moments):
            expected = outlook.judge(moment.state, stakes, moment.chances).of_match
            for choice in moment.choices:
                for features, pull in choice.pulls if choice.seat == seat else ():
                    self.moves.add(features, pull * (outcome - expected) / swing)
            outcome = expected + _TRACE * (outcome - expected)

    def _learn_outlook(self, moments: list[Moment], winner: int) -> None:
        outcome = defaultdict(float, {winner: 1.0})
        for moment in reversed(moments):
            for seat, chance in moment.chances.items():
                self.hands.add(moment.hands[seat], outcome[seat] - chance)
                outcome[seat] = chance + _TRACE * (outcome[seat] - chance)
