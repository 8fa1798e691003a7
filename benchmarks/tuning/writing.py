"""Weights as a Python module, since the bots read no files."""

import textwrap
from collections.abc import Iterable, Mapping


def as_module(tables: Mapping[str, Iterable[float]], command: str) -> str:
    lines = [f'"""Written by ``{command}``."""', "", "# fmt: off", "TABLES = {"]
    for name, weights in tables.items():
        # Adding 0 turns -0.0 into 0.
        numbers = " ".join(f"{round(weight, 3) + 0:g}," for weight in weights)
        lines += [f'    "{name}": (', textwrap.indent(textwrap.fill(numbers, 100), " " * 8), "    ),"]
    return "\n".join([*lines, "}", ""])
