"""Every reason that the coach gives is held to the position that the real engine reaches."""

from collections import Counter
from functools import cached_property
from itertools import islice, permutations, product
from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from games.bots.coach import Reason, hint
from games.bots.coach.reasons import reason_for
from games.bots.memory import known_table
from games.bots.model.cards import CLASSIC_COLORS, FACES, is_number, is_wild, points_of
from games.bots.model.moves import lean
from games.bots.reading import turn_moves
from games.coaching.explanations import explain
from games.engine import events as ev
from games.engine.commands import Challenge, Draw, Play
from games.engine.decide import decide
from games.engine.evolve import fold
from games.engine.options import Pace
from games.engine.views import view_of
from tests.bots.kit import HOUSE_TABLES, history_of, modelled_tables
from tests.engine.examples import examples
from tests.engine.kit import Table
from tests.engine.simulation import play_out

PILE = " ".join(["Y1"] * 40)


def count_color(cards, color):
    return sum(color is not None and FACES[card].color == color for card in cards)


class Made:
    """A move, made on the real engine."""

    def __init__(self, before, seat, move, log=()):
        self.before, self.seat, self.move, self.log = before, seat, move, log
        self.card = getattr(move, "card", None)
        self.events = decide(before, seat, replace(move, uno=True) if self.card else move, own=False)
        self.after = fold(self.events, before)
        self.hand, self.held = self.after.hands[seat], before.hands[seat]
        self.side = {seat, (seat + 2) % 4} if before.rules.teams else {seat}
        self.trades = bool(self.of(ev.HandsMoved))

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def drawers(self):
        return {event.seat for event in self.of(ev.CardsDrawn | ev.PenaltyRaised)} - {self.seat}

    def keeps(self, card):
        return not self.trades and self.hand.count(card) >= self.held.count(card)

    def can_go_out(self):
        state = self.after
        if not self.hand:
            return True
        if state.penalty:
            state = Made(state, state.turn, Draw()).after
        return state.turn == self.seat and any(
            Made(state, self.seat, move).can_go_out() for move in plays_of(state, self.seat)
        )

    def holds_up_a_short_hand(self):
        was_next = self.before.after(self.seat)
        held_up = self.drawers | ({was_next} - {self.after.turn})
        return any(len(self.before.hands[seat]) <= 2 for seat in held_up - self.side)

    def is_a_bluff(self):
        return any(penalty.bluff for penalty in self.of(ev.PenaltyRaised))

    def next_rival_drew_on_the_color(self):
        drew, color = set(), None
        for event in [*self.log, *self.events]:
            if isinstance(event, ev.RoundDealt | ev.HandsMoved):
                drew = set()
            elif isinstance(event, ev.CardsDrawn) and event.reason == ev.DrawReason.TURN:
                drew.add((event.seat, color))
            elif isinstance(event, ev.CardPlayed | ev.ColorChosen):
                color = event.color
            elif isinstance(event, ev.CardTurnedUp):
                color = next((each for each in CLASSIC_COLORS if count_color([event.card], each)), None)
        state = self.after
        return state.turn not in self.side and not state.penalty and (state.turn, state.color) in drew

    def in_color(self):
        return count_color(self.hand, self.after.color)

    def trades_on_offer(self):
        made = (Made(self.before, self.seat, move) for move in plays_of(self.before, self.seat))
        return [len(each.hand) for each in made if each.trades]


def moves_of(state, seat):
    return turn_moves(view_of(state, seat, own=False))


def plays_of(state, seat):
    return [move for move in moves_of(state, seat) if isinstance(move, Play)]


