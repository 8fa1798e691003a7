"""Scoring a round, and ranking the seats when the match ends."""

from games.engine.cards import in_order, points_of
from games.engine.draft import Draft
from games.engine.events import MatchEnded, RoundEnded
from games.engine.state import State


def end_blocked_round(draft: Draft) -> None:
    state = draft.state
    lightest = min(state.from_left_of(state.dealer), key=lambda seat: points_of(state.hands[seat]))
    end_round(draft, lightest, blocked=True)


def end_round(draft: Draft, winner: int, *, blocked: bool = False) -> None:
    state = draft.state
    points = _points_won(state, winner)
    scores = tuple(score + gain for score, gain in zip(state.scores, points, strict=True))
    draft.emit(RoundEnded(winner, blocked, tuple(map(in_order, state.hands)), points, scores))
    if max(scores) >= state.rules.target:
        end_match(draft, early=False)


def end_match(draft: Draft, *, early: bool) -> None:
    state = draft.state
    standings = [_standing(state, seat) for seat in state.seats]
    places = tuple(1 + sum(other < standing for other in standings) for standing in standings)
    winners = tuple(seat for seat in state.seats if places[seat] == 1)
    draft.emit(MatchEnded(winners, places, early, state.seed))


def _points_won(state: State, winner: int) -> tuple[int, ...]:
    leftovers = tuple(map(points_of, state.hands))
    if state.rules.scoring == "lowest_wins":
        return leftovers
    side = state.side_of(winner)
    prize = sum(leftovers[seat] for seat in state.seats if seat not in side)
    return tuple(prize if seat in side else 0 for seat in state.seats)


def _standing(state: State, seat: int) -> tuple[int, int]:
    """A key by which the better seat sorts first."""
    if seat in state.forfeits:
        return 2, -state.forfeits.index(seat)
    side = state.side_of(seat)
    if state.rules.target > 0:
        return 0, state.scores[seat] if state.rules.scoring == "lowest_wins" else -state.scores[seat]
    if state.round_result and state.round_result.winner in side:
        return 0, 0
    return 1, sum(points_of(state.hands[member]) for member in side)
