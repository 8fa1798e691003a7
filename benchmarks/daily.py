"""How many visits a round over days needs, and what a sweep costs among 100,000 running matches."""

import tempfile
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.measuring import insert, milliseconds, report, use_database_of
from games.bots import choose_move
from games.engine.automatic import AutoMoves, automatic_move
from games.engine.commands import Deal
from games.engine.decide import decide, decide_for_server, start_match
from games.engine.evolve import fold
from games.engine.options import Pace, Rules
from games.engine.views import view_of
from tests.support.server import Server

ROUNDS = 2000
RUNNING_MATCHES = 100_000


def visits_in_a_round(seats: int, wish: AutoMoves, seed: int) -> int:
    """A visit lasts until another person has to decide something."""
    rng = Random(seed)
    state = fold([start_match(Rules(target=0), seats, rng.randbytes(32).hex(), pace=Pace.DAILY)])
    state = fold(decide_for_server(state, Deal()), state)
    visits, visitor = 0, None
    while (seat := state.turn) is not None:
        if (move := automatic_move(state, seat, wish)) is None:
            visits, visitor = visits + (seat != visitor), seat
            move = choose_move("normal", view_of(state, seat), rng)
        state = fold(decide(state, seat, move), state)
    return visits


def measure_visits() -> None:
    for seats in (2, 3, 4):
        visits = {
            wish: mean(visits_in_a_round(seats, wish, seed) for seed in range(ROUNDS)) for wish in AutoMoves
        }
        shares = (
            f"{wish} {count:.1f} ({count / visits[AutoMoves.OFF]:.0%})" for wish, count in visits.items()
        )
        print(f"Visits a round with {seats} seats:", ", ".join(shares))


def measure_sweep() -> None:
    from games.matches import tasks
    from games.matches.models import Match

    ids = ((f"{number:014}",) for number in range(RUNNING_MATCHES))
    insert(Match, "id", ids, status="playing", pace="daily", due_at="2999-01-01T00:00Z")
    report(
        f"A sweep of {RUNNING_MATCHES} matches with nothing due",
        [milliseconds(tasks.sweep) for _ in range(1000)],
    )


if __name__ == "__main__":
    measure_visits()
    with tempfile.TemporaryDirectory() as folder:
        use_database_of(Server(Path(folder)))
        measure_sweep()
