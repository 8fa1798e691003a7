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
    Line("times_floor", "  times the floor", 1, most=8),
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


def table_of(results: dict[str, dict[str, Any]]) -> Table:
    table = Table("", "Target", *results, box=None)
    for line in _LINES:
        if any(values := [line.shown(figures) for figures in results.values()]):
            table.add_row(line.label, line.target, *values)
        if line.key == "cpu_ms":
            _add_parts(table, [figures.get("cpu_ms_by_part", {}) for figures in results.values()])
    return table


def _add_parts(table: Table, columns: list[dict[str, float]]) -> None:
    for part in sorted({part for costs in columns for part, cost in costs.items() if cost >= 0.005}):
        table.add_row(
            f"  in {part}", "", *(f"{costs[part]:.2f}" if part in costs else "" for costs in columns)
        )
