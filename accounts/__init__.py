"""Who people are: accounts, guests, tokens and blocks."""
