"""A table before its match starts: making it, taking seats, and the host's controls."""
