"""The figures beside their targets."""

from math import inf
from typing import Any, NamedTuple

from rich.table import Table


class Line(NamedTuple):
    key: str
    label: str
    digits: int
    least: float = -inf
    most: float = inf

    @property
    def target(self) -> str:
        return f">= {self.least}" if self.least > -inf else f"<= {self.most}" if self.most < inf else ""

    def shown(self, figures: dict[str, Any]) -> str:
        if (value := figures.get(self.key)) is None:
            return ""
        return f"{value:,.{self.digits}f}" + ("" if self.least <= value <= self.most else " MISSED")


_LINES = [
    Line("floor_ms", "Floor: CPU ms for an echo", 2),
    Line("cpu_ms", "CPU ms for a move", 2),
    Line("times_floor", "  times the floor", 1, most=4),
    Line("moves_per_second", "Moves a second", 0, least=400),
    Line("steady_moves_per_second", "Steady load: moves a second", 0, least=45),
    Line("median_ms", "  median ms until all have a move", 1),
    Line("p99_ms", "  p99 ms", 1, most=25),
    Line("deadlines", "  bot turns and timers", 0),
    Line("lateness_p99_ms", "  p99 ms late, at most", 0, most=100),
    Line("long_match_ratio", "Move 5,000 against move 50", 2, most=1.2),
    Line("many_tables_ratio", "500 tables against 50", 2, most=1.2),
    Line("kb_a_socket", "KB for an idle socket", 0, most=60),
    Line("web_mb", "MB of the web process", 0),
    Line("growth_mb", "  growth over 1,000 more matches", 1, most=0),
    Line("table_page_kb", "KB of the table page", 0, most=150),
]


def _arrivals(all_in_seconds: float = inf) -> list[Line]:
    return [
        Line("people", "People", 0),
        Line("people_in", "  who got in", 0),
        Line("all_in_seconds", "Seconds until all are in", 1, most=all_in_seconds),
        Line("turned_away", "503s with Retry-After", 0),
        Line("turned_away_p99_ms", "  p99 ms until one came", 0, most=1000),
        Line("server_errors", "Other 5xx answers", 0, most=0),
        Line("broken", "Dropped or timed out", 0),
        Line("errors_logged", "Errors logged", 0),
        Line("peak_mb", "Peak MB", 0),
    ]


def _play(cpu_ms: float = inf, lateness_ms: float = inf) -> list[Line]:
    return [
        Line("moves_per_second", "Moves a second", 0),
        Line("percent_of_25", "  % of people-25's, for each person", 0, least=85),
        Line("percent_of_400", "  % of people-400's", 0, least=80),
        Line("cpu_ms", "CPU ms for a move", 2, most=cpu_ms),
        Line("lateness_p99_ms", "Bots: p99 ms late, at most", 0, most=lateness_ms),
        Line("steady_lateness_p99_ms", "  in the steady state alone", 0),
    ]


_OTHER_TABLES = [
    Line("others_p99_ms", "p99 ms of a move at other tables", 0, most=100),
    Line("undisturbed_p99_ms", "  before the crowd came", 0),
]
_LINES_BY_CROWD = {
    "people-25": [*_play(), *_arrivals()],
    "people-400": [*_play(cpu_ms=2, lateness_ms=200), *_arrivals(15)],
    "people-1000": [*_play(), *_arrivals()],
    "browsers": [line._replace(least=-inf, most=inf) for line in [*_play(), *_arrivals()]],
    "restart": _arrivals(15),
    "pages": _arrivals(15),
    "spectators": [
        Line("watched_p99_ms", "p99 ms of a move at their table", 0, most=100),
        *_OTHER_TABLES,
        *_arrivals(),
    ],
    "queue": [*_OTHER_TABLES, *_arrivals(10)],
}


def with_comparisons(figures: dict[str, Any]) -> dict[str, Any]:
    """Add the figures that need two crowds, where both were measured."""
    few, many, most = (figures.get(f"people-{size}") for size in (25, 400, 1000))
    if few and many:
        expected = few["moves_per_second"] * many["people"] / few["people"]
        many["percent_of_25"] = _percent(many["moves_per_second"], expected)
    if many and most:
        most["percent_of_400"] = _percent(most["moves_per_second"], many["moves_per_second"])
    return figures


def _percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0


def table_of(results: dict[str, dict[str, Any]]) -> Table:
    table = Table("", "Target", *results, box=None)
    _add_lines(table, _LINES, list(results.values()))
    for crowd, lines in _LINES_BY_CROWD.items():
        if any(columns := [figures.get(crowd, {}) for figures in results.values()]):
            table.add_row(f"\n{crowd}", style="bold")
            _add_lines(table, lines, columns)
    return table


def _add_lines(table: Table, lines: list[Line], columns: list[dict[str, Any]]) -> None:
    for line in lines:
        if any(values := [line.shown(figures) for figures in columns]):
            table.add_row(line.label, line.target, *values)
        if line.key == "cpu_ms":
            _add_parts(table, [figures.get("cpu_ms_by_part", {}) for figures in columns])


def _add_parts(table: Table, columns: list[dict[str, float]]) -> None:
    for part in sorted({part for costs in columns for part, cost in costs.items() if cost >= 0.005}):
        table.add_row(
            f"  in {part}", "", *(f"{costs[part]:.2f}" if part in costs else "" for costs in columns)
        )
