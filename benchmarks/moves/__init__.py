"""What a move costs on the real product. `scripts/bench` runs it."""
