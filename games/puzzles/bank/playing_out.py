"""The last check of a best move: whole rounds on the real engine, which owe nothing to an estimate."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from games.bots import choose_move
from games.bots.general.table import imagined_table
from games.bots.search.deals import Dealer
from games.engine.commands import TurnMove
from games.engine.state import State
from games.engine.views import View, view_of
from games.puzzles.bank.going_out import after
from games.puzzles.bank.puzzle import BestMove

_DEALS_AT_A_TIME = 40
_MOST_DEALS = 200
_ERRORS = 2


def bears_out(solution: BestMove, view: View, rng: Random) -> bool:
    """Whether the best move wins clearly more rounds than each wrong one, in the same fresh deals."""
    dealer = Dealer(view, (), rng)
    leads: dict[TurnMove, list[int]] = {other.move: [] for other in solution.others}
    for dealt in range(1, _MOST_DEALS + 1):
        state = imagined_table(dealer).state
        best = _wins(state, solution.answers[0].move, rng)
        for move, lead in leads.items():
            lead.append(best - _wins(state, move, rng))
        if dealt % _DEALS_AT_A_TIME == 0:
            leads = {move: lead for move, lead in leads.items() if not _is_clear(lead)}
        if not leads:
            return True
    return False


def _is_clear(lead: list[int]) -> bool:
    return fmean(lead) > _ERRORS * stdev(lead) / sqrt(len(lead))


def _wins(state: State, move: TurnMove, rng: Random) -> bool:
    seat = state.turn
    assert seat is not None
    state = after(state, seat, move).state
    while state.turn is not None:
        state = after(state, state.turn, choose_move("hard", view_of(state, state.turn), rng)).state
    return seat in state.winners
