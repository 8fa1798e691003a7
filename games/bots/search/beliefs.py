"""What the other hands probably hold, going by how their owners have played."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from games.bots.memory import Memory
from games.bots.model.cards import FACES
from games.bots.model.moves import COLOR_NUMBERS, COLOR_OF, NO_COLOR
from games.bots.model.rulebook import MATCHING, Rulebook
from games.engine import event_views as seen
from games.engine import events as ev
from games.engine.cards import Card

# One hidden card: how likely each face is, against one that nothing is known of.
Guess: TypeAlias = dict[Card, float]

_WILDS = [card for card in FACES if COLOR_OF[card] == NO_COLOR]
_OF_COLOR = [[card for card in FACES if COLOR_OF[card] == color] for color in range(NO_COLOR + 1)]
_CERTAIN = 1e9

# What an action makes of the odds of each card that stayed in the hand. No factor is 0: people do odd things.
_FITTING_IF_DREW = 0.03
_WILD_IF_DREW = 0.7
_FITTING_IF_WILD = 0.25
_NAMED_COLOR = 1.5
_FITTING_IF_PLAYED = 0.75


class Beliefs:
    def __init__(self, book: Rulebook, viewer: int) -> None:
        self.book, self.viewer = book, viewer
        self.memory = Memory(book.seats)
        self.hands: list[list[Guess]] = [[] for _ in range(book.seats)]
        self.own: list[Card] = []
        self.just_drew: int | None = None
        self.penalty_pending = False

    def note(self, event: seen.EventView) -> None:
        match event:
            case seen.RoundDealt():
                self._start_over(event.hand, event.hand_sizes)
            case seen.CardsDrawn():
                self._drew(event)
            case ev.CardPlayed():
                self._played(event)
            case ev.Passed(seat) if self.hands[seat]:
                self._declined(self.hands[seat][-1:])
            case ev.TurnBegan():
                self.just_drew = None
            case seen.PenaltyRaised():
                self.penalty_pending = True
            case seen.Challenged():
                self._challenged(event)
            case seen.HandsMoved():
                self._hands_moved(event)
        self.memory.note(event)

    def _start_over(self, own: Sequence[Card], sizes: list[int]) -> None:
        self.own = list(own)
        self.hands = [_unknown(0 if seat == self.viewer else size) for seat, size in enumerate(sizes)]

    def _fitting(self) -> list[Card]:
        if not self.memory.discard:
            return []
        matching = MATCHING[self.memory.discard[-1]][self.memory.color]
        return [card for card in matching if COLOR_OF[card] != NO_COLOR]

    def _declined(self, guesses: list[Guess]) -> None:
        _scale(guesses, self._fitting(), _FITTING_IF_DREW)
        _scale(guesses, _WILDS, _FITTING_IF_DREW if self.book.rules.force_play else _WILD_IF_DREW)

    def _drew(self, event: seen.CardsDrawn) -> None:
        if event.reason != ev.DrawReason.MISSED_UNO:
            self.penalty_pending = False
        if event.cards is not None:
            self.own += event.cards
            return
        hand, new = self.hands[event.seat], _unknown(event.count)
        if event.reason == ev.DrawReason.TURN:
            self._declined(hand + new[:-1])
            self.just_drew = event.seat
        hand += new

    def _played(self, event: ev.CardPlayed) -> None:
        hand, card = self.hands[event.seat], event.card
        if event.seat == self.viewer and card in self.own:
            self.own.remove(card)
        if not hand:
            return
        named = COLOR_NUMBERS[event.color]
        was_drawn = self.just_drew == event.seat and not event.jump_in
        hand.pop(-1 if was_drawn else max(range(len(hand)), key=lambda place: _fit(hand[place], card)))
        had_a_choice = not (was_drawn or event.jump_in or self.penalty_pending)
        if COLOR_OF[card] == NO_COLOR:
            _scale(hand, _OF_COLOR[named], _NAMED_COLOR)
            _scale(hand, self._fitting() if had_a_choice else (), _FITTING_IF_WILD)
        elif had_a_choice:
            _scale(hand, self._fitting(), _FITTING_IF_PLAYED)

    def _challenged(self, event: seen.Challenged) -> None:
        if event.hand is not None:
            self.hands[event.target] = _known(event.hand)
        elif not event.bluff:
            _scale(self.hands[event.target], _OF_COLOR[self.memory.color_before], _FITTING_IF_DREW)

    def _hands_moved(self, event: seen.HandsMoved) -> None:
        givers = self.memory.givers(event)
        if givers is None:
            self._start_over(event.hand, event.hand_sizes)
            return
        self.hands[self.viewer] = _known(self.own)
        self.hands = [self.hands[giver] for giver in givers]
        self.hands[self.viewer], self.own = [], list(event.hand)


def guesses(
    book: Rulebook, viewer: int, sizes: list[int], history: Iterable[seen.EventView]
) -> list[list[Guess]]:
    """A guess for each hidden card of each seat. What ``history`` leaves out is simply unknown."""
    beliefs = Beliefs(book, viewer)
    for event in history:
        beliefs.note(event)
    return [
        [] if seat == viewer else (hand + _unknown(size - len(hand)))[:size]
        for seat, (hand, size) in enumerate(zip(beliefs.hands, sizes, strict=True))
    ]


def _unknown(count: int) -> list[Guess]:
    return [dict.fromkeys(FACES, 1.0) for _ in range(count)]


def _known(cards: Iterable[Card]) -> list[Guess]:
    return [dict.fromkeys(FACES, 1.0) | {card: _CERTAIN} for card in cards]


def _scale(hand: list[Guess], cards: Iterable[Card], factor: float) -> None:
    for card in cards:
        for guess in hand:
            # Bounded, so that a long round of one kind of evidence can neither overflow nor rule a card out.
            guess[card] = min(max(guess[card] * factor, 1 / _CERTAIN), _CERTAIN)


def _fit(guess: Guess, card: Card) -> float:
    return guess[card] / sum(guess.values())
