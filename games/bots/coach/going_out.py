"""Whether a move starts a run that can empty the hand before anyone else plays."""

from games.bots.coach.outcome import Outcome
from games.engine.cards import in_order

# The search grows with every order of the cards.
_LONGEST_RUN = 7


def can_go_out(outcome: Outcome) -> bool:
    waiting, tried = [outcome], set[object]()
    while waiting:
        step = waiting.pop()
        if step.goes_out:
            return True
        table = step.unanswered
        state, hand = table.state, in_order(table.state.hands[step.seat])
        position = (hand, state.top, state.color, state.row, state.progress, state.turn)
        if len(hand) < _LONGEST_RUN and position not in tried:
            tried.add(position)
            waiting += [Outcome(table, step.seat, move) for move in step.follow_ups(table)]
    return False
