"""The puzzles that come with the site, one to a line of ``puzzles.jsonl``."""

from functools import cache
from importlib.resources import files

import msgspec

from games.puzzles.bank.puzzle import Puzzle


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, in the order of the file."""
    lines = files(__package__).joinpath("puzzles.jsonl").read_bytes()
    return {puzzle.id: puzzle for puzzle in msgspec.json.Decoder(Puzzle).decode_lines(lines)}
