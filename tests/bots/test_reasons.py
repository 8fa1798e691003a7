"""Every reason that the coach gives is held to the position that the real engine reaches."""

import re
from collections import Counter
from functools import cached_property
from itertools import islice, permutations, product
from random import Random

import pytest
from msgspec.structs import replace

from games.bots.coach import Reason, hint
from games.bots.coach.reasons import reason_at, reason_for
from games.bots.general.table import imagined_table
from games.bots.reading import cards_spent, turn_moves
from games.bots.search.deals import Dealer
from games.coaching.explanations import explain
from games.engine import events as ev
from games.engine.commands import Challenge, Draw, Play
from games.engine.decide import decide
from games.engine.editions import EDITIONS
from games.engine.evolve import fold
from games.engine.options import Pace, Rules
from games.engine.table.scoring import points_held
from games.engine.turns import with_call
from games.engine.views import view_of
from tests.bots.kit import ALL_TABLES, HOUSE_TABLES, history_of
from tests.engine.examples import in_every_edition
from tests.engine.kit import Table
from tests.engine.simulation import play_out

PILE = " ".join(["Y1"] * 40)


class Made:
    """A move, made on the real engine with the real cards."""

    def __init__(self, before, seat, move, log=()):
        self.before, self.seat, self.move, self.log = before, seat, move, log
        self.cards = cards_spent(move)
        self.faces = [before.faces[card] for card in self.cards]
        self.events = decide(before, seat, with_call(before.rules, move), own=False)
        self.after = fold(self.events, before)
        self.hand, self.held = self.after.hand_of(seat), before.hand_of(seat)
        self.side = set(before.team_of(seat))
        self.rivals = set(before.seats_in) - self.side
        self.trades, self.flips = bool(self.of(ev.HandsMoved)), bool(self.of(ev.TableFlipped))

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def seats_of(self, kind):
        return {event.seat for event in self.of(kind)} - {self.seat}

    @cached_property
    def drawers(self):
        spins = any(face.effect == "roulette" for face in self.faces)
        return self.seats_of(ev.CardsDrawn | ev.PenaltyRaised | ev.LauncherPressed) | (
            {self.after.turn} if spins else set()
        )

    def keeps(self, face):
        return not (self.trades or self.flips) and self.hand.count(face.card) >= self.held.count(face.card)

    def unanswered(self):
        state = self.after
        return Made(state, state.turn, Draw()).after if state.penalty and state.turn != self.seat else state

    def can_go_out(self):
        if not self.hand:
            return True
        state = self.unanswered()
        moves = moves_of(state, self.seat) if state.turn == self.seat else []
        return any(Made(state, self.seat, move).can_go_out() for move in moves if move != Draw())

    def is_short(self, seats):
        return any(len(self.before.hands[seat]) <= 2 for seat in seats & self.rivals)

    def holds_up_a_short_hand(self):
        passed_over = set() if self.after.is_mid_turn else {self.before.after(self.seat)} - {self.after.turn}
        return self.is_short(passed_over | (self.drawers - self.seats_of(ev.LauncherPressed)))

    def is_a_bluff(self):
        return any(penalty.bluff for penalty in self.of(ev.PenaltyRaised))

    def next_rival_drew_on_the_color(self):
        drew, color = set(), None
        for event in [*self.log, *self.events]:
            if isinstance(event, ev.RoundDealt | ev.HandsMoved | ev.TableFlipped):
                drew = set()
            if isinstance(event, ev.CardsDrawn | ev.LauncherPressed) and event.reason == ev.DrawReason.TURN:
                drew.add((event.seat, color))
            elif isinstance(event, ev.CardPlayed | ev.ColorChosen | ev.TableFlipped):
                color = event.color
            elif isinstance(event, ev.CardTurnedUp):
                color = self.before.rules.box.faces["light"][event.card].color
        state = self.after
        return state.turn in self.rivals and not state.penalty and (state.turn, state.color) in drew

    def count(self, color):
        return sum(color is not None and self.after.faces[card].color == color for card in self.hand)

    def in_color(self):
        return self.count(self.after.color)

    def trades_on_offer(self):
        made = (Made(self.before, self.seat, move) for move in plays_of(self.before, self.seat))
        return [len(each.hand) for each in made if each.trades]

    def rivals_have_a_wild_or_penalty(self):
        faces = [self.after.faces[card] for rival in self.rivals for card in self.after.hands[rival]]
        return any(face.wild or face.penalty_kind for face in faces)


