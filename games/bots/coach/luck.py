"""What the cards that a seat was given were worth, against others that it might have had."""

from random import Random

from games.bots.coach.moments import Windfall
from games.bots.model.moves import DRAW
from games.bots.model.playing import apply
from games.bots.model.round import Round
from games.bots.search.rollouts import Trials
from games.engine.events import DrawReason

_TURNS = 1  # enough to name the color of an opening wild


def worth(windfall: Windfall, deals: int) -> float:
    """In chance of winning the round."""
    trials = Trials(windfall.view, windfall.history, Random(windfall.seq))
    total = 0.0
    for _ in range(deals):
        table = trials.worlds.imagine()
        otherwise = _given_again(table, windfall)
        total += trials.play_on(table, _TURNS)[0] - trials.play_on(otherwise, _TURNS)[0]
    return total / deals


def _given_again(original: Round, windfall: Windfall) -> Round:
    table = original.copy()
    hand = table.hands[table.viewer]
    for card in windfall.cards:
        hand.remove(card)
        table.pile.insert(table.rng.randint(0, len(table.pile)), card)
    if windfall.reason == DrawReason.TURN:
        apply(table, table.viewer, DRAW)
    else:
        hand += [table.pile.pop() for _ in windfall.cards]
    return table
