"""The features of a move at a row."""

from collections.abc import Sequence

from games.bots.general.position import Features, Position
from games.bots.general.roles import is_joker
from games.engine.cards import Face
from games.engine.commands import Draw, MatchRow, Place, TurnMove
from games.engine.dos.row import earns_bonus

_MOST_MATCHES = 16
_USUAL_POINTS = 20


def described(position: Position, moves: Sequence[TurnMove]) -> dict[TurnMove, Features]:
    matches = [(move, _gain(position, move)) for move in moves if isinstance(move, MatchRow)]
    # A long row has too many to think through, so only those that gain most are.
    gains = dict(sorted(matches, key=lambda each: -each[1])[:_MOST_MATCHES])
    return {
        move: _of_match(position, move, gains) if isinstance(move, MatchRow) else _of_other(position, move)
        for move in moves
        if move in gains or not isinstance(move, MatchRow)
    }


def _of_other(position: Position, move: TurnMove) -> Features:
    match move:
        case Place(card):
            return position.in_context("place") | _of_cards(position, "placed", [position.faces[card]])
        case Draw():
            return position.in_context("draw_at_row")
        case _:
            # Bonuses are placed after the pass.
            goes_out = position.state.progress.bonuses >= len(position.hand)
            return position.in_context("stop") | {"goes_out": goes_out}


def _of_match(position: Position, match: MatchRow, gains: dict[MatchRow, int]) -> Features:
    shed, has_bonus = _shed_from(position, match, gains), gains[match] > len(match.cards)
    left = len(position.hand) - position.state.progress.bonuses - shed
    return {
        "goes_out": left <= 0,
        "one_left": left == 1,
        "two_left": left == 2,
        "bonus": has_bonus,
        **position.in_context("shed", shed),
        **position.in_context("double_bonus", has_bonus and len(match.cards) == 2),
        **_of_cards(position, "matched", [position.faces[card] for card in match.cards]),
    }


def _gain(position: Position, match: MatchRow) -> int:
    """The cards that a match gets rid of, its bonus included."""
    played = [position.faces[card] for card in match.cards]
    return len(played) + earns_bonus(position.faces[match.card], played)


def _shed_from(position: Position, first: MatchRow, gains: dict[MatchRow, int]) -> int:
    """What the turn gains by ``first``, and then by each other match that is still open, in order."""
    row, hand, shed = list(position.state.row), list(position.state.hands[position.seat]), 0
    for match in (first, *gains):
        if match.card in row and all(hand.count(card) >= match.cards.count(card) for card in match.cards):
            row.remove(match.card)
            for card in match.cards:
                hand.remove(card)
            shed += gains[match]
    return shed


def _of_cards(position: Position, how: str, faces: list[Face]) -> Features:
    """Low numbers pair up, and high ones are hard to be rid of."""
    numbers = [face.numbers for face in position.hand]
    single = [face for face in faces if len(face.numbers) == 1]
    return position.in_context(f"{how}_any_number", len(faces) - len(single)) | {
        f"{how}_any_color": sum(map(is_joker, single)),
        f"{how}_number": sum(face.numbers[0] for face in single) / 10,
        f"{how}_lowness": sum(1 / max(face.numbers[0], 1) for face in single),
        f"{how}_twin": sum(numbers.count(face.numbers) > 1 for face in single),
        "points": sum(face.points for face in faces) / _USUAL_POINTS,
    }
