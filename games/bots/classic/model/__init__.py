"""A lean, mutable copy of one round's rules, for playing ahead. A test holds it to the engine."""
