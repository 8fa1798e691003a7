"""Why one move is better than another. The search finds that it is; this names the plainest difference.

Each reason is read off the two moves' outcomes, never off the card, so that it holds under any options.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random

from games.bots.coach.going_out import can_go_out
from games.bots.coach.outcome import Outcome
from games.bots.general.roles import is_joker
from games.bots.general.table import Table, imagined_table
from games.bots.reading import NEARLY_OUT
from games.bots.search.deals import Dealer
from games.engine import turns
from games.engine.cards import Effect, Face
from games.engine.commands import Challenge, Draw, TurnMove
from games.engine.event_views import EventView
from games.engine.shedding import moving_hands
from games.engine.views import View

_MANY_POINTS = 5


class Reason(StrEnum):
    """docs/coach.md says what each one means."""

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
    TAKE_A_PLACE = "take_a_place"
    KNOCK_OUT = "knock_out"
    SEND_TO_LAUNCHER = "send_to_launcher"
    PLAY_TOGETHER = "play_together"
    SHED_MORE_CARDS = "shed_more_cards"
    COLOR_BONUS = "color_bonus"
    FLIP_TO_WEAK_SIDE = "flip_to_weak_side"
    KEEP_THIS_SIDE = "keep_this_side"
    LIGHTEST_HAND = "lightest_hand"
    BETTER_ODDS = "better_odds"


def reason_for(view: View, history: Sequence[EventView], better: TurnMove, worse: TurnMove) -> Reason:
    assert view.seat is not None
    return reason_at(imagined_table(Dealer(view, history, Random(0))), view.seat, better, worse)


def reason_at(table: Table, seat: int, better: TurnMove, worse: TurnMove) -> Reason:
    state, good, bad = table.state, Outcome(table, seat, better), Outcome(table, seat, worse)
    if good.goes_out:
        return Reason.TAKE_A_PLACE if state.out != state.knocked_out else Reason.LAST_CARD
    comparable = good.is_settled and bad.is_settled
    if state.last_turns is not None:
        return _reason_in_last_turns(good, bad)
    sheds_points = (
        comparable and state.rules.is_for_points and good.points_kept + _MANY_POINTS < bad.points_kept
    )
    is_urgent = any(len(state.hands[rival]) <= NEARLY_OUT for rival in good.rivals)
    # Once hands have moved, it may have been someone else who drew on a color.
    finds_gap = good.finds_gap and not table.memory.hands_have_moved
    # The first that applies is given. Points come early when a rival is nearly out, and otherwise last.
    explanations = (
        (Reason.GO_OUT, can_go_out(good)),
        (Reason.LIKELY_BLUFF, better == Challenge()),
        (Reason.LIKELY_HONEST, better == Draw() and worse == Challenge()),
        (Reason.KNOCK_OUT, good.knocks_out and not bad.knocks_out),
        (Reason.PASS_PENALTY_ON, good.passes_penalty_on and not bad.passes_penalty_on),
        (Reason.SPARE_PARTNER, bad.hits_partner and not good.hits_partner),
        (Reason.TAKE_SMALLER_HAND, good.traded_up < 0 and good.size < bad.size),
        (Reason.KEEP_YOUR_HAND, bad.traded_up > 0 and not good.trades),
        (Reason.SMALLEST_TRADE, bad.trades and good.size < bad.size and _is_smallest_trade(good)),
        (Reason.HINDER_SHORT_HAND, good.hinders_short_hand and not bad.hinders_short_hand),
        (
            Reason.SEND_TO_LAUNCHER,
            state.rules.box.launcher and good.hits_short_hand and not bad.hits_short_hand,
        ),
        (Reason.RISKY_BLUFF, bad.bluffs and not good.bluffs),
        (Reason.KEEP_WILD, _saves(good, bad, is_joker)),
        (Reason.KEEP_THIS_SIDE, not good.flips and bad.strength_flipped_to_rivals > 0),
        (Reason.PLAY_A_CARD, good.spent and not bad.spent and good.size < bad.size),
        (Reason.PLAY_TOGETHER, good.starts_run and not bad.starts_run),
        (Reason.COLOR_BONUS, good.earns_bonus and not bad.earns_bonus),
        (Reason.SHED_MORE_CARDS, comparable and good.size < bad.size),
        (Reason.FLIP_TO_WEAK_SIDE, good.flips and not bad.flips and good.strength_flipped_to_rivals == 0),
        (Reason.GO_AGAIN, good.goes_again and not bad.goes_again),
        (Reason.COLOR_THEY_LACK, finds_gap and (bad.spent or bad.names_color) and not bad.finds_gap),
        (Reason.SHED_POINTS, sheds_points and is_urgent),
        (Reason.KEEP_ACTION_CARD, _saves(good, bad, _is_action)),
        (Reason.STRONG_COLOR, comparable and _leaves_stronger_color(good, bad)),
        (Reason.SHED_POINTS, sheds_points),
    )
    return next((reason for reason, applies in explanations if applies), Reason.BETTER_ODDS)


def _reason_in_last_turns(good: Outcome, bad: Outcome) -> Reason:
    """Nothing is kept for later, and nobody goes again."""
    if good.move == Challenge():
        return Reason.LIKELY_BLUFF
    if good.move == Draw() and bad.move == Challenge():
        return Reason.LIKELY_HONEST
    is_lighter = good.is_settled and (bad.is_settled or not bad.spent) and good.points_kept < bad.points_kept
    return Reason.LIGHTEST_HAND if is_lighter else Reason.BETTER_ODDS


def _saves(good: Outcome, bad: Outcome, is_precious: Callable[[Face], bool]) -> bool:
    saved = (face for face in bad.spent if is_precious(face) and good.keeps(face))
    return any(saved) and not any(map(is_precious, good.spent))


def _is_action(face: Face) -> bool:
    """A seven that swaps hands is still a number to most people."""
    is_trading_number = face.numbers and face.effect in moving_hands.EFFECTS
    return face.effect != Effect.NONE and not is_joker(face) and not is_trading_number


def _is_smallest_trade(trade: Outcome) -> bool:
    others = (Outcome(trade.table, trade.seat, move) for move in turns.allowed(trade.before, trade.seat))
    return trade.trades and all(trade.size <= other.size for other in others if other.trades)


def _leaves_stronger_color(good: Outcome, bad: Outcome) -> bool:
    return (
        good.after.color != bad.after.color and good.leaves_commonest_color and good.in_color > bad.in_color
    )
