"""A Django database backend: SQLite, for a process with many short-lived threads."""
