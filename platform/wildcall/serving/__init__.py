"""The long-running parts: the web server, and the workers and scheduler that may run beside it."""
