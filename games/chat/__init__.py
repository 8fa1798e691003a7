"""Chat and reactions at a table, and reports about them. None of it is in the log."""
