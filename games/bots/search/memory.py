"""The course of a round, as one seat has seen it."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from games.engine import event_views as seen
from games.engine import events as ev
from games.engine.cards import Card, Color, Side
from games.engine.edition import Edition


class Memory:
    """Brought up to date one event at a time."""

    def __init__(self, box: Edition, seats: int, history: Iterable[seen.EventView] = ()) -> None:
        self.box, self.seats = box, seats
        self._forget()
        for event in history:
            self.note(event)

    def _forget(self) -> None:
        self.side: Side = "light"
        # Oldest first, each with those of its faces that have been seen.
        self.discard: list[dict[Side, Card]] = []
        self.color: Color | None = None
        self.color_before: Color | None = None
        self.direction = 1
        self.out: tuple[int, ...] = ()
        self.hands_have_moved = False
        # The most cards of a color that a seat can hold, if it drew for want of one.
        self.room: list[dict[Color, int]] = [{}] * self.seats

    def copy(self) -> Self:
        # What these lists hold is replaced and never changed, so copies share it.
        twin = copy(self)
        twin.discard, twin.room = self.discard[:], self.room[:]
        return twin

    @property
    def top(self) -> Card | None:
        return self.discard[-1].get(self.side) if self.discard and self.box.layout == "pile" else None

    def share_of(self, color: Color | None, seat: int, size: int) -> float:
        """The most of a hand of ``size`` that can be of ``color``, from 0 to 1."""
        return min(self.room[seat].get(color, size) / size, 1) if color and size else 1

    def givers(self, event: seen.HandsMoved) -> list[int] | None:
        """The seat that each hand came from, or None after a shuffle."""
        if event.how == "shuffle":
            return None
        ring = [seat for seat in range(self.seats) if seat not in self.out][:: self.direction]
        ring = ring if event.target is None else [event.seat, event.target]
        giver_of = {seat: ring[place - 1] for place, seat in enumerate(ring)}
        return [giver_of.get(seat, seat) for seat in range(self.seats)]

    def note(self, event: seen.EventView) -> None:
        match event:
            case ev.TurnBegan():
                pass  # The commonest event, which need not be tried against the rest.
            case ev.CardPlayed():
                self._played(event)
            case seen.CardsDrawn():
                self._drew(
                    event.seat, event.count, event.reason == ev.DrawReason.TURN and not self.box.launcher
                )
            case ev.LauncherPressed():
                self._drew(event.seat, 0, event.reason == ev.DrawReason.TURN)
            case seen.RoundDealt():
                self._forget()
            case _:
                self._note_pile(event)
                self._note_table(event)

    def _played(self, event: ev.CardPlayed) -> None:
        self.side, self.color_before, self.color = event.side, self.color, event.color
        self.discard.append({event.side: event.card})
        room, color = self.room[event.seat], self.box.printed[event.card].color
        if color and room.get(color):
            self.room[event.seat] = room | {color: room[color] - 1}

    def _drew(self, seat: int, count: int, for_want_of_a_card: bool) -> None:
        self.room[seat] = {color: most + count for color, most in self.room[seat].items()}
        if for_want_of_a_card and self.color:
            self.room[seat][self.color] = 0

    def _note_pile(self, event: seen.EventView) -> None:
        match event:
            case ev.CardTurnedUp(card):
                self.discard.append({self.side: card})
                self.color = self.box.printed[card].color
            case ev.RowMatched(_, card, cards):
                self.discard += [{self.side: each} for each in (card, *cards)]
            case seen.CardsDiscarded(_, _, cards):
                self.discard[-1:-1] = [{self.side: each} for each in cards or ()]
            case seen.PileShuffled():
                self.discard = self.discard[-1:] if self.top else []
            case seen.TableFlipped(_, side, top, color):
                oldest, *others = self.discard or [{}]
                self.discard = [*reversed(others), oldest | {side: top}]
                self.side, self.color, self.room = side, color, [{}] * self.seats

    def _note_table(self, event: seen.EventView) -> None:
        match event:
            case ev.ColorChosen(_, color):
                self.color = color
            case ev.DirectionChanged(direction):
                self.direction = direction
            case ev.SeatWentOut(seat) | ev.SeatKnockedOut(seat):
                self.out += (seat,)
            case seen.HandsMoved():
                givers, self.hands_have_moved = self.givers(event), True
                self.room = [self.room[giver] for giver in givers] if givers else [{}] * self.seats
