"""What the other hands probably hold, going by how their owners have played."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from games.bots.search.memory import Memory
from games.engine import event_views as seen
from games.engine import events as ev
from games.engine.cards import Card, Color, Face
from games.engine.options import Rules

# One hidden card: how likely each face is, against one that nothing is known of.
Guess: TypeAlias = dict[Card, float]

_CERTAIN = 1e9

# What an action makes of the odds of each card that stayed in the hand. No factor is 0: people do odd things.
_FITTING_IF_DREW = 0.03
_WILD_IF_DREW = 0.7
_FITTING_IF_WILD = 0.25
_NAMED_COLOR = 1.5
_FITTING_IF_PLAYED = 0.75


class Beliefs:
    def __init__(self, rules: Rules, seats: int, viewer: int, history: Iterable[seen.EventView]) -> None:
        self.rules, self.box, self.viewer = rules, rules.box, viewer
        self.memory = Memory(rules.box, seats)
        self.hands: list[list[Guess]] = [[] for _ in range(seats)]
        self.own: list[Card] = []
        self.just_drew: int | None = None
        self.penalty_pending = False
        for event in history:
            self._note_turn(event)
            self._note_hands(event)
            self.memory.note(event)

    def guesses(self, seat: int, size: int) -> list[Guess]:
        """One for each card of another seat's hand. What the history left out is simply unknown."""
        return (self.hands[seat] + self._unknown(size - len(self.hands[seat])))[:size]

    def _note_turn(self, event: seen.EventView) -> None:
        match event:
            case seen.CardsDrawn():
                self._drew(event)
            case ev.CardPlayed():
                self._played(event)
            case ev.Passed(seat):
                self._declined(self.hands[seat][-1:])
            case ev.LauncherPressed(seat, _, ev.DrawReason.TURN):
                self._declined(self.hands[seat])
            case ev.TurnBegan():
                self.just_drew = None
            case seen.PenaltyRaised():
                self.penalty_pending = True
            case seen.Challenged():
                self._challenged(event)

    def _note_hands(self, event: seen.EventView) -> None:
        match event:
            case seen.RoundDealt():
                self._start_over(event.hand, event.hand_sizes)
            case seen.TableFlipped():
                self._start_over(event.hand, list(map(len, self.hands)))
            case seen.HandsMoved():
                self._hands_moved(event)
            case seen.CardsDiscarded():
                self._discarded(event)
            case ev.RowMatched(seat, _, cards):
                self._take(seat, cards)
            case ev.CardPlaced(seat, card):
                self._take(seat, [card])

    def _start_over(self, own: Sequence[Card], sizes: list[int]) -> None:
        self.own = list(own)
        self.hands = [self._unknown(0 if seat == self.viewer else size) for seat, size in enumerate(sizes)]

    def _declined(self, guesses: list[Guess]) -> None:
        wilds = [face.card for face in self._faces() if face.wild]
        _scale(guesses, self._fitting(), _FITTING_IF_DREW)
        _scale(guesses, wilds, _FITTING_IF_DREW if self.rules.in_force.force_play else _WILD_IF_DREW)

    def _drew(self, event: seen.CardsDrawn) -> None:
        if event.reason != ev.DrawReason.MISSED_UNO:
            self.penalty_pending = False
        if event.seat == self.viewer:
            self.own += event.cards or ()
            return
        hand = self.hands[event.seat]
        new = self._known(event.cards) if event.cards else self._unknown(event.count)
        if event.reason == ev.DrawReason.TURN and not self.box.launcher:
            self._declined(hand + new[:-1])
            self.just_drew = event.seat
        hand += new

    def _played(self, event: ev.CardPlayed) -> None:
        hand = self.hands[event.seat]
        was_drawn = self.just_drew == event.seat and not event.jump_in
        if was_drawn:
            del hand[-1:]
        else:
            self._take(event.seat, [event.card])
        had_a_choice = not (was_drawn or event.jump_in or self.penalty_pending)
        if self.box.printed[event.card].wild:
            _scale(hand, self._of_color(event.color), _NAMED_COLOR)
            _scale(hand, self._fitting() if had_a_choice else (), _FITTING_IF_WILD)
        elif had_a_choice:
            _scale(hand, self._fitting(), _FITTING_IF_PLAYED)

    def _discarded(self, event: seen.CardsDiscarded) -> None:
        of_color = self._of_color(self.memory.color)
        self._take(event.seat, event.cards or of_color[:1] * event.count)
        _scale(self.hands[event.seat], of_color, 1 / _CERTAIN)

    def _take(self, seat: int, cards: Iterable[Card]) -> None:
        """Each card leaves the hand as the guess that it fits best."""
        hand = self.hands[seat]
        for card in cards:
            if seat == self.viewer and card in self.own:
                self.own.remove(card)
            elif fits := [guess[card] / sum(guess.values()) for guess in hand]:
                del hand[fits.index(max(fits))]

    def _challenged(self, event: seen.Challenged) -> None:
        if event.hand is not None:
            self.hands[event.target] = self._known(event.hand)
        elif not event.bluff:
            _scale(self.hands[event.target], self._of_color(self.memory.color_before), _FITTING_IF_DREW)

    def _hands_moved(self, event: seen.HandsMoved) -> None:
        givers = self.memory.givers(event)
        if givers is None:
            self._start_over(event.hand, event.hand_sizes)
            return
        self.hands[self.viewer] = self._known(self.own)
        self.hands = [self.hands[giver] for giver in givers]
        self.hands[self.viewer], self.own = [], list(event.hand)

    def _faces(self) -> Sequence[Face]:
        return self.box.sides[self.memory.side]

    def _of_color(self, color: Color | None) -> list[Card]:
        return [face.card for face in self._faces() if color and face.color == color]

    def _fitting(self) -> list[Card]:
        """What could go on the pile, wilds aside."""
        if not self.memory.top:
            return []
        color, symbol = self.memory.color, self.box.printed[self.memory.top].symbol
        plain = (face for face in self._faces() if not face.wild)
        return [face.card for face in plain if face.color == color or face.symbol == symbol]

    def _unknown(self, count: int) -> list[Guess]:
        return [dict.fromkeys(self.box.printed, 1.0) for _ in range(count)]

    def _known(self, cards: Iterable[Card]) -> list[Guess]:
        return [dict.fromkeys(self.box.printed, 1.0) | {card: _CERTAIN} for card in cards]


def _scale(hand: list[Guess], cards: Iterable[Card], factor: float) -> None:
    for card in cards:
        for guess in hand:
            # Bounded, so that a long round of one kind of evidence can neither overflow nor rule a card out.
            guess[card] = min(max(guess[card] * factor, 1 / _CERTAIN), _CERTAIN)