def moves_of(state, seat):
    return turn_moves(view_of(state, seat, own=False))


def plays_of(state, seat):
    return [move for move in moves_of(state, seat) if isinstance(move, Play)]


def fits_more(face, box):
    if box.layout == "row":
        return face.color is None or len(face.numbers) > 1
    return face.wild and not all(each.wild for each in box.printed.values())


# What each sentence claims, of the better move and the worse.
CLAIMS = {
    Reason.LAST_CARD: lambda good, bad: (
        not good.hand
        and (good.after.out[0] if good.after.rules.play_on else good.after.round_result.winner) == good.seat
    ),
    Reason.TAKE_A_PLACE: lambda good, bad: not good.hand and good.after.out.index(good.seat) > 0,
    Reason.GO_OUT: lambda good, bad: good.move != Draw() and good.hand and good.can_go_out(),
    Reason.LIKELY_BLUFF: lambda good, bad: good.of(ev.Challenged) and good.before.faces[good.before.top].wild,
    Reason.LIKELY_HONEST: lambda good, bad: good.move == Draw() and bad.move == Challenge(),
    Reason.KNOCK_OUT: lambda good, bad: good.rivals & set(good.unanswered().knocked_out),
    Reason.PASS_PENALTY_ON: lambda good, bad: (
        good.after.penalty.seat in good.rivals and good.after.penalty.count >= good.before.penalty.count
    ),
    Reason.SPARE_PARTNER: lambda good, bad: bad.drawers & bad.side and not good.drawers & good.side,
    Reason.TAKE_SMALLER_HAND: lambda good, bad: good.trades and len(good.hand) < len(good.held) - 1,
    Reason.KEEP_YOUR_HAND: lambda good, bad: (
        bad.trades and len(bad.hand) >= len(bad.held) and not good.trades
    ),
    Reason.SMALLEST_TRADE: lambda good, bad: (
        good.trades and len(good.hand) == min(good.trades_on_offer()) < len(bad.hand)
    ),
    Reason.HINDER_SHORT_HAND: lambda good, bad: good.cards and good.holds_up_a_short_hand(),
    Reason.SEND_TO_LAUNCHER: lambda good, bad: good.is_short(good.seats_of(ev.LauncherPressed)),
    Reason.RISKY_BLUFF: lambda good, bad: bad.is_a_bluff() and not good.is_a_bluff(),
    Reason.KEEP_WILD: lambda good, bad: any(
        fits_more(face, good.before.rules.box) and good.keeps(face) for face in bad.faces
    ),
    Reason.KEEP_THIS_SIDE: lambda good, bad: (
        bad.flips and not good.flips and bad.rivals_have_a_wild_or_penalty()
    ),
    Reason.FLIP_TO_WEAK_SIDE: lambda good, bad: good.flips and not good.rivals_have_a_wild_or_penalty(),
    Reason.PLAY_A_CARD: lambda good, bad: good.cards and not bad.cards and len(good.hand) < len(good.held),
    Reason.PLAY_TOGETHER: lambda good, bad: good.after.progress.in_run and plays_of(good.after, good.seat),
    Reason.COLOR_BONUS: lambda good, bad: good.of(ev.RowMatched)[0].bonus,
    Reason.SHED_MORE_CARDS: lambda good, bad: (
        not good.trades and len(good.hand) < len(bad.hand) < len(bad.held)
    ),
    Reason.GO_AGAIN: lambda good, bad: good.after.turn == good.seat and plays_of(good.after, good.seat),
    Reason.COLOR_THEY_LACK: lambda good, bad: good.next_rival_drew_on_the_color(),
    Reason.SHED_POINTS: lambda good, bad: (
        good.before.rules.is_for_points
        and not (good.trades or good.flips)
        and points_held(good.after, good.seat) < points_held(bad.after, bad.seat)
    ),
    Reason.KEEP_ACTION_CARD: lambda good, bad: (
        bad.faces[0].effect != "none" and not bad.faces[0].names_color and good.keeps(bad.faces[0])
    ),
    Reason.STRONG_COLOR: lambda good, bad: (
        not (good.trades or good.flips)
        and bad.in_color() < good.in_color() == max(map(good.count, good.after.colors))
    ),
    Reason.LIGHTEST_HAND: lambda good, bad: (
        good.before.last_turns is not None
        and good.cards
        and (not bad.cards or points_held(good.after, good.seat) < points_held(bad.after, bad.seat))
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
            view, history = view_of(state, seat, own=False), history_of(log, seat)
            table = imagined_table(Dealer(view, history, rng))
            made = [Made(state, seat, move, log) for move in rng.sample(moves, min(4, len(moves)))]
            for good, bad in permutations(made, 2):
                reason = reason_at(table, seat, good.move, bad.move)
                assert CLAIMS[reason](good, bad), (reason, good.move, bad.move, state)
                given[reason] += 1
    return given


@pytest.mark.slow
@in_every_edition(8)
def test_a_reason_is_true_in_any_edition_and_under_any_options(table):
    check_match(*table, commands=100)


@pytest.mark.slow
def test_every_reason_is_met_and_true_at_these_tables():
    partners = replace(HOUSE_TABLES[4][0], teams=True, target=60)
    given = Counter()
    duel = replace(HOUSE_TABLES[2][0], teams=False, hand_size=3, draw_four="strict")
    for (rules, seats), seed in product(
        [*ALL_TABLES, (partners, 4), (duel, 2), (Rules(minutes=1), 4)], range(3)
    ):
        given += check_match(rules, seats, Pace.LIVE, seed, commands=200)
    assert set(given) == set(CLAIMS) == set(Reason) - {Reason.ONLY_MOVE, Reason.JUMP_IN}


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_reason_has_a_sentence_of_its_own(edition):
    assert len({explain(reason, Rules(edition=edition)) for reason in Reason}) == len(Reason)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "foreign_words"),
    [("last_card", "color|wild"), ("extreme", "draw|drew"), ("flip", "Four"), ("dos", "run|fits|penalty")],
)
def test_a_reason_uses_no_word_of_another_edition(edition, foreign_words):
    rules = Rules(edition=edition, teams=edition == "extreme")
    given = sum((check_match(rules, 4, Pace.LIVE, seed, commands=100) for seed in range(3)), Counter())
    assert len(given) > 5
    assert [reason for reason in given if re.search(foreign_words, explain(reason, rules))] == []


def test_a_trade_for_a_bigger_hand_is_not_called_smaller():
    table = Table(["R7 Y0 Y8 B7", "G1 " * 8, "G2 " * 5], top="R3", draw=PILE, seven_zero=True)
    five, eight = Play("R7", target=2), Play("R7", target=1)
    assert reason_for(table.view(0), [], five, eight) == Reason.SMALLEST_TRADE
    assert reason_for(table.view(0), [], five, Draw()) == Reason.BETTER_ODDS
    assert hint(table.view(0), [], Random(1)).reason in (Reason.SMALLEST_TRADE, Reason.KEEP_YOUR_HAND)


@pytest.mark.parametrize("card", ["R1", "R7", "W4"])
def test_the_hint_for_a_last_card_says_that_it_wins(card):
    advice = hint(Table([card, "B1 B2"], draw=PILE, seven_zero=True).view(0), [], Random(1))
    assert (advice.move.card, explain(advice.reason, Rules())) == (
        card,
        "It empties the hand, and wins the round.",
    )


def test_a_jump_in_is_not_called_the_only_thing_to_do():
    table = Table(["B1 B2", "G1 G2", "R5 G3"], jump_in=True)
    assert hint(table.view(2), [], Random(1)).reason == Reason.JUMP_IN
