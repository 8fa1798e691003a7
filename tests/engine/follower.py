"""A client that knows no rules, and keeps its view up to date from what the events say."""

from collections import Counter

SETTLING = ("penalty", "bluff", "failed_challenge")


class Follower:
    def __init__(self, view):
        self.seat, self.rules, self.hand, self.row = view.seat, view.rules, Counter(view.hand), list(view.row)
        self.sizes, self.draw_count, self.out = list(view.hand_sizes), view.draw_count, list(view.out)
        self.top, self.color, self.side = view.top, view.color, view.side
        self.turn, self.direction, self.penalty = view.turn, view.direction, view.penalty
        self.scores, self.is_time_up = view.scores, view.last_turns is not None

    def hear(self, event):
        getattr(self, event.pop("type"), lambda **fields: None)(**event)

    def _gains(self, seat, count, cards):
        self.sizes[seat] += count
        if seat == self.seat:
            self.hand = self.hand + Counter(cards) if count > 0 else self.hand - Counter(cards)

    def round_dealt(self, hand, hand_sizes, **fields):
        self.hands_moved(hand, hand_sizes)
        self.draw_count = len(self.rules.box.decks["light"]) - sum(hand_sizes)
        self.top, self.color, self.row, self.out, self.direction = None, None, [], [], 1
        self.side = self.side and "light"

    def hands_moved(self, hand, hand_sizes, **fields):
        self.hand, self.sizes = Counter(hand), list(hand_sizes)

    def card_turned_up(self, card):
        self.top, self.color = card, self.rules.box.printed[card].color
        self.draw_count -= 1

    def pile_shuffled(self, draw_count):
        self.draw_count = draw_count

    def color_chosen(self, seat, color):
        self.color = color

    def turn_began(self, seat):
        self.turn = seat

    def direction_changed(self, direction):
        self.direction = direction

    def card_played(self, seat, card, color, **fields):
        self._gains(seat, -1, [card])
        self.top, self.color = card, color

    def cards_drawn(self, seat, count, reason, cards):
        self._gains(seat, count, cards)
        self.draw_count -= count
        self.penalty = 0 if reason in SETTLING else self.penalty

    def cards_discarded(self, seat, count, cards):
        self._gains(seat, -count, cards)

    def penalty_raised(self, count, **fields):
        self.penalty = count

    def table_flipped(self, seat, side, top, color, hand):
        self.side, self.top, self.color, self.hand = side, top, color, Counter(hand)

    def row_filled(self, cards):
        self.row += cards
        self.draw_count -= len(cards)

    def row_matched(self, seat, card, **fields):
        self._gains(seat, -len(fields["with"]), fields["with"])
        self.row.remove(card)

    def card_placed(self, seat, card):
        self._gains(seat, -1, [card])
        self.row.append(card)

    def seat_went_out(self, seat):
        self.out.append(seat)

    def seat_knocked_out(self, seat):
        self._gains(seat, -self.sizes[seat], self.hand)
        self.out.append(seat)

    def time_called(self, seats):
        self.is_time_up = True

    def round_ended(self, scores, **fields):
        self.scores = scores
        self.match_ended()

    def match_ended(self, **fields):
        self.turn, self.penalty = None, 0

    match_aborted = match_ended
