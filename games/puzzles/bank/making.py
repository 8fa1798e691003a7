"""Looking through bots' matches for puzzles. One seed gives the same ones until the bots change."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count, islice
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from games.arena.match import play_match
from games.bots.coach import Reason
from games.bots.reading import cards_spent
from games.engine import events as ev
from games.engine import turns
from games.engine.cards import in_order
from games.engine.commands import TurnMove
from games.engine.evolve import UNSTARTED, evolve
from games.engine.options import Rules
from games.engine.positions import Penalty, Position
from games.engine.state import State
from games.engine.views import view_of
from games.puzzles.bank import best_move, playing_out
from games.puzzles.bank.going_out import Proof, UnclearError, after
from games.puzzles.bank.puzzle import LEVELS, BestMove, GoOut, Puzzle, PuzzleKind, idea_of

_SHORTEST_LINE = 3
_LONGEST_HAND = 7
_MOST_MOVES = 9
# Wide margins are found near the end of a round.
_NEAR_THE_END = 3
# Or nearly all would be about keeping a wild.
_MOST_OF_ONE_LESSON = 0.4
_PATIENCE = 100  # matches without a find, after which variety is given up
# More than a line's penalties take, or a card that was seen could be shuffled back to answer one.
_LEAST_TO_DRAW = 21


class Source(NamedTuple):
    """A table of bots, and its share of each kind of puzzle."""

    rules: Rules
    seats: int
    go_out: int
    best_move: int
    # Every other best move must be a surprise. They are rare, so only where rollouts are quick.
    has_surprises: bool = False


SOURCES = (
    Source(Rules(target=0), 2, go_out=8, best_move=6, has_surprises=True),
    Source(Rules(target=0), 3, go_out=0, best_move=2),
    Source(Rules(target=0, stacking="same", jump_in=True, multi_play=True), 2, go_out=2, best_move=1),
    Source(Rules(target=0, edition="flip"), 2, go_out=3, best_move=2),
    Source(Rules(target=0, edition="extreme"), 2, go_out=3, best_move=2),
    Source(Rules(edition="no_mercy"), 2, go_out=2, best_move=2),
    Source(Rules(edition="last_card"), 2, go_out=3, best_move=2),
    Source(Rules(edition="all_wild"), 3, go_out=0, best_move=1),
    Source(Rules(target=0, edition="dos"), 2, go_out=2, best_move=0),
)


def find(seed: int, wanted: int) -> Iterator[Puzzle]:
    """Puzzles that have no level yet, from each source by its share."""
    shares = [(source, PuzzleKind.GO_OUT) for source in SOURCES for _ in range(source.go_out)]
    shares += [(source, PuzzleKind.BEST_MOVE) for source in SOURCES for _ in range(source.best_move)]
    Random(seed).shuffle(shares)
    quotas = Counter(shares[number % len(shares)] for number in range(wanted))
    for (source, kind), quota in quotas.items():
        yield from islice(_found_at(source, kind, f"{seed}/{kind}/{SOURCES.index(source)}"), quota)


def stands(puzzle: Puzzle) -> bool:
    """A proof needs no second opinion. An estimate does."""
    if isinstance(puzzle.solution, GoOut):
        return True
    view = view_of(puzzle.start, puzzle.position.turn)
    return playing_out.bears_out(puzzle.solution, view, Random(f"played out/{puzzle.id}"))


def graded(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """With as many at each level, and in the order of their ids, which mixes them."""
    by_ease = sorted(puzzles, key=lambda puzzle: (-_ease(puzzle), puzzle.id))
    levels = (LEVELS[rank * len(LEVELS) // len(by_ease)] for rank in range(len(by_ease)))
    with_levels = (replace(puzzle, level=level) for puzzle, level in zip(by_ease, levels, strict=True))
    return sorted(with_levels, key=lambda puzzle: puzzle.id)


def go_out_at(state: State) -> GoOut | None:
    proof = Proof(state)
    with suppress(UnclearError):
        line = proof.only_line(state)
        if len(line) >= _SHORTEST_LINE and _cards_to_choose_from(state) > 1:
            return GoOut(line)
    return None


def best_move_at(state: State, rng: Random, wish: best_move.Wish) -> BestMove | None:
    assert state.turn is not None
    is_late = min(len(state.hands[seat]) for seat in state.seats_in) <= _NEAR_THE_END
    if not is_late or _cards_to_choose_from(state) < 2 or len(turns.allowed(state, state.turn)) > _MOST_MOVES:
        return None
    with suppress(UnclearError):
        if not Proof(state).sure_moves(state):
            return best_move.find(view_of(state, state.turn), rng, wish)
    return None


def _found_at(source: Source, kind: PuzzleKind, prefix: str) -> Iterator[Puzzle]:
    """One from a match at most, and no two with the same hand."""
    rng, hands, lessons, last_find = Random(prefix), set[object](), Counter[Reason | None](), 0
    for number in count():
        seed = f"{prefix}/{number}"
        wish = _wish(source, lessons) if number - last_find < _PATIENCE else best_move.Wish()
        for position in _positions(play_match(["normal"] * source.seats, source.rules, seed)):
            state = position.set_up(source.rules)
            if (hand := in_order(state.hand_of(position.turn))) in hands:
                continue
            if solution := go_out_at(state) if kind == PuzzleKind.GO_OUT else best_move_at(state, rng, wish):
                hands.add(hand)
                lessons.update([solution.tempting.reason] if isinstance(solution, BestMove) else [])
                last_find = number
                name = sha256(msgspec.json.encode([source.rules, position])).hexdigest()[:10]
                yield Puzzle(name, LEVELS[0], seed, source.rules, position, solution)
                break


def _wish(source: Source, lessons: Counter[Reason | None]) -> best_move.Wish:
    most = lessons.total() * _MOST_OF_ONE_LESSON + 1
    stale = [lesson for lesson in Reason if lessons[lesson] > most]
    return best_move.Wish(stale, surprise=source.has_surprises and lessons.total() % 2 == 1)


def _positions(log: list[ev.Event]) -> Iterator[Position]:
    """At the start of each turn whose whole story is on the table. A possible bluff's is not."""
    state = UNSTARTED
    for event in log:
        state = evolve(state, event)
        if not isinstance(event, ev.TurnBegan) or not 2 <= len(state.hands[event.seat]) <= _LONGEST_HAND:
            continue
        owed, awaits_color = state.penalty, state.top and state.colors and not state.color
        if state.window or awaits_color or (owed and owed.suspect is not None):
            continue
        if len(state.draw_pile) >= _LEAST_TO_DRAW and _cards_to_choose_from(state) > 1:
            yield Position(
                hands=state.hands,
                discard=state.discard,
                draw=state.draw_pile,
                color=state.color,
                turn=event.seat,
                direction=state.direction,
                dealer=state.dealer,
                side=state.side,
                row=state.row,
                penalty=Penalty(owed.count, owed.kind) if owed else None,
            )


