"""Each level in each edition, over single rounds at two seats: the table in docs/bots.md."""

from argparse import ArgumentParser
from math import sqrt
from statistics import NormalDist, fmean, stdev

from games.arena.contest import Contest
from games.engine.editions import EDITIONS
from games.engine.options import Rules

SEED = 2026
# For each level, whom it plays and for how many rounds.
COLUMNS = {
    "easy": ("random", 1000),
    "normal": ("random", 1000),
    "hard": ("random", 2000),
    "expert": ("hard", 100),
}
Z = NormalDist().inv_cdf(0.975)


def shares_won(level: str, rival: str, edition: str, rounds: int) -> list[float]:
    """Each deal is played twice, with the seats exchanged. For each, the share of the two that were won."""
    contest = Contest((level, rival), Rules(edition=edition, target=0), rounds, SEED)
    wins = [0 in outcome.winners for outcome in contest.outcomes(processes=1)]
    return list(map(fmean, zip(wins[::2], wins[1::2], strict=False)))


def with_interval(shares: list[float]) -> str:
    return f"{fmean(shares):.1%} ± {100 * Z * stdev(shares) / sqrt(len(shares)):.1f}"


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.bot_strength", description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--editions", nargs="+", choices=EDITIONS, default=list(EDITIONS))
    parser.add_argument("--rounds", type=int, help="for each cell (default: by level)")
    options = parser.parse_args()
    columns = [(level, COLUMNS[level][0], options.rounds or COLUMNS[level][1]) for level in options.levels]
    print("| Edition |", *(f"`{level}` against `{rival}` |" for level, rival, _ in columns))
    print("| --- |" + " --- |" * len(columns))
    totals: list[list[float]] = [[] for _ in columns]
    for edition in options.editions:
        row = [shares_won(level, rival, edition, rounds) for level, rival, rounds in columns]
        totals = [total + shares for total, shares in zip(totals, row, strict=True)]
        print(f"| {EDITIONS[edition].name} |", *(f"{with_interval(shares)} |" for shares in row), flush=True)
    print("| All of these |", *(f"{with_interval(total)} |" for total in totals))


if __name__ == "__main__":
    main()
