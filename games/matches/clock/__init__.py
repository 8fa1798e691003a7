"""What the server does by itself, and when: deadlines, bots' turns, outages and play over days."""
