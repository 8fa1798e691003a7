"""Choosing each pool's beta: which predicts best, in a seeded league of bots of differing strength."""

from collections import defaultdict
from itertools import combinations
from math import log
from multiprocessing import Pool
from random import Random
from statistics import mean

from games.arena.match import play_match
from games.engine.options import Rules
from games.ranking.skill import Skill, after_match, model

LEVELS = ("random", "easy", "normal", "hard")
# Seats, target and how many matches are played.
POOLS = {"duel": (2, 250, 1000), "table": (4, 250, 500), "daily": (2, 0, 3000)}
# 100 is the library's default: half of the first sigma.
BETAS = (100, 200, 300, 400, 600, 800, 1200, 1600)
MATCHES_EACH = 40
LEAGUES = 10

Game = tuple[list[str], tuple[int, ...]]


def play(pool: str, number: int) -> Game:
    seats, target, _ = POOLS[pool]
    levels = Random(f"{pool}:{number}").choices(LEVELS, k=seats)
    return levels, play_match(levels, Rules(target=target), f"beta:{pool}:{number}")[-1].places


def league(games: list[Game], beta: float, seed: int) -> tuple[float, dict[tuple[str, int], Skill]]:
    """Share the games out among players, and predict each before rating it. Return the mean log loss."""
    rng, rater, losses = Random(seed), model(beta), []
    skills: dict[tuple[str, int], Skill] = defaultdict(Skill)
    taking_part = {level for levels, _ in games for level in levels}
    for levels, places in rng.sample(games, len(games)):
        of_each_level = len(games) * len(levels) // MATCHES_EACH // len(taking_part)
        players = list(zip(levels, rng.sample(range(of_each_level), len(levels)), strict=True))
        before = [skills[player] for player in players]
        for (better, ahead), (worse, behind) in combinations(sorted(zip(places, before, strict=True)), 2):
            if better < worse:
                losses.append(-log(rater.predict_win([[rater.rating(*ahead)], [rater.rating(*behind)]])[0]))
        skills.update(zip(players, after_match(before, places, beta), strict=True))
    return mean(losses), skills


def main() -> None:
    for pool, (_, _, count) in POOLS.items():
        with Pool() as processes:
            games = processes.starmap(play, [(pool, number) for number in range(count)])
        leagues = {beta: [league(games, beta, seed) for seed in range(LEAGUES)] for beta in BETAS}
        losses = {beta: mean(loss for loss, _ in played) for beta, played in leagues.items()}
        print(f"{pool}, log loss by beta:", ", ".join(f"{beta} {loss:.3f}" for beta, loss in losses.items()))
        best = min(losses, key=losses.__getitem__)
        rated = [(level, skill) for _, skills in leagues[best] for (level, _), skill in skills.items()]
        means = (f"{name} {mean(skill.mu for level, skill in rated if level == name):.0f}" for name in LEVELS)
        print(f"  at {best}: {', '.join(means)}; sigma {mean(skill.sigma for _, skill in rated):.0f}")


if __name__ == "__main__":
    main()
