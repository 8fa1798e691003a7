"""Why one move is better than another. The search finds that it is; this names the plainest difference."""

from collections.abc import Callable
from enum import StrEnum

from games.bots.judgement.features import Position
from games.bots.judgement.foresight import cards_received
from games.bots.judgement.move_tables import GOES_OUT
from games.bots.model.moves import CHALLENGE, COLOR_OF, DRAW, NO_COLOR, NOBODY, POINTS_OF, Move
from games.bots.model.round import Round
from games.bots.model.rulebook import (
    CUSTOM_ATTACK,
    DRAW_FOUR,
    DRAW_TWO,
    MATCHING,
    NUMBERS,
    REVERSE,
    SKIP,
    TRADE,
)
from games.bots.reading import NEARLY_OUT

_MANY_POINTS = 5


class Reason(StrEnum):
    """docs/bots.md says what each one means."""

    ONLY_MOVE = "only_move"
    GO_OUT = "go_out"
    LIKELY_BLUFF = "likely_bluff"
    LIKELY_HONEST = "likely_honest"
    PASS_PENALTY_ON = "pass_penalty_on"
    SPARE_PARTNER = "spare_partner"
    TAKE_SMALLER_HAND = "take_smaller_hand"
    KEEP_YOUR_HAND = "keep_your_hand"
    HINDER_SHORT_HAND = "hinder_short_hand"
    RISKY_BLUFF = "risky_bluff"
    KEEP_WILD = "keep_wild"
    PLAY_A_CARD = "play_a_card"
    GO_AGAIN = "go_again"
    COLOR_THEY_LACK = "color_they_lack"
    SHED_POINTS = "shed_points"
    KEEP_ACTION_CARD = "keep_action_card"
    STRONG_COLOR = "strong_color"
    BETTER_ODDS = "better_odds"


def reason_for(table: Round, better: Move, worse: Move) -> Reason:
    facts = _Facts(table)

    def gains(quality: Callable[[Move], float], by: float = 0) -> bool:
        return quality(better) > quality(worse) + by

    def avoids(fault: Callable[[Move], float]) -> bool:
        return fault(better) < fault(worse)

    both_play = better[1] != NO_COLOR and worse[1] != NO_COLOR
    for_points = table.book.rules.target > 0
    # The first that applies is given. Points come early when a rival is nearly out, and otherwise last.
    explanations = (
        (Reason.GO_OUT, facts.goes_out(better)),
        (Reason.LIKELY_BLUFF, better is CHALLENGE),
        (Reason.LIKELY_HONEST, better is DRAW and worse is CHALLENGE),
        (Reason.PASS_PENALTY_ON, table.penalty > 0 and gains(_plays)),
        (Reason.SPARE_PARTNER, avoids(facts.harms_partner)),
        (Reason.TAKE_SMALLER_HAND, facts.trades(better) and avoids(facts.cards_after)),
        (Reason.KEEP_YOUR_HAND, avoids(facts.trades) and avoids(facts.cards_after)),
        (Reason.HINDER_SHORT_HAND, gains(facts.hinders)),
        (Reason.RISKY_BLUFF, avoids(facts.bluffs)),
        (Reason.KEEP_WILD, avoids(_spends_wild)),
        (Reason.PLAY_A_CARD, gains(_plays)),
        (Reason.GO_AGAIN, gains(facts.goes_again)),
        (Reason.COLOR_THEY_LACK, both_play and gains(facts.finds_gap)),
        (Reason.SHED_POINTS, for_points and facts.is_urgent and gains(_points, by=_MANY_POINTS)),
        (Reason.KEEP_ACTION_CARD, avoids(_spends_action)),
        (Reason.STRONG_COLOR, both_play and gains(facts.color_kept)),
        (Reason.SHED_POINTS, for_points and gains(_points, by=_MANY_POINTS)),
    )
    return next((reason for reason, applies in explanations if applies), Reason.BETTER_ODDS)


def _plays(move: Move) -> bool:
    return move[0] in COLOR_OF


def _points(move: Move) -> int:
    return POINTS_OF.get(move[0], 0)


def _spends_wild(move: Move) -> bool:
    return COLOR_OF.get(move[0]) == NO_COLOR


def _spends_action(move: Move) -> bool:
    return _plays(move) and move[0] not in NUMBERS and not _spends_wild(move)


class _Facts:
    def __init__(self, table: Round) -> None:
        self.table, self.book, self.seat = table, table.book, table.viewer
        self.hand, self.next = table.hands[self.seat], table.after(self.seat)
        self.is_urgent = any(len(table.hands[rival]) <= NEARLY_OUT for rival in self.book.rivals[self.seat])

    def goes_out(self, move: Move) -> bool:
        return not set(GOES_OUT).isdisjoint(Position(self.table, self.seat).features(move))

    def trades(self, move: Move) -> bool:
        return self.book.kinds.get(move[0]) == TRADE

    def harms_partner(self, move: Move) -> bool:
        return move[2] in self.book.sides[self.seat] and not self.trades(move)

    def cards_after(self, move: Move) -> int:
        if self.trades(move):
            return cards_received(self.table, self.seat, move)
        return len(self.hand) - _plays(move)

    def hinders(self, move: Move) -> bool:
        victim = self.next if move[2] == NOBODY else move[2]
        attacks = self.book.kinds.get(move[0]) in (SKIP, REVERSE, DRAW_TWO, DRAW_FOUR, CUSTOM_ATTACK)
        return (
            attacks and victim in self.book.rivals[self.seat] and len(self.table.hands[victim]) <= NEARLY_OUT
        )

    def bluffs(self, move: Move) -> bool:
        challengeable = self.book.kinds.get(move[0]) == DRAW_FOUR and self.book.rules.draw_four == "challenge"
        return challengeable and self.table.holds_color(self.seat, self.table.color)

    def goes_again(self, move: Move) -> bool:
        card, color, _ = move
        if card not in self.book.going_again:
            return False
        return sum(held in MATCHING[card][color] for held in self.hand) > 1

    def finds_gap(self, move: Move) -> bool:
        return self.table.tells.room[self.next][move[1]] < len(self.table.hands[self.next]) / 2

    def color_kept(self, move: Move) -> int:
        return sum(COLOR_OF[card] == move[1] for card in self.hand) - (COLOR_OF.get(move[0]) == move[1])
