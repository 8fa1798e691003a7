"""The ladder rating of ``expert``, from its lead over ``hard`` in a league of all five levels."""

from multiprocessing import Pool
from random import Random
from statistics import mean, stdev

from benchmarks.beta import LEAGUES, POOLS, Game, league
from games.arena.match import play_match
from games.bots import LEVELS
from games.engine.options import Rules
from games.ranking.skill import HOUSE_BOT_RATINGS

BETA = 300  # the duel pool's
SEATS, TARGET, MATCHES = POOLS["duel"]
RESAMPLES = 20


def play(number: int) -> Game:
    levels = Random(f"ladder:{number}").choices(list(LEVELS), k=SEATS)
    return levels, play_match(levels, Rules(target=TARGET), f"ladder:{number}")[-1].places


def lead(games: list[Game]) -> float:
    rated = [each for seed in range(LEAGUES) for each in league(games, BETA, seed)[1].items()]
    hard, expert = (
        mean(skill.mu for (level, _), skill in rated if level == name) for name in ("hard", "expert")
    )
    return expert - hard


def report(games: list[Game]) -> None:
    rng, hard = Random(0), HOUSE_BOT_RATINGS["hard"]
    error = stdev(lead(rng.choices(games, k=len(games))) for _ in range(RESAMPLES))
    print(f"With hard at {hard}, expert is at {hard + lead(games):.0f} ± {1.96 * error:.0f}.")


def main() -> None:
    with Pool() as processes:
        report(processes.map(play, range(MATCHES)))


if __name__ == "__main__":
    main()
