"""One-process mode: the web server, a worker and the scheduler side by side."""
