"""The ``normal`` level: keeps its wilds, stays in its long color and hinders whoever is about to go out."""

from collections.abc import Sequence
from random import Random
from statistics import mean

from games.bots.reading import NEARLY_OUT, count_color, face_of, is_bluff, neighbor, opponents, points_shed
from games.engine.cards import Effect, without
from games.engine.commands import Challenge, ChooseColor, MatchRow, Place, Play, TurnMove
from games.engine.dos.row import earns_bonus
from games.engine.event_views import EventView
from games.engine.views import View

_HINDERING = (
    Effect.SKIP,
    Effect.PENALTY,
    Effect.SKIP_EVERYONE,
    Effect.EVERYONE_DRAWS,
    Effect.DRAW_COLOR,
    Effect.ROULETTE,
)

# Worth is in rough "cards of my color"; drawing or passing is worth 0.
_ANY_PLAY = 10.0
_WILD_KEPT = 7.0
_BLUFF_RISK = 6.0
_RESCUE = 12.0
_PER_CARD = 3.0
_PER_CARD_OF_NAMED_COLOR = 0.3
_POINTS_PER_CARD = 20


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    if view.last_turns is not None:
        most = max(points_shed(view.rules, move) for move in moves)
        moves = [move for move in moves if points_shed(view.rules, move) == most]
    # The jitter only breaks ties, so that the bot is not entirely predictable.
    return max(moves, key=lambda move: _worth(view, move, rng) + rng.random() / 10)


def _worth(view: View, move: TurnMove, rng: Random) -> float:
    match move:
        case Play():
            return _worth_of_play(view, move)
        case MatchRow():
            played = [face_of(view, card) for card in move.cards]
            return _ANY_PLAY + len(played) + earns_bonus(face_of(view, move.card), played)
        case Place(card):
            # High numbers are the hardest to match with, and wilds the easiest.
            return min(face_of(view, card).numbers)
        case ChooseColor(color):
            return count_color(view, view.hand, color)
        case Challenge():
            # The more cards a player holds, the likelier it is that one was of the color in force.
            suspicion = min(0.4, 0.05 * view.hand_sizes[neighbor(view, -1)])
            return 1 if rng.random() < suspicion else -1
        case _:
            return 0


def _worth_of_play(view: View, play: Play) -> float:
    face, rest = face_of(view, play.card), without(view.hand, play.card)
    if not rest:
        return _ANY_PLAY
    same_color = count_color(view, rest, face.color or play.color)
    if face.wild:
        worth = _ANY_PLAY + same_color * _PER_CARD_OF_NAMED_COLOR - _WILD_KEPT
    else:
        worth = _ANY_PLAY + same_color + face.points / _POINTS_PER_CARD
    also_shed = same_color if face.effect == Effect.DISCARD_ALL else play.more
    worth += _PER_CARD * also_shed - _BLUFF_RISK * is_bluff(view, play)
    return worth + _worth_of_effect(view, play, len(rest))


def _worth_of_effect(view: View, play: Play, cards_left: int) -> float:
    sizes = view.hand_sizes
    effect = face_of(view, play.card).effect
    next_is_nearly_out = sizes[neighbor(view, 1)] <= NEARLY_OUT
    if effect in _HINDERING:
        return _RESCUE * next_is_nearly_out
    if effect in (Effect.REVERSE, Effect.REVERSE_PENALTY):
        return _RESCUE / 2 * next_is_nearly_out
    if play.target is not None and play.target not in opponents(view):
        return -_WILD_KEPT
    if effect == Effect.TARGET_DRAWS and play.target is not None:
        return _RESCUE / sizes[play.target]
    if effect == Effect.SWAP_HANDS and play.target is not None:
        return _PER_CARD * (cards_left - sizes[play.target])
    if effect == Effect.ROTATE_HANDS:
        return _PER_CARD * (cards_left - sizes[neighbor(view, -1)])
    if effect == Effect.SHUFFLE_HANDS:
        return _PER_CARD * (cards_left - mean(sizes))
    return 0
