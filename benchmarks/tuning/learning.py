"""Actor-critic learning: moves that turn out better than the outlook expected gain weight."""

from collections.abc import Iterable
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from benchmarks.tuning.sparring import Opponent
from games.bots.classic.judgement import outlook, verdict
from games.bots.classic.judgement.features import Position
from games.bots.classic.judgement.profiles import Profile
from games.bots.classic.model.cards import points_of
from games.bots.classic.model.moves import NOBODY, Move
from games.bots.classic.model.playing import apply
from games.bots.classic.model.round import Round
from games.bots.search.stakes import Stakes

# How much of a move's credit comes from what follows, rather than from the next outlook.
_TRACE = 0.75
_MOST_MOVES = 600


class Climber:
    """RMSProp: sums gradients over a batch of rounds, then steps each weight by about ``rate``."""

    def __init__(self, weights: list[float]) -> None:
        self.weights = weights
        self.gradient = [0.0] * len(weights)
        self.squares = [0.0] * len(weights)
        self.steps = 0

    def add(self, features: Iterable[int], amount: float) -> None:
        gradient = self.gradient
        for index in features:
            gradient[index] += amount

    def step(self, rate: float) -> None:
        self.steps += 1
        correction = 1 - 0.99**self.steps
        for index, slope in enumerate(self.gradient):
            self.squares[index] = 0.99 * self.squares[index] + 0.01 * slope * slope
            # The constant keeps a feature that is seldom seen near its prior.
            self.weights[index] += rate * slope / (sqrt(self.squares[index] / correction) + 0.05)
            self.gradient[index] = 0.0


class Choice(NamedTuple):
    seat: int
    options: list[list[int]]
    chances: list[float]
    taken: int


class Moment(NamedTuple):
    """The start of a learner's turn, and the choices made until the next such moment."""

    features: list[list[int]]
    chances: list[float]
    worth: dict[int, float]
    held: list[tuple[int, int]]
    sizes: list[int]
    choices: list[Choice]


class Learner:
    def __init__(self, profile: Profile, rng: Random) -> None:
        self.profile, self.rng = profile, rng
        self.moves, self.hands, self.leftovers = map(Climber, profile)

    def play(self, table: Round, opponents: dict[int, Opponent]) -> None:
        """Play a round out, taking every seat that is not in ``opponents``, and learn from it."""
        book = table.book
        stakes = {
            seat: Stakes(book.rules, [0] * book.seats, seat, verdict.USUAL_LEFTOVER)
            for seat in range(book.seats)
            if seat not in opponents
        }
        moments: list[Moment] = []
        for _ in range(_MOST_MOVES):
            seat, moves = table.turn, table.moves()
            if seat in opponents:
                move = moves[0] if len(moves) == 1 else opponents[seat](table, moves, self.rng)
            else:
                if not moments or not (table.drawn or table.penalty):
                    moments.append(self._moment(table, stakes))
                move = moves[0] if len(moves) == 1 else self._choose(table, moves, moments[-1].choices)
            apply(table, seat, move)
            if table.winner != NOBODY:
                self._learn_moves(table, moments, stakes)
                # The outlook is for equals, so only self-play teaches it.
                if not opponents:
                    self._learn_outlook(table, moments)
                return

    def _moment(self, table: Round, stakes: dict[int, Stakes]) -> Moment:
        features = outlook.hand_features(table)
        chances = outlook.chances(features, self.profile.hands)
        # Only the mover's worth is needed, and only its own moments credit its choices.
        worth = {table.turn: verdict.expected(table, stakes[table.turn], chances, self.profile).of_match}
        held = list(map(outlook.points_held, table.hands)) if table.book.rules.target else []
        return Moment(features, chances, worth, held, list(map(len, table.hands)), [])

    def _choose(self, table: Round, moves: list[Move], choices: list[Choice]) -> Move:
        position, weight = Position(table, table.turn), self.profile.moves.__getitem__
        moves = position.worth_a_thought(moves)
        options = list(map(position.features, moves))
        odds = [exp(sum(map(weight, option))) for option in options]
        total = sum(odds)
        taken = self.rng.choices(range(len(moves)), odds)[0]
        choices.append(Choice(table.turn, options, [each / total for each in odds], taken))
        return moves[taken]

    def _learn_moves(self, table: Round, moments: list[Moment], stakes: dict[int, Stakes]) -> None:
        for seat, stake in stakes.items():
            outcome, scale = verdict.judge(table, stake, self.profile).of_match, 1 / stake.swing()
            pending: list[Choice] = []
            for moment in reversed(moments):
                pending += [choice for choice in moment.choices if choice.seat == seat]
                if seat not in moment.worth:
                    continue
                surprise = outcome - moment.worth[seat]
                for choice in pending:
                    for number, (option, chance) in enumerate(
                        zip(choice.options, choice.chances, strict=True)
                    ):
                        pull = (number == choice.taken) - chance
                        if abs(pull) > 0.002:
                            self.moves.add(option, pull * surprise * scale)
                pending = []
                outcome = moment.worth[seat] + _TRACE * surprise

    def _learn_outlook(self, table: Round, moments: list[Moment]) -> None:
        outcome = [float(seat == table.winner) for seat in range(len(table.hands))]
        left = list(map(points_of, table.hands))
        for moment in reversed(moments):
            for seat, (hand, chance) in enumerate(zip(moment.features, moment.chances, strict=True)):
                surprise = outcome[seat] - chance
                self.hands.add(hand, surprise)
                outcome[seat] = chance + _TRACE * surprise
            if moment.held:
                self._learn_leftovers(moment, table.winner, left)

    def _learn_leftovers(self, moment: Moment, winner: int, left: list[int]) -> None:
        size, unit = moment.sizes[winner], outlook.LEFTOVER_UNIT
        guesses = outlook.leftovers(moment.held, winner, size, self.profile.leftovers)
        for seat, (guess, held) in enumerate(zip(guesses, moment.held, strict=True)):
            if seat != winner:
                for index, amount in zip(outlook.leftover_features(size), (unit, *held), strict=True):
                    self.leftovers.gradient[index] += (left[seat] - guess) * amount / unit**2
