"""Scoring a round, and ranking the seats when the match ends."""

from games.engine.cards import in_order
from games.engine.draft import Draft
from games.engine.events import MatchEnded, RoundEnded
from games.engine.state import State


def points_held(state: State, seat: int) -> int:
    faces = state.faces
    return sum(faces[card].points for card in state.hands[seat])


def end_blocked_round(draft: Draft, *, time_up: bool = False) -> None:
    state = draft.state
    lightest = min(state.from_left_of(state.dealer), key=lambda seat: points_held(state, seat))
    end_round(draft, lightest, blocked=True, time_up=time_up)


def end_round(draft: Draft, winner: int, *, blocked: bool = False, time_up: bool = False) -> None:
    """``winner`` wins, unless the round was played on after another seat went out."""
    state = draft.state
    winner = next((seat for seat in state.out if seat not in state.knocked_out), winner)
    points = _points_won(state, winner)
    scores = tuple(score + gain for score, gain in zip(state.scores, points, strict=True))
    hands = tuple(map(in_order, state.hands))
    draft.emit(RoundEnded(winner, blocked, hands, points, scores, state.side, time_up))
    if _was_the_last_round(draft.state):
        end_match(draft, early=False)


def end_match(draft: Draft, *, early: bool) -> None:
    state = draft.state
    standings = [_standing(state, seat) for seat in state.seats]
    places = tuple(1 + sum(other < standing for other in standings) for standing in standings)
    winners = tuple(seat for seat in state.seats if places[seat] == 1)
    draft.emit(MatchEnded(winners, places, early, state.seed))


def _was_the_last_round(state: State) -> bool:
    if state.last_turns is not None:
        return True
    return (
        state.round >= state.rules.rounds if state.rules.rounds else max(state.scores) >= state.rules.target
    )


def _points_won(state: State, winner: int) -> tuple[int, ...]:
    leftovers = tuple(points_held(state, seat) for seat in state.seats)
    if state.rules.scoring == "lowest_wins":
        return leftovers
    team = state.team_of(winner)
    prize = sum(leftovers[seat] for seat in state.seats if seat not in team)
    prize += len(state.knocked_out) * state.rules.box.knockout_points
    return tuple(prize if seat in team else 0 for seat in state.seats)


def _standing(state: State, seat: int) -> tuple[int, int]:
    """A key by which the better seat sorts first."""
    if seat in state.forfeits:
        return 3, -state.forfeits.index(seat)
    team = state.team_of(seat)
    if state.rules.is_for_points:
        return 0, state.scores[seat] if state.rules.scoring == "lowest_wins" else -state.scores[seat]
    if seat in state.knocked_out:
        return 2, -state.out.index(seat)
    if seat in state.out:
        return 0, state.out.index(seat)
    if state.round_result and state.round_result.winner in team:
        return 0, 0
    return 1, sum(points_held(state, member) for member in team)
