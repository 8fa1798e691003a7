"""Stored matches: the log, its one writer, deadlines, the live feed and the lobby."""
