"""The game: its rules, bots, stored matches and API."""
