"""A table before its match starts: making it, taking seats, the host's controls, and rematches."""
