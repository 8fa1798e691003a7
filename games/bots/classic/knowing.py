"""The lean round, as one seat knows it."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from games.bots.classic.model.moves import COLOR_NUMBERS, NO_COLOR
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import Rulebook, rulebook_for
from games.bots.classic.model.tells import Tells
from games.bots.search.memory import Memory
from games.engine import event_views as seen
from games.engine import events as ev
from games.engine.commands import Challenge
from games.engine.views import View

_HIDDEN = "?"


def _plain_tells(book: Rulebook) -> Tells:
    return Tells(book.seats)


def known_round(
    view: View,
    history: Sequence[seen.EventView],
    rng: Random,
    new_tells: Callable[[Rulebook], Tells] = _plain_tells,
) -> Round:
    """With a blank for every card in another hand, no draw pile, and no discard but the top one."""
    assert view.seat is not None
    assert view.top is not None
    assert view.turn is not None
    hands = [[_HIDDEN] * size for size in view.hand_sizes]
    hands[view.seat] = list(view.hand)
    memory, book = Memory(view.rules.box, len(hands)), rulebook_for(view.rules, len(hands))
    table = Round(book, hands, [view.top], _tells(memory, history, partial(new_tells, book)), rng)
    table.color, table.direction, table.dealer = COLOR_NUMBERS[view.color], view.direction, view.dealer
    table.turn, table.viewer, table.drawn = view.turn, view.seat, view.drawn
    table.penalty, table.penalty_is_four = view.penalty, view.penalty_kind == "draw_four"
    if Challenge() in view.legal:
        table.suspect, table.suspect_color = table.after(view.seat, -1), COLOR_NUMBERS[memory.color_before]
    return table


def _tells(memory: Memory, history: Sequence[seen.EventView], new_tells: Callable[[], Tells]) -> Tells:
    """Go through ``history``. Of ``memory``, only the colors and the direction are brought up to date."""
    tells = new_tells()
    for event in history:
        match event:
            case ev.TurnBegan():
                pass  # The commonest event, which need not be tried against the rest.
            case ev.CardPlayed():
                memory.color_before, memory.color = memory.color, event.color
                tells.played(
                    event.seat, event.card, COLOR_NUMBERS[memory.color_before], COLOR_NUMBERS[event.color]
                )
            case seen.CardsDrawn(seat, count, reason):
                tells.drew(
                    seat, count, COLOR_NUMBERS[memory.color] if reason == ev.DrawReason.TURN else NO_COLOR
                )
            case seen.RoundDealt():
                tells = new_tells()
                memory.note(event)
            case seen.Challenged(seat):
                tells.challenged(seat)
            case seen.PileShuffled():
                tells.pile_shuffled()
            case seen.HandsMoved():
                tells.hands_moved(memory.givers(event))
            case ev.CardTurnedUp() | ev.ColorChosen() | ev.DirectionChanged():
                memory.note(event)
    return tells
