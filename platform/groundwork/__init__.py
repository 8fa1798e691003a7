"""What every app builds on, and which knows none of them: signals, and work that falls due."""
