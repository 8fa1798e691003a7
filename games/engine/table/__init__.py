"""What every edition shares: the deal, the piles, turn order, the call, scoring and absence."""
