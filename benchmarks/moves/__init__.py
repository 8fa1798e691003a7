"""What a move costs on the real product, and what crowds it holds. `scripts/bench` runs it."""
