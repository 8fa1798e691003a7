"""Why one move is better than another. The search finds that it is; this names the plainest difference.

Each reason is read off the two moves' outcomes, never off the card, so that it holds under any options.
"""

from collections.abc import Sequence
from enum import StrEnum

from games.bots.coach.outcome import Outcome
from games.bots.model.cards import is_number, is_wild
from games.bots.model.moves import CHALLENGE, DRAW, Move
from games.bots.model.round import Round
from games.bots.reading import NEARLY_OUT
from games.engine.event_views import EventView, HandsMoved

_MANY_POINTS = 5


class Reason(StrEnum):
    """docs/bots.md says what each one means."""

    ONLY_MOVE = "only_move"
    JUMP_IN = "jump_in"
    LAST_CARD = "last_card"
    GO_OUT = "go_out"
    LIKELY_BLUFF = "likely_bluff"
    LIKELY_HONEST = "likely_honest"
    PASS_PENALTY_ON = "pass_penalty_on"
    SPARE_PARTNER = "spare_partner"
    TAKE_SMALLER_HAND = "take_smaller_hand"
    KEEP_YOUR_HAND = "keep_your_hand"
    SMALLEST_TRADE = "smallest_trade"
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


def reason_for(table: Round, better: Move, worse: Move, history: Sequence[EventView] = ()) -> Reason:
    good, bad = Outcome(table, better), Outcome(table, worse)
    plays_instead = good.card is not None and bad.card is None
    # What a traded hand holds is not known, so its colors and points cannot be compared.
    comparable = good.sets_color and bad.sets_color and not (good.trades or bad.trades)
    sheds_points = comparable and table.book.rules.target > 0 and good.points > bad.points + _MANY_POINTS
    is_urgent = any(len(table.hands[rival]) <= NEARLY_OUT for rival in table.book.rivals[table.viewer])
    # Once hands have moved, it may have been someone else who drew on a color.
    hands_stayed = not any(isinstance(event, HandsMoved) for event in history)
    # The first that applies is given. Points come early when a rival is nearly out, and otherwise last.
    explanations = (
        (Reason.LAST_CARD, good.wins),
        (Reason.GO_OUT, good.can_go_out),
        (Reason.LIKELY_BLUFF, better is CHALLENGE),
        (Reason.LIKELY_HONEST, better is DRAW and worse is CHALLENGE),
        (Reason.PASS_PENALTY_ON, table.penalty > 0 and plays_instead),
        (Reason.SPARE_PARTNER, bad.makes_partner_draw and not good.makes_partner_draw),
        (Reason.TAKE_SMALLER_HAND, good.traded_up < 0 and good.size < bad.size),
        (Reason.KEEP_YOUR_HAND, bad.traded_up > 0 and not good.trades),
        (Reason.SMALLEST_TRADE, bad.trades and good.size < bad.size and _is_smallest_trade(good)),
        (Reason.HINDER_SHORT_HAND, good.hinders_short_hand and not bad.hinders_short_hand),
        (Reason.RISKY_BLUFF, bad.bluffs and not good.bluffs),
        (Reason.KEEP_WILD, _spends_wild(bad) and not _spends_wild(good) and bad.card in good.kept),
        (Reason.PLAY_A_CARD, plays_instead and good.size < bad.size),
        (Reason.GO_AGAIN, good.goes_again and not bad.goes_again),
        (Reason.COLOR_THEY_LACK, hands_stayed and bad.sets_color and good.finds_gap and not bad.finds_gap),
        (Reason.SHED_POINTS, sheds_points and is_urgent),
        (Reason.KEEP_ACTION_CARD, _spends_action(bad) and not _spends_action(good) and bad.card in good.kept),
        (Reason.STRONG_COLOR, comparable and _leaves_stronger_color(good, bad)),
        (Reason.SHED_POINTS, sheds_points),
    )
    return next((reason for reason, applies in explanations if applies), Reason.BETTER_ODDS)


def _spends_wild(outcome: Outcome) -> bool:
    return outcome.card is not None and is_wild(outcome.card)


def _spends_action(outcome: Outcome) -> bool:
    return outcome.card is not None and not is_number(outcome.card) and not is_wild(outcome.card)


def _is_smallest_trade(trade: Outcome) -> bool:
    table = trade.before
    moves = table.moves() if table.turn == trade.seat else table.jumps(trade.seat)
    others = (Outcome(table, move) for move in moves)
    return trade.trades and all(trade.size <= other.size for other in others if other.trades)


def _leaves_stronger_color(good: Outcome, bad: Outcome) -> bool:
    return (
        good.after.color != bad.after.color and good.leaves_commonest_color and good.in_color > bad.in_color
    )