# What each sentence claims, of the better move and the worse.
CLAIMS = {
    Reason.LAST_CARD: lambda good, bad: not good.hand and good.after.round_result.winner == good.seat,
    Reason.GO_OUT: lambda good, bad: good.card and good.hand and good.can_go_out(),
    Reason.LIKELY_BLUFF: lambda good, bad: good.of(ev.Challenged),
    Reason.LIKELY_HONEST: lambda good, bad: good.move == Draw() and bad.move == Challenge(),
    Reason.PASS_PENALTY_ON: lambda good, bad: (
        good.after.penalty.seat not in good.side and good.after.penalty.count >= good.before.penalty.count
    ),
    Reason.SPARE_PARTNER: lambda good, bad: bad.drawers & bad.side and not good.drawers & good.side,
    Reason.TAKE_SMALLER_HAND: lambda good, bad: good.trades and len(good.hand) < len(good.held) - 1,
    Reason.KEEP_YOUR_HAND: lambda good, bad: (
        bad.trades and len(bad.hand) >= len(bad.held) and not good.trades
    ),
    Reason.SMALLEST_TRADE: lambda good, bad: (
        good.trades and len(good.hand) == min(good.trades_on_offer()) < len(bad.hand)
    ),
    Reason.HINDER_SHORT_HAND: lambda good, bad: good.card and good.holds_up_a_short_hand(),
    Reason.RISKY_BLUFF: lambda good, bad: bad.is_a_bluff() and not good.is_a_bluff(),
    Reason.KEEP_WILD: lambda good, bad: is_wild(bad.card) and good.keeps(bad.card),
    Reason.PLAY_A_CARD: lambda good, bad: good.card and not bad.card and len(good.hand) < len(good.held),
    Reason.GO_AGAIN: lambda good, bad: good.after.turn == good.seat and plays_of(good.after, good.seat),
    Reason.COLOR_THEY_LACK: lambda good, bad: good.next_rival_drew_on_the_color(),
    Reason.SHED_POINTS: lambda good, bad: (
        good.before.rules.target and not good.trades and points_of(good.hand) < points_of(bad.hand)
    ),
    Reason.KEEP_ACTION_CARD: lambda good, bad: (
        not is_wild(bad.card) and not is_number(bad.card) and good.keeps(bad.card)
    ),
    Reason.STRONG_COLOR: lambda good, bad: (
        not good.trades
        and bad.in_color() < good.in_color() == max(count_color(good.hand, color) for color in CLASSIC_COLORS)
    ),
    Reason.BETTER_ODDS: lambda good, bad: good.move != bad.move,
}


def check_match(rules, seats, pace, seed, commands):
    """Check the reason for pairs of moves at every choice in a match, and count the reasons given."""
    log, given, rng = [], Counter(), Random(seed)
    for state, events in islice(play_out(rules, seats, pace, seed), commands):
        log += events
        for seat in state.seats:
            if len(moves := moves_of(state, seat)) < 2:
                continue
            history = history_of(log, seat)
            table = known_table(view_of(state, seat, own=False), history, rng)
            made = [Made(state, seat, move, log) for move in rng.sample(moves, min(4, len(moves)))]
            for good, bad in permutations(made, 2):
                reason = reason_for(table, lean(good.move), lean(bad.move), history)
                assert CLAIMS[reason](good, bad), (reason, good.move, bad.move, state)
                given[reason] += 1
    return given


@examples(40)
@given(modelled_tables())
def test_a_reason_is_true_under_any_options(table):
    check_match(*table, commands=100)


def test_every_reason_is_met_and_true_at_the_house_tables():
    partners = replace(HOUSE_TABLES[4][0], teams=True, target=60)
    given = Counter()
    duel = replace(HOUSE_TABLES[2][0], teams=False, hand_size=3, draw_four="strict")
    for (rules, seats), seed in product([*HOUSE_TABLES, (partners, 4), (duel, 2)], range(6)):
        given += check_match(rules, seats, Pace.LIVE, seed, commands=300)
    assert set(given) == set(CLAIMS) == set(Reason) - {Reason.ONLY_MOVE, Reason.JUMP_IN}


def test_each_reason_has_a_sentence_of_its_own():
    assert len(set(map(explain, Reason))) == len(Reason)


def test_a_trade_for_a_bigger_hand_is_not_called_smaller():
    table = Table(["R7 Y0 Y8 B7", "G1 " * 8, "G2 " * 5], top="R3", draw=PILE, seven_zero=True)
    known = known_table(table.view(0), [], Random(0))
    five, eight = lean(Play("R7", target=2)), lean(Play("R7", target=1))
    assert reason_for(known, five, eight) == Reason.SMALLEST_TRADE
    assert reason_for(known, five, lean(Draw())) == Reason.BETTER_ODDS
    assert hint(table.view(0), [], Random(1)).reason in (Reason.SMALLEST_TRADE, Reason.KEEP_YOUR_HAND)


@pytest.mark.parametrize("card", ["R1", "R7", "W4"])
def test_the_hint_for_a_last_card_says_that_it_wins(card):
    advice = hint(Table([card, "B1 B2"], draw=PILE, seven_zero=True).view(0), [], Random(1))
    assert (advice.move.card, explain(advice.reason)) == (card, "It is the last card, and wins the round.")


def test_a_jump_in_is_not_called_the_only_thing_to_do():
    table = Table(["B1 B2", "G1 G2", "R5 G3"], jump_in=True)
    assert hint(table.view(2), [], Random(1)).reason == Reason.JUMP_IN
