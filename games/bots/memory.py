"""What one seat remembers of the round, and the table as it then knows it."""

from collections.abc import Sequence
from random import Random

from games.bots.model.moves import COLOR_NUMBERS, COLOR_OF, NO_COLOR
from games.bots.model.playing import givers
from games.bots.model.round import Round
from games.bots.model.rulebook import rulebook_for
from games.bots.model.tells import Tells
from games.engine import event_views as seen
from games.engine import events as ev
from games.engine.cards import Card
from games.engine.commands import Challenge
from games.engine.views import View

HIDDEN = "?"


class Memory:
    """The public course of a round, brought up to date one event at a time."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self._forget()

    def _forget(self) -> None:
        self.tells = Tells(self.seats)
        self.discard: list[Card] = []
        self.color = NO_COLOR
        self.color_before = NO_COLOR
        self.direction = 1

    def note(self, event: seen.EventView) -> None:
        match event:
            case ev.CardPlayed(seat, card, color):
                self.color_before, self.color = self.color, COLOR_NUMBERS[color]
                self.discard.append(card)
                self.tells.played(seat, card, self.color_before, self.color)
            case seen.CardsDrawn(seat, count, reason):
                self.tells.drew(seat, count, self.color if reason == ev.DrawReason.TURN else NO_COLOR)
            case seen.RoundDealt():
                self._forget()
            case ev.CardTurnedUp(card):
                self.discard.append(card)
                self.color = COLOR_OF[card]
            case ev.ColorChosen(_, color):
                self.color = COLOR_NUMBERS[color]
            case ev.DirectionChanged(direction):
                self.direction = direction
            case seen.PileShuffled():
                self.discard = self.discard[-1:]
                self.tells.pile_shuffled()
            case seen.HandsMoved():
                self.tells.hands_moved(self.givers(event))

    def givers(self, event: seen.HandsMoved) -> list[int] | None:
        return (
            None if event.how == "shuffle" else givers(self.seats, self.direction, event.seat, event.target)
        )


def known_table(view: View, history: Sequence[seen.EventView], rng: Random) -> Round:
    """The round with ``HIDDEN`` for every card in another hand, and no draw pile."""
    assert view.seat is not None
    assert view.top is not None
    assert view.turn is not None
    memory = Memory(len(view.hand_sizes))
    for event in history:
        memory.note(event)
    hands = [[HIDDEN] * size for size in view.hand_sizes]
    hands[view.seat] = list(view.hand)
    book = rulebook_for(view.rules, len(hands))
    table = Round(book, hands, [*memory.discard[:-1], view.top], memory.tells, rng)
    table.color, table.direction, table.dealer = COLOR_NUMBERS[view.color], view.direction, view.dealer
    table.turn, table.viewer, table.drawn = view.turn, view.seat, view.drawn
    table.penalty, table.penalty_is_four = view.penalty, view.penalty_kind == "draw_four"
    if Challenge() in view.legal:
        table.suspect, table.suspect_color = table.after(view.seat, -1), memory.color_before
    return table
