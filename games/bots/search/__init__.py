"""What both paths share: remembering a round, imagining its hidden cards, and comparing moves in them."""
