"""What ``expert`` adds in a one-round duel: a network that sees the long game, and the rival's style."""