def _cards_to_choose_from(state: State) -> int:
    assert state.turn is not None
    return len(set(filter(None, map(cards_spent, turns.allowed(state, state.turn)))))


def _ease(puzzle: Puzzle) -> float:
    """The chance of solving it for someone who picks each move at random, or as the `normal` bot would."""
    state, solution = puzzle.start, puzzle.solution
    if isinstance(solution, BestMove):
        # The wider the lead, the plainer it is to see.
        lead = (solution.answers[0].percent - solution.others[0].percent) / 100
        return _chance_of([answer.move for answer in solution.answers], state) * min(0.4 + 2 * lead, 1)
    proof, chance = Proof(state), 1.0
    while not state.is_over:
        moves = proof.sure_moves(state)
        chance *= _chance_of(moves, state)
        state = next(proof.outcomes(after(state, proof.seat, moves[0]).state))
    return chance


def _chance_of(answers: list[TurnMove], state: State) -> float:
    assert state.turn is not None
    moves = turns.allowed(state, state.turn)
    ideas = {idea_of(move) for move in moves if cards_spent(move) or move in answers}
    variants = sum(idea_of(move) == idea_of(answers[0]) for move in moves)
    is_habit = best_move.by_habit(view_of(state, state.turn)) in answers
    return (2 * len(answers) / variants / len(ideas) + is_habit) / 3
