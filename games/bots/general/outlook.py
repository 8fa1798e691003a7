"""Judging a round between two turns, with every hand in view."""

from collections import Counter
from collections.abc import Mapping
from math import exp, log

from games.bots.general.policy import worth
from games.bots.general.position import Features
from games.bots.general.roles import ROLES, is_joker, seats_passed
from games.bots.search.stakes import Chances, Stakes
from games.engine.cards import Effect, Face
from games.engine.options import Rules
from games.engine.shedding import matching
from games.engine.state import State
from games.engine.table.scoring import points_held

_USUAL_CARDS_LEFT = 3.5
# Of a losing hand's points, how many are still there when the round ends. The rest is as usual.
_POINTS_THAT_STAY = 0.4


def stakes_for(rules: Rules, scores: tuple[int, ...], seat: int, rounds_to_come: int | None = None) -> Stakes:
    faces = rules.box.sides["light"]
    usual_points = sum(face.points * face.copies for face in faces) / len(rules.box.decks["light"])
    return Stakes(rules, scores, seat, max(_USUAL_CARDS_LEFT * usual_points, 1), rounds_to_come)


def hand_features(state: State, seat: int) -> Features:
    faces, limit = state.faces, state.rules.box.hand_limit
    hand = [faces[card] for card in state.hands[seat]]
    size, seats_in = len(hand), len(state.hands) - len(state.out)
    stops, jokers = sum(seats_passed(face, seats_in) != 0 for face in hand), sum(map(is_joker, hand))
    found: Features = {
        "size": size / 5,
        "log_size": log(size),
        "one_card": size == 1,
        "stops": stops / 5,
        "log_stops": log(max(stops, 1)),
        "jokers": min(jokers, 3),
        "joker_share": jokers / size,
        "colors": len({face.color for face in hand if not face.wild}) / 2,
        "log_symbols": log(len({face.symbol for face in hand})),
        "amounts": log(1 + sum(face.amount for face in hand if face.penalty_kind)),
        "near_limit": (size / limit) ** 3 if limit else 0,
        "mean_number": sum(face.numbers[0] for face in hand if face.numbers) / size / 5 if state.row else 0,
    }
    for role, count in Counter([ROLES[face.effect] for face in hand if face.effect != Effect.NONE]).items():
        found |= {f"holds_{role}": min(count, 3), f"share_of_{role}": count / size}
    return found | (_of_turn(state, seat, hand, stops) if seat == state.turn else {})


def _of_turn(state: State, seat: int, hand: list[Face], stops: int) -> Features:
    if state.top and all(matching.check_held_card(state, seat, face.card) for face in hand):
        return {"stuck": 1, "stuck*short": 1 / len(hand)}
    return {
        "on_turn": 1,
        "on_turn*short": 1 / len(hand),
        "last_turn": len(hand) == 1,
        "last_stop": stops <= 1,
    }


def round_chances(hands: Mapping[int, Features], weights: Mapping[str, float]) -> dict[int, float]:
    """Each seat's chance of being the next to go out."""
    odds = {seat: exp(worth(features, weights)) for seat, features in hands.items()}
    total = sum(odds.values())
    return {seat: each / total for seat, each in odds.items()}


def winner_since(before: State, state: State) -> int | None:
    """Who has won the round since ``before``, or taken the next place where the others play on."""
    went_out = (seat for seat in state.out[len(before.out) :] if seat not in state.knocked_out)
    return next(went_out, state.round_result.winner if state.round_result else None)


def judge(state: State, stakes: Stakes, chances: Mapping[int, float]) -> Chances:
    """``chances`` holds each seat's, of the round."""
    of_round = sum(chances.get(seat, 0) for seat in stakes.side)
    if not state.rules.is_for_points:
        return Chances(of_round, of_round)
    stays = 1 if state.round_result else _POINTS_THAT_STAY
    leftovers = [
        state.rules.box.knockout_points
        if seat in state.knocked_out
        else stays * points_held(state, seat) + (1 - stays) * stakes.usual_leftover
        for seat in state.seats
    ]
    of_match = sum(
        chance * stakes.after(winner, [left * (seat != winner) for seat, left in enumerate(leftovers)])
        for winner, chance in chances.items()
    )
    return Chances(of_round, of_match)
