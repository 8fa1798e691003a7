"""One rule to a module. Each says when a move is refused and which events it causes."""
