"""Who may see and do what, and lists of matches. Nothing here writes a match."""
