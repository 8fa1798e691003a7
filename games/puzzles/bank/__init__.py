"""Making, proving and judging puzzles, and the set that comes with the site. No Django."""
